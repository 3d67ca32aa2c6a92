// What the two ways of playing on one screen share. They fill the screen, and take several fingers at once.

/** @import { Child } from "../shell/dom.js" */
/** @import { BoardStep } from "../types.js" */
/** @import { SideView, TableView } from "../views.js" */
/** @import { Game } from "./together.js" */
import { createBoard } from "../play/board.js";
import { COLOURS, felt } from "../play/cards.js";
import { fill, h, hide, part, speak } from "../shell/dom.js";
import { button, iconButton } from "../shell/forms.js";
import { settle } from "../shell/settle.js";
import { t } from "../shell/state.js";
import { pauseButton } from "../teachers/wall.js";

/** Room enough beside the cards on a phone. */
const LISTED_SOLUTIONS = 2;

/** @param {SideView} side */
export const colourOf = ({ seat }) => `colour-${seat % COLOURS}`;

/** @param {HTMLElement} root @param {AbortSignal} signal */
export function takeScreen(root, signal) {
  // A browser makes no click of a touch while another finger is down.
  root.addEventListener(
    "touchstart",
    (event) => {
      event.preventDefault();
      for (const { target } of event.changedTouches)
        if (target instanceof Element) target.closest("button")?.click();
    },
    { passive: false, signal },
  );
  part("bar").hidden = true;
  signal.addEventListener("abort", () => (part("bar").hidden = false));
}

/**
 * @param {Game} game
 * @param {() => number} sideOf who is playing on it
 * @param {AbortSignal} signal
 * @param {boolean} takesKeys
 */
export function sidesBoard(game, sideOf, signal, takesKeys) {
  /** @param {BoardStep} step */
  const act = (step) =>
    (step.type === "move" || step.type === "skip") &&
    game.send({ ...step, side: sideOf() });
  return createBoard(act, signal, { isShared: true, takesKeys });
}

/** What a side's board is told of any hand. @param {TableView} view */
export const handOf = ({ round, asks_nearest }) => ({
  deal: String(round),
  offers: ["skip"],
  skip: "give-up",
  asks_nearest,
});

/** Leaves it alone if it is there, which keeps a finger's place on it. @param {HTMLElement} place @param {HTMLElement} shown */
export function put(place, shown) {
  if (place.firstChild !== shown) fill(place, shown);
}

/** A count, with no cards. @param {HTMLElement} digits @param {string} words */
export const countdown = (digits, words) =>
  h("div", "felt centred ready", digits, h("p", "lead", words));

/** The hand that is over, with the `answer` that took it, or else its solutions. @param {TableView} view @param {SideView} side @param {string | null | undefined} answer @param {Child} [more] */
export function handOver(view, { board, solutions }, answer, more) {
  const listed =
    answer && !view.asks_nearest
      ? []
      : (solutions?.list ?? []).slice(0, answer ? 1 : LISTED_SOLUTIONS);
  return h(
    "div",
    "hand-over",
    board &&
      felt(
        board,
        h("p", "lead", view.outcome),
        answer && h("p", "sum own", answer),
        listed.filter((one) => one !== answer).map((one) => h("p", "sum", one)),
        !solutions?.list.length && h("p", {}, solutions?.note),
        more,
      ),
  );
}

/** The way on from a hand that is over. A tap that was meant for a card does not press it. @param {Game} game */
export function nextButton(game) {
  const element = button("", () => game.send({ type: "next" }), {
    look: "primary",
    hidden: true,
  });
  /** @param {TableView} view */
  function update({ stage, has_next, outcome }) {
    const isNewlyOver = element.hidden && stage === "reveal";
    hide(stage !== "reveal", element);
    if (!isNewlyOver) return;
    fill(element, t(has_next ? "next" : "see-result"));
    settle();
    speak(outcome);
    element.focus({ preventScroll: true });
  }
  return { element, update };
}

/** It pauses a hand, and between hands ends the game. @param {Game} game */
export function breakButton(game) {
  const [pause, finish] = [
    pauseButton(false, game.pause),
    iconButton(t("finish"), "flag", game.finish),
  ];
  return {
    elements: [pause, finish],
    /** @param {TableView} view */
    update({ clock }) {
      hide(!clock, pause);
      hide(Boolean(clock), finish);
    },
  };
}
