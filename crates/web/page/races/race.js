// What the host's and the players' screens of a race share.

/** @import { Standing } from "../types.js" */
/** @import { PlayerView, RoomView } from "../views.js" */
import { COLOURS, confetti, felt, solutionList } from "../play/cards.js";
import { h } from "../shell/dom.js";
import { saveFile } from "../shell/files.js";
import { button } from "../shell/forms.js";
import { icon } from "../shell/icons.js";
import { t } from "../shell/state.js";
import { askAsHost } from "../shell/transport.js";

/** On one step of the podium. */
const MOST_WITH_AVATARS = 3;

/** Chinese names are told apart by their last character, unless that says "team". @param {string} name */
const initial = (name) =>
  [
    ...(name.match(/^(?:(?![小战]?[队组班])\p{Script=Han})+/u)?.[0] ??
      [...name][0]),
  ]
    .at(-1)
    ?.toUpperCase();

/** @param {{ seat: number, name: string }} player */
export function avatar({ seat, name }) {
  return h(
    "span",
    { class: `avatar colour-${seat % COLOURS}`, "aria-hidden": "true" },
    initial(name),
  );
}

/** `bdi` keeps a right-to-left name from reordering its neighbours. @param {{ name: string }} player */
export const nickname = ({ name }) => h("bdi", "name", name);

/** The leaders, and the player too if they are not among them. @param {(Standing & { seat?: number, points?: number })[]} leaders @param {PlayerView | null} [you] */
export function standings(leaders, you, hasGains = false) {
  const isBelow = you && !leaders.some(({ seat }) => seat === you.seat);
  const rows = [...leaders, ...(isBelow ? [you] : [])].map((player) =>
    h(
      "li",
      you && player.seat === you.seat ? "you" : "",
      h(
        "span",
        `place place-${player.on_podium ? player.place : 0}`,
        player.place,
      ),
      nickname(player),
      player.sharers > 1 && h("span", "about tied", t("tied")),
      hasGains && !!player.points && h("span", "gain", `+${player.points}`),
      h("strong", {}, player.score),
    ),
  );
  return h("ol", "standings", rows);
}

/** The hand with its solutions, and for a player the standings. @param {RoomView} room */
export function revealed({ board, fastest, solutions, leaders, you }) {
  return h(
    "div",
    "reveal",
    board &&
      felt(
        board,
        h("p", "lead", fastest?.text ?? t("nobody")),
        fastest?.answer && h("p", "sum own", fastest.answer),
      ),
    h(
      "div",
      "panel answers",
      solutions && solutionList(t("solutions"), solutions),
    ),
    you &&
      h(
        "section",
        "panel table",
        h("h2", "label", t("standings")),
        standings(leaders, you, true),
      ),
  );
}

/** A step for each place, with everyone who shares it. @param {{ leaders: (Standing & { seat: number })[] }} room */ export function podium(
  { leaders },
  title = t("podium"),
) {
  const onPodium = leaders.filter((player) => player.on_podium);
  const places = new Set(onPodium.map((player) => player.place));
  const steps = [...places].map((place) => {
    const players = onPodium.filter((player) => player.place === place);
    const { sharers, score } = players[0];
    const isCrowded = sharers > MOST_WITH_AVATARS;
    const person = (/** @type {(typeof players)[0]} */ player) =>
      h("div", "person", !isCrowded && avatar(player), nickname(player));
    const tie = [t("tie", sharers), t("points-each", score)];
    return h(
      "li",
      `step-${place} ${sharers > 1 ? "shared" : ""} ${isCrowded ? "crowded" : ""}`,
      place === 1 && icon("cup"),
      h("div", "names", players.map(person)),
      h(
        "span",
        "points",
        sharers > 1 ? tie.map((words) => h("span", {}, words)) : score,
      ),
      h("span", "block", place),
    );
  });
  return h(
    "div",
    "felt podium",
    confetti(),
    h("h1", {}, title),
    h("ol", {}, steps),
  );
}

/** @param {{ title: string }} room @param {HTMLElement} digits */
export function getReady({ title }, digits) {
  return h(
    "div",
    "felt centred ready",
    h("h1", {}, title),
    digits,
    h("p", "lead", t("get-ready")),
  );
}

/** @param {string} code @param {string} secret @param {string} [look] */
export function downloadButton(code, secret, look = "") {
  async function download() {
    const results = await askAsHost("GET", "results.csv", secret);
    saveFile(`make24-race-${code}.csv`, await results.blob());
  }
  return button(t("download"), download, { look, sign: "download" });
}
