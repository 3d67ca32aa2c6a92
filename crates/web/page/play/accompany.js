// What is heard as a solo game goes on.

/** @import { game as GameView } from "../views.js" */
import { chime, hush, readAloud } from "../shell/sound.js";

/** @param {AbortSignal} signal @returns {(game: GameView) => void} to be shown each state that is drawn */
export function createAccompaniment(signal) {
  /** @type {GameView | undefined} */
  let before;
  signal.addEventListener("abort", hush);

  /** @param {GameView} game */
  function accompany(game) {
    if (signal.aborted) return;
    const { board, notice, question, result, played } = game;
    const hasEnded = before && played > before.played;
    const isNewHand =
      board && (!before?.board || hasEnded || question !== before.question);
    if (hasEnded && (result?.won || notice?.tone === "good")) chime("win");
    else if (notice?.tone === "bad") chime("wrong");
    else if (board && before?.board && board.merges > before.board.merges)
      chime("merge");

    const isNewNotice =
      notice && (notice.tone === "bad" || notice.text !== before?.notice?.text);
    if (hasEnded && result)
      readAloud(
        [result.answer, result.text, ...(result.debrief?.onward ?? [])].join(
          " ",
        ),
      );
    else if (isNewNotice) readAloud(notice.text);
    else if (isNewHand && question) readAloud(question);
    before = game;
  }

  // Once the frame is drawn, which a first sound would hold up.
  return (game) => requestAnimationFrame(() => setTimeout(accompany, 0, game));
}
