// When no hand is being played: a pause, and the result with every hand's points.

/** @import { SheetRow, TableView } from "../views.js" */
/** @import { Game } from "./together.js" */
import { nickname, podium, standings } from "../races/race.js";

import { h, show, showCentred } from "../shell/dom.js";
import { printPage } from "../shell/files.js";
import { button, link, mainButton } from "../shell/forms.js";
import { t, when } from "../shell/state.js";

/** @param {TableView} view */
const ranked = ({ sides }) =>
  [...sides].sort((one, other) => one.place - other.place);

/** @param {Game} game @param {TableView} view */
export function showPause({ root, send, finish }, view) {
  showCentred(
    root,
    h("h1", {}, t("paused")),
    h("p", {}, view.title),
    standings(ranked(view)),
    mainButton(t("unpause"), () => send({ type: "go_on" })),
    h(
      "div",
      "actions",
      view.stage === "playing" &&
        button(t("skip-hand"), () => send({ type: "reveal" }), {
          sign: "skip",
        }),
      button(t("finish"), finish, { sign: "flag" }),
    ),
  );
}

/** In a final, each of its points can still be given or taken back. @param {Game} game @param {TableView} view */
export function scoreSheet({ send }, { sheet, sides, format }) {
  /** @param {SheetRow} row @param {number | null} points @param {number} side */
  function cell({ round }, points, side) {
    if (points === null || format !== "final")
      return h("td", {}, points === null ? "" : points || "·");
    const attributes = {
      id: `point-${round}-${side}`,
      "aria-label": `${sides[side].name}, ${round}: ${points}`,
      "aria-pressed": String(points > 0),
    };
    const toggle = () =>
      send({ type: "award", round, side, is_given: !points });
    return h("td", {}, button(String(points || "·"), toggle, attributes));
  }
  const row = (/** @type {SheetRow} */ one) =>
    h(
      "tr",
      {},
      h("td", {}, one.round),
      h(
        "th",
        { scope: "row" },
        one.hands.map((hand) => h("div", {}, hand)),
        one.is_deciding && h("div", "about", t("deciding-hand")),
      ),
      one.points.map((points, side) => cell(one, points, side)),
    );
  return h(
    "table",
    "score-sheet",
    h(
      "thead",
      {},
      h(
        "tr",
        {},
        h("td"),
        h("th", {}, t("cards")),
        sides.map((side) => h("th", {}, nickname(side))),
      ),
    ),
    h("tbody", {}, sheet.map(row)),
    h(
      "tfoot",
      {},
      h(
        "tr",
        {},
        h("td"),
        h("th", {}, t("score")),
        sides.map(({ score }) => h("td", {}, score)),
      ),
    ),
  );
}

/** @param {Game} game @param {TableView} view */
export function showResult(game, view) {
  const { root, slot, send } = game;
  const isFinal = view.format === "final";
  const [focused, scrolled] = [document.activeElement?.id ?? "", scrollY];
  show(
    root,
    "setup table-result",
    podium({ leaders: ranked(view) }, view.outcome ?? ""),
    h(
      "section",
      "panel",
      h(
        "h2",
        {},
        h("bdi", {}, view.paper ?? t(isFinal ? "final" : "one-screen-title")),
      ),
      h("p", "about", when(view.game)),
      h("div", { class: "sheet-scroll", tabindex: 0 }, scoreSheet(game, view)),
      isFinal && h("p", "about unprinted", t("correct-points")),
    ),
    h(
      "div",
      "actions footer",
      view.has_next && button(t("play-on"), () => send({ type: "next" })),
      link(t("new-game"), `#/${slot}`),
      button(t("print"), printPage, {
        look: isFinal ? "primary" : "",
        sign: "worksheet",
      }),
      !isFinal && button(t("again"), game.again, { look: "primary" }),
    ),
  );
  // A point that is corrected leaves the teacher where they were.
  if (!focused.startsWith("point-")) return;
  document.getElementById(focused)?.focus({ preventScroll: true });
  scrollTo(0, scrolled);
}
