// Card faces, and a hand with its solutions.

/** @import { Attributes, Child } from "../shell/dom.js" */
/** @import { BoardView, RoundView, SolutionsView, TileView } from "../views.js" */
import { fill, h, svg } from "../shell/dom.js";
import { icon } from "../shell/icons.js";

/** Spade, heart, diamond and club, on a 24 × 24 grid. Two by two, the colours make a chequer. */
const SUITS = [
  "M12 1.5C6 7 2.5 9.8 2.5 13.6a4.6 4.6 0 0 0 8.4 2.6c-.2 2.6-1 4.5-2.6 6.3h7.4c-1.6-1.8-2.4-3.7-2.6-6.3a4.6 4.6 0 0 0 8.4-2.6C21.5 9.8 18 7 12 1.5z",
  "M12 22C6 16 2 12.5 2 8.3 2 5.3 4.3 3 7.2 3c2 0 3.7 1 4.8 3 1.1-2 2.8-3 4.8-3C19.7 3 22 5.3 22 8.3c0 4.2-4 7.7-10 13.7z",
  "M12 1Q16 7.5 21 12 16 16.5 12 23 8 16.5 3 12 8 7.5 12 1z",
  "M12 2a4.7 4.7 0 0 0-3.9 7.4 4.7 4.7 0 1 0 2.9 6.9c-.2 2.5-1 4.4-2.7 6.2h7.4c-1.7-1.8-2.5-3.7-2.7-6.2a4.7 4.7 0 1 0 2.9-6.9A4.7 4.7 0 0 0 12 2z",
];

/** @type {Record<string, string>} */
const LETTERS = { 1: "A", 11: "J", 12: "Q", 13: "K" };
/** Each court card's headgear. @type {Record<string, string>} */
const COURTS = {
  11: "M35 70c-3-12 6-17 17-15 2-6 9-9 16-8-1 5-4 9-8 11 5 3 6 7 5 12z",
  12: "M36 70l-4-15 9 7 2-11 7 9 7-9 2 11 9-7-4 15zM50 47l3 4-3 4-3-4z",
  13: "M35 70l-3-17 10 8 6-9v-2h-3v-3h3v-3h4v3h3v3h-3v2l6 9 10-8-3 17z",
};
const KING = 13;
/** Pips stand in fives, as in a ten-frame. */
const PIPS_ACROSS = 5;
const MOST_PIPS = 20;

/** Longer sums get a line each. */
const LONG_SUM = 28;

/** All text on a card is set in this size and then scaled, since each new size costs the browser a font. */
const FONT_SIZE = 32;

/** @param {string} words @param {number} x @param {number} y @param {number} size @param {Attributes} attributes */
function text(words, x, y, size, attributes) {
  const transform = `translate(${x} ${y}) scale(${size / FONT_SIZE})`;
  return svg("text", { transform, ...attributes }, words);
}

/** Text that shrinks to fit. @param {string} words @param {number} y @param {number} size @param {number} [width] */
function centred(words, y, size, width = 84) {
  const fitting = Math.min(size, width / (0.64 * words.length));
  return text(words, 50, y + 0.36 * fitting, fitting, {
    "text-anchor": "middle",
  });
}

/** @param {string} suit @param {number} x @param {number} y @param {number} size */
const pip = (suit, x, y, size) =>
  svg("path", {
    d: suit,
    transform: `translate(${x} ${y}) scale(${size / 24}) translate(-12 -12)`,
  });

/** @param {string} suit @param {number} count */
function pips(suit, count) {
  const rows = Math.ceil(count / PIPS_ACROSS);
  const gap = rows > 2 ? 13 : 18;
  const across = Math.min(count, PIPS_ACROSS);
  return Array.from({ length: count }, (_, place) =>
    pip(
      suit,
      50 + 17 * ((place % PIPS_ACROSS) - (across - 1) / 2),
      108 + gap * (Math.floor(place / PIPS_ACROSS) - (rows - 1) / 2),
      gap - 2,
    ),
  );
}

/** The number is the largest thing on it. @param {string} value @param {string} suit @param {boolean} hasLetter */
function playingCard(value, suit, hasLetter) {
  const size = Math.abs(Number(value));
  const below =
    hasLetter && value in COURTS
      ? [
          svg("path", {
            class: "gold",
            d: COURTS[value],
            transform: "translate(-15 30) scale(1.3)",
          }),
        ]
      : pips(suit, size);
  const letter = hasLetter && LETTERS[value];
  return [
    centred(value.replace("-", "−"), 52, 68, value.startsWith("-") ? 72 : 80),
    ...below,
    letter && text(letter, 7, 18, 15, {}),
    letter && pip(suit, 87, 13, 12),
  ];
}

