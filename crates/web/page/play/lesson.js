// One game of Learn: a lesson, the test, or a sitting. There is no clock and no score.

/** @import { Visit } from "../types.js" */
/** @import { BoardView, EndingView, LearnView, Played, ResultView, Step, game as GameView } from "../views.js" */
import { createAccompaniment } from "./accompany.js";
import { createBoard } from "./board.js";
import { confetti } from "./cards.js";
import { rulesForAge } from "../shell/age.js";
import { backupOffer } from "../shell/backup.js";
import { fill, h, setText, show, speak } from "../shell/dom.js";
import { button, iconButton, link, mainButton } from "../shell/forms.js";
import { icon } from "../shell/icons.js";
import { dots } from "./dots.js";
import { resultParts } from "./result.js";
import { onReturn, savedGame, tellRefusal } from "./saved-game.js";
import { settle } from "../shell/settle.js";
import { t } from "../shell/state.js";

/** @param {Visit} visit */
export async function lessonScreen({ root, signal, name, isRedrawn }) {
  const wanted = { mode: "learn", course: name };
  const play = savedGame(`learn ${name}`);
  let screen = "";
  const board = createBoard(send, signal);
  const [title, stage] = [h("h1"), h("span", "score")];
  const back = iconButton(t("all-lessons"), "learn", "#/learn");
  const picture = h("span", "idea");
  const status = h("div", "status", title, picture, stage, back);
  const accompany = createAccompaniment(signal);
  const goOn = button(t("go-on"), () => send({ type: "next" }), {
    look: "primary big",
    sign: "skip",
  });
  const footer = h("div", "actions footer", goOn);

  /** @param {Step} step */
  async function send(step) {
    try {
      draw(await play(wanted, { step, screen }));
    } catch (error) {
      tellRefusal(error, root, () => play(wanted).then(draw));
    }
  }

  /** @param {Played} played */
  function draw({ game, screen: now }) {
    const { learn } = game;
    const isNewScreen = now !== screen;
    if (signal.aborted || !learn || !(isNewScreen || game.board)) return;
    screen = now;
    setText(title, learn.course.name);
    setText(stage, game.title);
    // Where cards have pips, the board pictures the target itself.
    const hasPips = (game.board ?? game.result?.board)?.look === "pips";
    if (isNewScreen)
      fill(picture, !hasPips && learn.picture && dots(learn.picture));
    accompany(game);
    if (game.board) showBoard(game, game.board, learn, isNewScreen);
    else if (game.result) showResult(game.result, Boolean(learn.ending));
    else if (learn.ending) showEnding(learn.ending);
  }

  /** @param {GameView} game @param {BoardView} shown @param {LearnView} learn @param {boolean} isNewScreen */
  function showBoard(game, shown, { deal, guide, is_newcomer }, isNewScreen) {
    const isWatching = game.phase === "watching";
    const isLed = game.phase !== "answering";
    footer.hidden = !isWatching;
    const smallPrint = () => {
      if (guide) return t("tap-glowing");
      // An example needs none, and a first hand says how to move.
      if (isLed || shown.look === "pips") return "";
      return is_newcomer ? t("help-merge") : shown.rules;
    };
    board.update({
      ...game,
      board: { ...shown, rules: smallPrint() },
      deal,
      guide,
      skip: "show-me",
      isLed,
      isWatching,
    });
    if (!board.element.isConnected)
      show(root, "playing learning", status, board.element, footer);
    if (isNewScreen) settle();
    if (isWatching) goOn.focus({ preventScroll: true });
  }

  /** @param {ResultView} result @param {boolean} isLast */
  function showResult(result, isLast) {
    const { won, text, answer, technique, debrief, solutions } = result;
    const reveal = !won && !debrief && solutions.note;
    const next = mainButton(t(isLast ? "see-how" : "next"), () =>
      send({ type: "deal" }),
    );
    show(
      root,
      "result learning",
      status,
      resultParts(result, true, reveal && h("p", "lead", reveal)),
      h("div", "actions footer", next),
    );
    speak(
      text,
      answer,
      won && technique,
      reveal,
      debrief?.fault,
      debrief?.heading,
      debrief?.onward.join(", "),
    );
  }

  /** @param {EndingView} ending */
  function showEnding({ closing, is_mastered, advice, next }) {
    const begin = async () => {
      if (next.id === name) draw(await play(wanted, { isFresh: true }));
      else location.hash = `#/learn/${next.id}`;
    };
    show(
      root,
      "narrow middle",
      h(
        "div",
        "felt centred finale",
        is_mastered && confetti(),
        icon(is_mastered ? "star" : "learn"),
        h("h1", {}, closing ?? advice),
        closing && h("p", "lead", advice),
      ),
      h(
        "div",
        "actions",
        link(t("all-lessons"), "#/learn"),
        button(next.name, begin, { look: "primary big", sign: "skip" }),
      ),
      // It is for an adult, who will meet it on the first screen.
      !rulesForAge() && backupOffer(),
    );
  }

  onReturn(() => screen && send({ type: "look" }), signal);
  draw(await play(wanted, isRedrawn ? { step: { type: "look" } } : {}));
}
