// The table that a player plays on: taps and keys become steps, and states are drawn. It knows no rule.

/** @import { BoardStep } from "../types.js" */
/** @import { BoardView, GuideView, NoticeView } from "../views.js" */
import {
  animate,
  fill,
  h,
  hide,
  setText,
  speak,
  unbroken,
} from "../shell/dom.js";
import { isSoonAfter, settle } from "../shell/settle.js";
import { own, t } from "../shell/state.js";
import { drawCards, layPlaces } from "./board-cards.js";
import { createControls } from "./board-controls.js";
import { pressKey } from "./board-keys.js";
import { inWords, spread } from "./cards.js";
import { countable } from "./dots.js";

/** @type {Record<string, string>} */
const PRINTED = { "-": "−", "*": "×", "/": "÷", sqrt: "√" };
const SIGN_NAMES = ["+", "-", "*", "/", "^", "sqrt", "!"];
const SLOW_REPLY_MS = 100;
const hasKeyboard = matchMedia("(hover: hover)");

/** Setting it to what it is would still have it styled again. @param {Element} element @param {string} state @param {boolean} isSo */
function mark(element, state, isSo) {
  if (element.getAttribute(state) !== String(isSo))
    element.setAttribute(state, String(isSo));
}

/**
 * @param {(step: BoardStep) => void} act
 * @param {AbortSignal} signal
 * @param {object} [options]
 * @param {boolean} [options.isShared] others use the screen too, so it has no typing, and holds up nobody's taps
 * @param {boolean} [options.takesKeys]
 */
