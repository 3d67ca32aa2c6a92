// A game on one screen: sends each step, wakes for its clocks, and has the right screen draw the reply.

/** @import { Visit } from "../types.js" */
/** @import { TableStep, TableView, TableWish } from "../views.js" */
/** @import { Slot } from "./saved-table.js" */
import { confirmFirst } from "../shell/dialogs.js";
import { button } from "../shell/forms.js";
import { tellRefusal } from "../play/saved-game.js";
import { messageScreen } from "../shell/home.js";
import { Refusal } from "../shell/refusal.js";
import { t } from "../shell/state.js";
import { prepared } from "../teachers/prepared.js";
import { showPause, showResult } from "./breaks.js";
import { createBuzzers } from "./buzz.js";
import { createFinal } from "./final.js";
import { savedTable } from "./saved-table.js";
import { setupScreen } from "./setup.js";
import { createSideBySide } from "./side-by-side.js";

/**
 * What each screen of the game is given.
 * @typedef {object} Game
 * @property {HTMLElement} root
 * @property {Slot} slot
 * @property {(step: TableStep) => unknown} send
 * @property {() => unknown} pause
 * @property {() => unknown} finish once it is confirmed
 * @property {() => unknown} again
 */

const RETRY_MS = 2000;
/** @type {Record<string, (game: Game, signal: AbortSignal) => (view: TableView) => void>} */
const FORMATS = {
  buzz: createBuzzers,
  side_by_side: createSideBySide,
  final: createFinal,
};

/** @param {Visit} visit @param {Slot} slot */
async function gameScreen({ root, signal }, slot) {
  const table = savedTable(slot);
  const setUp = () => location.replace(`#/${slot}`);
  if (!table.exists()) return setUp();
  /** @type {TableView} */
  let view;
  let timer = 0;
  /** The hands' screen, from when it is shown until a break. @type {{ name: string, draw: (view: TableView) => void, end: AbortController } | null} */
  let playing = null;

  /** @type {Game} */
  const game = {
    root,
    slot,
    send: (step) =>
      wish({ type: "step", game: view.game, round: view.round, step }),
    pause: () => wish({ type: "pause" }),
    finish: () =>
      confirmFirst(t("end-game-question"), t("finish"), () =>
        game.send({ type: "finish" }),
      ),
    again: () => wish({ type: "again" }),
  };

  /** @param {TableWish} wished */
  async function wish(wished) {
    try {
      draw(await table.play(wished));
    } catch (error) {
      if (!signal.aborted && tellRefusal(error, root, setUp) === "offline")
        wakeIn(RETRY_MS);
    }
  }

  /** @param {number | null} milliseconds */
  function wakeIn(milliseconds) {
    clearTimeout(timer);
    if (milliseconds !== null)
      timer = setTimeout(() => wish({ type: "look" }), milliseconds + 1);
  }

  function endPlaying() {
    playing?.end.abort();
    playing = null;
  }

  /** @param {TableView} latest */
  function draw(latest) {
    if (signal.aborted) return;
    view = latest;
    wakeIn(view.wake_ms);
    // A teacher pauses to talk about the cards. Players must not think on.
    const isBreak =
      view.stage === "podium" || (view.is_paused && view.format !== "final");
    const name = String(view.game);
    if (isBreak || playing?.name !== name) endPlaying();
    if (isBreak)
      return (view.stage === "podium" ? showResult : showPause)(game, view);
    if (!playing) {
      const end = new AbortController();
      playing = { name, end, draw: FORMATS[view.format](game, end.signal) };
    }
    playing.draw(view);
  }

  try {
    draw(await table.arrive());
  } catch (error) {
    if (!(error instanceof Refusal && error.reason === "no_game")) throw error;
    return messageScreen(root, error.message, button(t("new-game"), setUp));
  }
  if (signal.aborted) return;
  addEventListener("pagehide", table.leave, { signal });
  document.addEventListener(
    "visibilitychange",
    () => wish({ type: document.hidden ? "pause" : "look" }),
    { signal },
  );
  signal.addEventListener("abort", () => {
    table.leave();
    wakeIn(null);
    endPlaying();
  });
}

/** @param {Slot} slot  */
const screenOf = (slot) =>
  prepared((visit) => (visit.name ? gameScreen : setupScreen)(visit, slot));

export const togetherScreen = screenOf("together");
export const finalScreen = screenOf("final");
