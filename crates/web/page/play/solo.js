// A game for one, in any mode: sends each step, and draws the screen that comes back.

/** @import { Visit } from "../types.js" */
/** @import { Played, Start, Step, game as GameView } from "../views.js" */
import { chosenFor } from "../shell/chooser.js";
import { createClock } from "../shell/clock.js";
import { confirmFirst, sharePuzzle } from "../shell/dialogs.js";
import { h, hide, setText, show } from "../shell/dom.js";
import { button, iconButton } from "../shell/forms.js";
import { icon } from "../shell/icons.js";
import { Refusal } from "../shell/refusal.js";
import { app, t } from "../shell/state.js";
import { createAccompaniment } from "./accompany.js";
import { createBoard } from "./board.js";
import { onReturn, savedGame, tellRefusal } from "./saved-game.js";
import { showResult, showSummary } from "./solo-endings.js";
import { createOpenings } from "./solo-openings.js";
import { rulesForAge } from "../shell/age.js";

const RETRY_MS = 2000;

/** @param {Visit} visit */
export async function soloScreen({ root, signal, name, query, isRedrawn }) {
  if (name === "learn") return location.replace("#/learn");
  const [isShared, isMissed] = [query.has("cards"), name === "missed"];
  const mode =
    app.menu.modes.find(
      ({ id }) => id === (isShared || isMissed ? "practice" : name),
    ) ?? app.menu.modes[0];
  const play = savedGame(isShared ? "puzzle" : isMissed ? "missed" : mode.id);
  /** @type {GameView} */
  let game;
  let screen = "";
  const board = createBoard(send, signal);
  const clock = createClock(signal, look);
  const accompany = createAccompaniment(signal);
  const [title, total, dayNote] = [h("h1"), h("span"), h("span")];
  const share = iconButton(t("share"), "share", () => {
    const shown = game.board ?? game.result?.board;
    if (shown) sharePuzzle(shown);
  });
  const end = iconButton(t("finish"), "flag", () =>
    confirmFirst(t("end-game-question"), t("finish"), () =>
      send({ type: "quit" }),
    ),
  );
  const status = h(
    "div",
    "status",
    title,
    clock.digits,
    h("span", "score", h("span", "unseen", t("score")), icon("cup"), total),
    share,
    mode.id !== "daily" && !isShared && end,
    clock.bar,
  );
  const startAfresh = async () => draw(await play(wanted(), { isFresh: true }));
  const outdated = h(
    "p",
    { class: "outdated", role: "status", hidden: true },
    dayNote,
    button(t("todays-hands"), startAfresh),
  );
  const openings = createOpenings(root, mode, {
    send,
    draw,
    deal: () => play(wanted()).then((played) => ({ game, screen } = played)),
    choose: (text) =>
      play(wanted(), { step: { type: "answer", text }, screen }),
  });

  /** Which game this is. Each mode has its own choices. @returns {Start} */
  function wanted() {
    if (isShared) {
      const cards = query.get("cards") ?? "";
      return { mode: mode.id, puzzle: { ...Object.fromEntries(query), cards } };
    }
    return isMissed
      ? { mode: mode.id, missed: true }
      : { mode: mode.id, rules: rulesForAge(), ...chosenFor(mode.id) };
  }

  /** @param {Step} step */
  async function send(step) {
    try {
      draw(await play(wanted(), { step, screen }));
    } catch (error) {
      return tellRefusal(error, root, () => play(wanted()).then(draw));
    }
  }

  async function look() {
    if (!signal.aborted && (await send({ type: "look" })) === "offline")
      setTimeout(look, RETRY_MS);
  }

  /** @param {Played} played */
  function draw(played) {
    if (signal.aborted) return;
    const isSameScreen =
      played.screen === screen && outdated.hidden === !played.outdated;
    ({ game, screen } = played);
    if (isSameScreen && !game.board) return;
    setText(title, game.title);
    setText(total, game.total);
    setText(dayNote, played.outdated ?? "");
    hide(!played.outdated, outdated);
    hide(game.phase === "over", end);
    hide(!game.board && !game.result, share);
    clock.set(game.clock);
    accompany(game);
    if (game.board) {
      // It is filled before it is shown, and so laid out once.
      board.update({ ...game, board: game.board, deal: screen });
      if (!board.element.isConnected)
        show(root, "playing", outdated, status, board.element);
    } else if (game.result)
      showResult(root, [outdated, status], game, game.result, send);
    else if (game.summary)
      showSummary(root, mode, game.total, game.summary, {
        outdated,
        startAfresh,
      });
    else if (game.phase === "choosing")
      openings.showChoosing(game.played > 0 && status);
    else openings.showIntroduction();
  }

  onReturn(() => game && look(), signal);
  try {
    draw(await play(wanted(), isRedrawn ? { step: { type: "look" } } : {}));
  } catch (error) {
    const isBadChoice =
      error instanceof Refusal && error.reason === "bad_input";
    if (!isBadChoice || isShared || isMissed) throw error;
    openings.showBadChoice(error.message);
  }
}