export function createBoard(
  act,
  signal,
  { isShared = false, takesKeys = true } = {},
) {
  /** @type {BoardView | null} */
  let board = null;
  /** @type {number | null} */
  let picked = null;
  /** @type {string | null} */
  let sign = null;
  /** A result is picked for the player, who may well tap it anyway. */
  let isPickedForPlayer = false;
  let isTyping = !isShared && own.get("typing") === true;
  /** @type {GuideView | null} */
  let guide = null;
  let needsUndo = false;
  /** When a card or a sign was last picked. A double tap must not put it down again. */
  let pickedAt = 0;
  let deal = "";
  let offers = "";
  /** @type {HTMLButtonElement[]} */
  let cards = [];

  const question = h("h2", "question");
  const hand = h("div", {
    class: "hand",
    role: "group",
    "aria-label": t("cards"),
  });
  const notice = h("p", "notice");
  const goal = h("div", { class: "goal", "aria-hidden": "true" });
  const on = { act, pickSign, takeBack, toggleTyping };
  const { element: controls, ...parts } = createControls(on);
  const { typed, typing, buttons, signs, nameSkip } = parts;
  const element = h(
    "div",
    "board",
    h("div", "felt", goal, question, spread(hand), notice),
    controls,
  );

  // Tapping a card or a sign into a typed answer must not put a phone's keyboard away.
  element.onmousedown = (event) => {
    if (document.activeElement === typed && event.target !== typed)
      event.preventDefault();
  };

  /** @param {string} text */
  function insert(text) {
    typed.setRangeText(
      text,
      typed.selectionStart ?? 0,
      typed.selectionEnd ?? 0,
      "end",
    );
  }

  function toggleTyping() {
    isTyping = !isTyping;
    own.set("typing", isTyping);
    pick(null);
    if (isTyping) typed.focus();
  }

  /** @param {"undo" | "restart"} move */
  function takeBack(move) {
    if (isTyping && (typed.value || !board?.merges))
      typed.value = move === "undo" ? typed.value.slice(0, -1) : "";
    else act({ type: "move", move });
    pickOnReply(null);
  }

  /** @param {string} one */
  function pickSign(one) {
    if (isTyping) return insert(PRINTED[one] ?? one);
    const isLone = board?.lone_signs.includes(one);
    if (picked === null)
      return tell({
        tone: "plain",
        text: t(isLone ? "card-before-sign" : "card-first"),
      });
    if (isLone) return merge(picked, one, picked);
    sign = sign === one && !isSoonAfter(pickedAt) ? null : one;
    pickedAt = performance.now();
    drawPicks();
  }

  /** @param {number} place */
  function pickCard(place) {
    if (controls.hidden) return;
    const value = board?.tiles[place]?.value ?? "";
    if (isTyping) return insert(/^\d+$/.test(value) ? value : `(${value})`);
    if (picked !== null && picked !== place && sign !== null)
      return merge(picked, sign, place);
    const isPutDown =
      picked === place && !isPickedForPlayer && !isSoonAfter(pickedAt);
    pickedAt = performance.now();
    pick(isPutDown ? null : place);
  }

  /** @param {number} left @param {string} op @param {number} right */
  function merge(left, op, right) {
    act({ type: "move", move: { merge: { left, op, right } } });
    pickOnReply(right);
    isPickedForPlayer = true;
  }

  /** A frame that is drawn now would only hold up the one that shows the reply. @param {number | null} place */
  function pickOnReply(place) {
    [picked, sign, isPickedForPlayer] = [place, null, false];
    setTimeout(drawPicks, SLOW_REPLY_MS);
  }

  /** @param {number | null} place */
  function pick(place) {
    [picked, sign, isPickedForPlayer] = [place, null, false];
    drawPicks();
  }

  /** In a guided hand or a dead end, the next thing to tap. */
  function glowing() {
    if (needsUndo) return buttons.undo;
    if (!guide || isTyping) return null;
    const isSwapped = guide.may_swap && picked === guide.right;
    const [first, second] = isSwapped
      ? [guide.right, guide.left]
      : [guide.left, guide.right];
    if (picked !== first) return cards[first];
    return sign === guide.op ? cards[second] : buttons[guide.op];
  }

  function drawPicks() {
    const next = glowing();
    const pressed = [cards[picked ?? -1], buttons[sign ?? ""]];
    buttons.undo.classList.toggle("glowing", buttons.undo === next);
    for (const one of [...cards, ...signs]) {
      one.classList.toggle("glowing", one === next);
      mark(one, "aria-pressed", pressed.includes(one));
    }
    mark(buttons.type, "aria-pressed", isTyping);
    hide(!isTyping, typing, buttons["("], buttons[")"]);
    // Not `disabled`, which would drop a keyboard's focus.
    for (const name of ["undo", "restart"])
      mark(buttons[name], "aria-disabled", !isTyping && !board?.merges);
  }

  /** @param {NoticeView} told */
  function tell({ tone, text }) {
    notice.className = `notice ${tone}`;
    setText(notice, tone === "plain" ? unbroken(text) : text);
    speak(text);
    if (tone === "bad")
      animate(
        hand,
        [0, -8, 7, -4, 0].map((x) => ({ transform: `translateX(${x}px)` })),
        { duration: 320 },
      );
  }

  /**
   * @param {object} state
   * @param {string} state.deal differs for each hand
   * @param {BoardView} state.board
   * @param {string | null} state.question
   * @param {NoticeView | null} state.notice
   * @param {string[]} state.offers
   * @param {GuideView | null} [state.guide] the merge that a lesson asks for
   * @param {string} [state.skip] the name of its button's words
   * @param {boolean} [state.needs_undo]
   * @param {boolean} [state.asks_nearest] so a skip declares the nearest number, once there is one
   * @param {boolean} [state.isLed] the steps are a lesson's, and cannot be taken back
   * @param {boolean} [state.isWatching] the player makes no move
   */
  function update(state) {
    const before = state.deal === deal ? board : null;
    ({ board, deal } = state);
    guide = state.guide ?? null;
    // Typing would hide the cards that glow, and strand a child who cannot read.
    if (state.isWatching || (!before && (guide || board.look === "pips")))
      isTyping = false;
    nameSkip(state.asks_nearest && board.has_number ? "declare" : state.skip);
    needsUndo = state.needs_undo === true;
    hide(state.isWatching === true, controls);
    hide(state.isLed === true, buttons.undo, buttons.restart);
    hide(
      isShared || (board.look === "pips" && state.isLed === true),
      buttons.type,
    );
    // A step that was typed is on the table now.
    if (before && board.merges > before.merges) typed.value = "";
    if (!before) {
      element.dataset.size = String(board.tiles.length);
      element.dataset.look = board.look;
      fill(goal, board.look === "pips" && countable(board.target));
      cards = layPlaces(hand, board, pickCard);
      for (const name of SIGN_NAMES)
        hide(!board.signs.includes(name), buttons[name]);
      typed.value = "";
    }
    drawCards(cards, board, before);
    if (
      !before ||
      controls.hidden ||
      state.notice?.tone === "bad" ||
      !board.tiles[picked ?? 0]
    )
      pick(null);
    drawPicks();
    // Buttons that come or go move the others under the player's finger.
    if (!isShared && (!before || offers !== state.offers.join())) settle();
    offers = state.offers.join();
    for (const name of ["hint", "skip", "yes", "no"])
      hide(!state.offers.includes(name), buttons[name]);
    const asked = unbroken(state.question ?? "");
    const isNewQuestion = question.textContent !== asked;
    setText(question, asked);
    if (state.notice) tell(state.notice);
    else {
      notice.className = "notice";
      setText(notice, board.rules);
    }
    if (!before || isNewQuestion)
      speak(state.notice?.text, state.question, inWords(board));
    // A board that is not yet shown takes the focus when it is.
    typed.autofocus = isTyping && hasKeyboard.matches;
    if (typed.autofocus && (!before || state.isLed)) typed.focus();
  }

  /** @param {KeyboardEvent} event */
  function onKey(event) {
    if (!element.isConnected || controls.hidden) return;
    const escape = () => (isTyping ? toggleTyping() : pick(null));
    pressKey(event, { cards, buttons, typed: isTyping ? typed : null, escape });
  }

  if (takesKeys) document.addEventListener("keydown", onKey, { signal });
  return { element, update };
}