/** @param {TileView} tile */
function plainCard({ value, step }) {
  const [above, below] = value.replace("-", "−").split("/");
  const middle = step ? 62 : 70;
  const number = below
    ? [
        centred(above, middle - 23, 38),
        svg("rect", { x: 24, y: middle - 2, width: 52, height: 4, rx: 2 }),
        centred(below, middle + 23, 38),
      ]
    : [centred(above, middle, 54, 78)];
  const working = step
    ? [centred(step.split(" =")[0].replaceAll("-", "−"), 121, 14, 96)]
    : [];
  return [
    svg("rect", { class: "frame", x: 5, y: 5, width: 90, height: 130, rx: 6 }),
    ...number,
    ...working,
  ];
}

/** @param {TileView} tile @param {number} place @param {string} look */
export function face(tile, place, look) {
  const number = Number(tile.value);
  const isCountable =
    Number.isInteger(number) && number !== 0 && Math.abs(number) <= MOST_PIPS;
  const isSigned = look === "signed";
  const isDealtCard =
    !tile.step && look !== "tiles" && (isSigned || number <= KING);
  const isCard = isCountable && (isDealtCard || look === "pips");
  // Where cards have signs, red means negative.
  const suit = isSigned
    ? [0, 3, 1, 2][(place % 2) + (number < 0 ? 2 : 0)]
    : place % SUITS.length;
  const colour = suit === 1 || suit === 2 ? "red" : "black";
  const kind = tile.step ? "made" : isCard || isSigned ? colour : "tile";
  const attributes = {
    class: `face ${kind}`,
    viewBox: "0 0 100 140",
    "font-size": FONT_SIZE,
    "aria-hidden": "true",
  };
  return svg(
    "svg",
    attributes,
    isCard
      ? playingCard(tile.value, SUITS[suit], look === "cards")
      : plainCard(tile),
  );
}

/** @param {BoardView} board */
export const inWords = (board) =>
  board.tiles.flatMap((tile) => (tile ? [tile.value] : [])).join(", ");

/** Cards to look at. @param {BoardView} board */
function hand(board) {
  const cards = board.tiles.map(
    (tile, place) => tile && h("div", "card", face(tile, place, board.look)),
  );
  const element = h("div", {
    class: "hand",
    role: "img",
    "aria-label": inWords(board),
  });
  return lay(element, cards);
}

/** @param {HTMLElement} hand @param {Child[]} cards */
export function lay(hand, cards) {
  hand.dataset.size = String(cards.length);
  hand.style.setProperty("--size", hand.dataset.size);
  fill(hand, cards);
  return hand;
}

/** Makes cards fill the room that is left. @param {HTMLElement} cards */
export const spread = (cards) => h("div", "spread", h("div", {}, cards));

/** @param {BoardView} board @param {...(Child | Child[])} below */
export function felt(board, ...below) {
  return h("div", "felt shown", hand(board), ...below);
}

/** A hand for a whole class to look at. @param {string | null} question @param {BoardView} board @param {boolean} [hasRules] */
export function projected(question, board, hasRules = true) {
  const rules = hasRules && h("p", "notice", board.rules);
  return h(
    "div",
    "felt",
    h("h2", "question", question),
    spread(hand(board)),
    rules,
  );
}

export const COLOURS = 6;

export function confetti() {
  const pieces = Array.from({ length: 18 }, (_, number) => {
    const piece = h("i", `colour-${number % COLOURS}`);
    piece.style.left = `${3 + number * 5.4}%`;
    piece.style.animationDelay = `${Math.random() * 0.7}s`;
    return piece;
  });
  return h("div", "confetti", pieces);
}

/** A finished round in a list. @param {RoundView} round @param {string} [detail] @param {Child} [action] */
export function roundRow({ cards, won, text, solution }, detail, action) {
  const minis = cards.map((card) => h("span", {}, card));
  const lines = [
    h("p", "minis", minis),
    h("p", {}, solution),
    h("p", "about", text),
    detail && h("p", "about", detail),
  ];
  const badge = h("span", "badge", icon(won ? "yes" : "*"));
  return h("li", won ? "good" : "bad", badge, h("div", {}, lines), action);
}

/** @param {string[]} list @param {(string | null)[]} [captions] */
export const solutionItems = (list, captions = []) =>
  list.map((solution, place) =>
    h(
      "li",
      "sum",
      solution,
      captions[place] && h("span", "about", captions[place]),
    ),
  );

/** @param {string} title @param {SolutionsView} solutions @param {(string | null)[]} [captions] */
export function solutionList(title, { list, note }, captions) {
  if (!list.length) return note && h("p", "lead", note);
  return h(
    "section",
    "solutions",
    h("h2", "label", title),
    h(
      "ul",
      list.some((one) => one.length > LONG_SUM) ? "long" : "",
      solutionItems(list, captions),
    ),
    note && h("p", "about", note),
  );
}
