// A hand that a class looks at: a pupil merges its cards, or the teacher goes through a solution.

/** @import { BoardStep } from "../types.js" */
/** @import { LecternView, MoveMessage, Taught } from "../views.js" */
import { createBoard } from "../play/board.js";
import { ask } from "../shell/ask.js";
import { fill, h, speak } from "../shell/dom.js";
import { button } from "../shell/forms.js";
import { kept, t, tab } from "../shell/state.js";
import { TEACHER } from "../shell/working.js";

/** The key of whether a clicker goes through a solution before it shows them all. */
export const STEPS_FIRST = "slide steps";

export const clearLectern = () => tab.set("lectern", null);

/** @param {AbortSignal} signal @param {() => unknown} [onWalk] when a solution is being gone through */
export function createLectern(signal, onWalk) {
  /** @type {LecternView} */
  let hand;
  let isSolved = false;
  /** The solution that is being gone through is `walk`. The tab keeps all this over a reload. */
  let state = {
    deal: "",
    moves: /** @type {MoveMessage[]} */ ([]),
    walk: -1,
    ...tab.get("lectern", {}),
  };
  let hints = 0;
  /** Each change starts from the reply to the one before. */
  let queue = Promise.resolve();

  const board = createBoard(act, signal, { isShared: true });
  const steps = h("ol", "worked");
  const list = h("ul", "slide-solutions");
  const solutions = h("div", "panel", list);
  const walkButton = button(t("step-by-step"), () => walkBy(1));
  const element = h(
    "div",
    "lectern",
    h("div", "at-board", board.element, steps),
    solutions,
  );

  const walked = () => hand.walks[state.walk] ?? [];
  const hasStepsLeft = () => state.moves.length < walked().length;

  /** @param {Taught} taught */
  function draw(taught) {
    state.moves = taught.moves;
    tab.set("lectern", state);
    board.update({
      ...taught,
      deal: state.deal,
      question: hand.question,
      offers: ["hint"],
      isWatching: isSolved,
    });
    fill(
      steps,
      taught.steps.map((step) => h("li", "sum", step)),
    );
    walkButton.hidden = !hand.walks[Math.max(state.walk, 0)]?.length;
    fill(walkButton, t(hasStepsLeft() ? "next-step" : "step-by-step"));
    for (const [place, one] of list.querySelectorAll("button").entries())
      one.setAttribute("aria-pressed", String(place === state.walk));
  }

  /** @param {() => MoveMessage[]} change gives the moves that are wanted */
  function play(change) {
    const { deal } = state;
    const reply = queue.then(async () => {
      if (deal !== state.deal) return;
      const moves = change();
      const taught = await ask(
        { type: "teach", puzzle: hand.puzzle, moves, hints },
        TEACHER,
      );
      if (deal === state.deal && !signal.aborted) draw(taught);
    });
    queue = reply.catch(() => {});
    return reply;
  }

  /** @param {BoardStep} step */
  function act(step) {
    play(() => {
      hints = step.type === "hint" ? hints + 1 : 0;
      if (step.type !== "move") return state.moves;
      state.walk = -1;
      return [...state.moves, step.move];
    });
  }

  /** Shows a step more, or one fewer. After the last it begins again. @param {number} count @param {number} [solution] to begin with */
  function walkBy(count, solution) {
    onWalk?.();
    play(() => {
      const isNew = solution !== undefined || (count > 0 && !hasStepsLeft());
      const shown = isNew ? 1 : state.moves.length + count;
      state.walk = shown ? (solution ?? Math.max(state.walk, 0)) : -1;
      hints = 0;
      return walked().slice(0, shown);
    });
  }

  /** @param {string} solution @param {number} place */
  function listed(solution, place) {
    const attributes = {
      type: "button",
      disabled: !hand.walks[place].length,
      onclick: () => walkBy(1, place),
    };
    const technique = h("span", "about", hand.solutions.techniques[place]);
    return h(
      "li",
      {},
      h("button", attributes, h("span", "sum", solution), technique),
    );
  }

  /** @param {LecternView} shown @param {string} name differs for each hand @param {boolean} hasSolutions */
  function update(shown, name, hasSolutions) {
    [hand, isSolved, hints] = [shown, hasSolutions, 0];
    // The class reads the solutions beside the cards as they were dealt.
    const deal = `${name} ${isSolved}`;
    const { list: all, note } = hand.solutions;
    list.style.setProperty(
      "--letters",
      String(Math.max(1, ...all.map(({ length }) => length))),
    );
    solutions.hidden = !isSolved;
    element.classList.toggle("solved", isSolved);
    fill(
      list,
      isSolved && all.map(listed),
      isSolved && note && h("li", "lead", note),
    );
    if (deal !== state.deal) state = { deal, moves: [], walk: -1 };
    const drawn = state.moves.length
      ? play(() => state.moves)
      : draw({ board: hand.board, moves: [], steps: [], notice: null });
    if (isSolved) speak(all[0] ?? note);
    return drawn;
  }

  /** A clicker's press, if it is for a solution's steps. @param {number} count @returns {boolean} whether it was */
  function click(count) {
    const isDue =
      state.walk < 0 &&
      !isSolved &&
      !walkButton.hidden &&
      kept.get(STEPS_FIRST, false);
    const isStep =
      count > 0 ? hasStepsLeft() || isDue : state.walk >= 0 && !isSolved;
    if (isStep) walkBy(count);
    return isStep;
  }

  return { element, walkButton, update, click };
}
