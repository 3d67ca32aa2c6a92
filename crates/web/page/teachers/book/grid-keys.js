// Typing a paper's marks: each pupil's misses by their numbers, then Enter.

/** @import { GridRow, GridView } from "../../views.js" */
/** @import { Marks } from "./grid-marks.js" */
import { h, pairs, speak, toast } from "../../shell/dom.js";
import { t } from "../../shell/state.js";

export function keysHelp() {
  const keys = [
    ["2 5 11", "book-key-misses"],
    ["5-7", "book-key-range"],
    ["Enter", "book-key-next"],
    ["−", "book-absent"],
    ["=", "book-key-judge"],
    ["⌫", "undo"],
  ];
  return pairs(
    "grid-keys for-keyboards",
    keys.map(([key, id]) => [h("kbd", {}, key), t(id)]),
  );
}

/** Whether a key is for a field, a button or the browser. @param {KeyboardEvent} event @param {string} key */
function isForAnother({ target, ctrlKey, metaKey, altKey }, key) {
  if (altKey || ((ctrlKey || metaKey) && key !== "z")) return true;
  if (!(target instanceof Element)) return false;
  const pressesButton =
    target.matches("a, button, summary") && [" ", "enter"].includes(key);
  return pressesButton || !!target.closest("input, select, dialog, #bar");
}

/**
 * @param {Marks} marks
 * @param {GridView} view
 * @param {object} screen
 * @param {(row: GridRow, by: number) => void} screen.step
 * @param {(row: GridRow) => void} screen.goOn
 * @param {(row: GridRow) => void} screen.judge
 * @param {() => void} screen.undo
 */
export function createKeys(marks, { versions }, { step, goOn, judge, undo }) {
  const count = versions[0].length;
  /** The number whose digits are being typed. */
  let typed = 0;
  /** The number before the dash, while the end of a range is being typed. */
  let rangeFrom = 0;
  /** The number before a space, after which a dash still begins a range. */
  let spaced = 0;
  /** How many marks the number has turned. */
  let turned = 0;

  function forgetNumber() {
    typed = rangeFrom = spaced = 0;
  }

  function typeSpace() {
    if (typed) [spaced, typed, rangeFrom] = [typed, 0, 0];
  }

  /** Digits that follow each other are one number if the paper has such a question, so `2511` is 2, 5 and 11. @param {GridRow} row @param {number} digit */
  function typeDigit(row, digit) {
    const longer = 10 * typed + digit;
    // No number begins with 0, so `20` is one even where it is a slip.
    const goesOn = typed > 0 && (longer <= count || digit === 0);
    if (goesOn) for (; turned > 0; turned--) marks.undo();
    else if (typed) rangeFrom = 0;
    typed = goesOn ? longer : digit;
    if (typed > count) {
      toast(t("book-no-question", typed));
      forgetNumber();
    }
    if (!typed) return;
    // The number before a dash has been turned already.
    const way = Math.sign(typed - rangeFrom);
    turned = rangeFrom ? Math.abs(typed - rangeFrom) : 1;
    for (let back = turned - 1; back >= 0; back--)
      marks.turn(row, typed - way * back);
    speak(typed, row.ways[typed - 1] ? t("right") : t("book-miss"));
  }

  /** @param {KeyboardEvent} event @param {GridRow} row */
  function press(event, row) {
    const key = event.key.normalize("NFKC").toLowerCase();
    if (isForAnother(event, key)) return;
    const start = /^[-–~]$/.test(key) && (typed || rangeFrom || spaced);
    if (start) {
      event.preventDefault();
      [rangeFrom, typed] = [start, 0];
      return;
    }
    /** @type {[RegExp, () => void][]} */
    const actions = [
      [/^\d$/, () => typeDigit(row, Number(key))],
      [/^[ ,.、+]$/, typeSpace],
      [/^enter$/, () => (event.shiftKey ? step(row, -1) : goOn(row))],
      [/^arrowdown$/, () => step(row, 1)],
      [/^arrowup$/, () => step(row, -1)],
      [/^[-a]$/, () => marks.switchAway(row)],
      [/^[v*]$/, () => versions.length > 1 && marks.nextVersion(row)],
      [/^=$/, () => judge(row)],
      [/^(backspace|z)$/, undo],
    ];
    const [, act] = actions.find(([keys]) => keys.test(key)) ?? [];
    if (!act) return;
    event.preventDefault();
    if (event.repeat && !key.startsWith("arrow")) return;
    if (!/^\d$/.test(key) && act !== typeSpace) forgetNumber();
    act();
  }

  return { press, forgetNumber };
}
