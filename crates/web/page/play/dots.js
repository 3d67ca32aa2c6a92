// Numbers as dots, for a child to count.

import { h, svg } from "../shell/dom.js";
import { icon } from "../shell/icons.js";

const MOST_COUNTED = 20;
const TEN_FRAME = 5;

/** Rows of dots. More are in another colour, and those taken away are hollow. @param {number[]} picture */
export function dots([rows, across, more]) {
  const whole = rows * across;
  const count = whole + Math.max(more, 0);
  const dot = (/** @type {unknown} */ _, /** @type {number} */ place) =>
    svg("circle", {
      class: place >= whole ? "added" : place >= whole + more ? "taken" : null,
      cx: (place % across) + 0.5,
      cy: Math.floor(place / across) + 0.5,
      r: 0.36,
    });
  const viewBox = `0 0 ${across} ${Math.ceil(count / across)}`;
  return svg(
    "svg",
    { class: "dots", viewBox, "aria-hidden": "true" },
    Array.from({ length: count }, dot),
  );
}

/** A target, with as many dots. @param {number} target */
export function countable(target) {
  const across = Math.min(target, target > 10 ? 2 * TEN_FRAME : TEN_FRAME);
  const rows = Math.ceil(target / across);
  const isCountable = target > 0 && target <= MOST_COUNTED;
  return [
    icon("practice"),
    h("strong", {}, target),
    isCountable && dots([rows - 1, across, target - (rows - 1) * across]),
  ];
}
