// Side by side: a board each, which may face its player across a tablet.

/** @import { SideView, TableView } from "../views.js" */
/** @import { Game } from "./together.js" */
import { nickname } from "../races/race.js";
import { createClock } from "../shell/clock.js";
import { fill, h, setText, show } from "../shell/dom.js";
import { iconButton } from "../shell/forms.js";
import { kept, t } from "../shell/state.js";

import {
  breakButton,
  colourOf,
  countdown,
  handOf,
  handOver,
  nextButton,
  put,
  sidesBoard,
  takeScreen,
} from "./arena.js";

/** What lies on a table between two people. A whiteboard or a laptop stands before both. */
const isLyingFlat = matchMedia(
  "(orientation: portrait), (pointer: coarse) and (max-width: 87rem)",
);

/** @param {Game} game @param {number} place @param {AbortSignal} signal */
function createHalf(game, place, signal) {
  const playing = sidesBoard(game, () => place, signal, false);
  const [clock, wait] = [createClock(signal), createClock(signal)];
  const [name, score, table] = [
    h("h2"),
    h("span", "score"),
    h("div", "arena-table"),
  ];
  const element = h(
    "section",
    "half",
    h("div", "status", name, clock.digits, score, clock.bar),
    table,
  );
  let shown = "";

  /** @param {TableView} view @param {SideView} side */
  function drawTable(view, side) {
    const { board, question, notice, state, note } = side;
    if (view.stage === "reveal")
      put(
        table,
        handOver(
          view,
          side,
          side.answer,
          !side.answer && note && h("p", {}, note),
        ),
      );
    else if (view.stage === "ready")
      put(table, countdown(wait.digits, note ?? t("get-ready")));
    else if (state === "waiting")
      put(table, countdown(wait.digits, t("head-start")));
    else if (board && state === "thinking") {
      playing.update({
        ...handOf(view),
        board,
        question,
        notice,
      });
      put(table, playing.element);
    } else
      put(
        table,
        h(
          "div",
          "felt centred",
          h("p", "lead", note),
          h("p", {}, t("wait-for-others")),
        ),
      );
  }

  /** @param {TableView} view */
  function update(view) {
    const side = view.sides[place];
    clock.set(view.stage === "playing" ? view.clock : null);
    wait.set(view.stage === "ready" ? view.clock : side.wait);
    // The other's tap must not take away this side's message, or the card that it has picked.
    const latest = JSON.stringify([
      view.round,
      view.stage,
      side.state,
      side.board,
    ]);
    if (latest === shown && side.notice?.tone !== "bad") return;
    if (!shown) fill(name, nickname(side));
    shown = latest;
    element.className = `half ${colourOf(side)}`;
    setText(score, String(side.score));
    drawTable(view, side);
  }
  return { element, update };
}

/** @param {Game} game @param {AbortSignal} signal */
export function createSideBySide(game, signal) {
  const halves = [0, 1].map((place) => createHalf(game, place, signal));
  const [title, next, pausing] = [h("h1"), nextButton(game), breakButton(game)];
  const turn = iconButton(t("turn-boards"), "turn", () => {
    kept.set("table facing", boards.classList.toggle("facing"));
  });
  const between = h(
    "div",
    "between",
    title,
    next.element,
    turn,
    pausing.elements,
  );
  const boards = h(
    "div",
    "halves",
    halves[0].element,
    between,
    halves[1].element,
  );
  boards.classList.toggle(
    "facing",
    kept.get("table facing") ?? isLyingFlat.matches,
  );
  takeScreen(game.root, signal);
  show(game.root, "arena", boards);

  return (/** @type {TableView} */ view) => {
    setText(title, view.title);
    pausing.update(view);
    for (const half of halves) half.update(view);
    next.update(view);
  };
}
