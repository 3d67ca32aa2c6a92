// Building elements. Text only ever goes in as text, never as markup.

import { settle } from "./settle.js";

/** @typedef {Node | string | number | false | null | undefined} Child */
/** @typedef {Record<string, string | number | boolean | null | undefined | ((event: any) => unknown)>} Attributes */

/** @param {(Child | Child[])[]} children */
const present = (children) =>
  children
    .flat()
    .filter((child) => child || child === 0)
    .map((child) => (child instanceof Node ? child : String(child)));

/**
 * @template {Element} E
 * @param {E} element
 * @param {Attributes} attributes
 * @param {(Child | Child[])[]} children
 */
function build(element, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value === "function")
      element.addEventListener(name.slice("on".length), value);
    else if (value !== false && value != null)
      element.setAttribute(name, value === true ? "" : String(value));
  }
  element.append(...present(children));
  return element;
}

/**
 * @template {keyof HTMLElementTagNameMap} T
 * @param {T} tag
 * @param {Attributes | string} [attributes] or just the class
 * @param {...(Child | Child[])} children
 */
export function h(tag, attributes = {}, ...children) {
  return build(
    document.createElement(tag),
    typeof attributes === "string" ? { class: attributes || null } : attributes,
    children,
  );
}

/**
 * @param {string} tag
 * @param {Attributes} attributes
 * @param {...(Child | Child[])} children
 */
export function svg(tag, attributes, ...children) {
  return build(
    document.createElementNS("http://www.w3.org/2000/svg", tag),
    attributes,
    children,
  );
}

/** @param {Element} element @param {...(Child | Child[])} children */
export function fill(element, ...children) {
  element.replaceChildren(...present(children));
}

/** Leaves it alone if it says so already, which saves laying it out. @param {Element} element @param {string} text */
export function setText(element, text) {
  if (element.textContent !== text) element.textContent = text;
}

/** Setting `hidden` to what it is would have them styled again. @param {boolean} isHidden @param {...Element} elements */
export function hide(isHidden, ...elements) {
  for (const element of elements) element.toggleAttribute("hidden", isHidden);
}

/** Keeps each sum in a sentence on one line. @param {string} text */
export const unbroken = (text) =>
  text.replace(/ ([+−×÷=]) /g, "\u00a0$1\u00a0");

/** A list of names and their values. @param {string} look @param {Child[][]} rows */
export function pairs(look, rows) {
  const items = rows.map(([name, value]) =>
    h("div", {}, h("dt", {}, name), h("dd", {}, value)),
  );
  return h("dl", look, items);
}

/** @param {string} title @param {...(Child | Child[])} children */
export const panel = (title, ...children) =>
  h("section", "panel", h("h2", "label", title), ...children);

/** A line that says what went wrong, and is unseen while it is empty. @param {Child} [text] */
export const problemLine = (text) =>
  h("p", { class: "problem", role: "alert" }, text);

/** @param {string} id */
export const part = (id) =>
  /** @type {HTMLElement} */ (document.getElementById(id));

/**
 * Replaces what a screen shows, and puts the focus where a keyboard or a screen reader should go on from.
 * @param {HTMLElement} root
 * @param {string} layout
 * @param {...(Child | Child[])} children
 */
export function show(root, layout, ...children) {
  // In this order, or taking the focus from the old parts would lay them out in the new screen's shape.
  fill(root, ...children);
  root.className = `screen ${layout}`;
  /** @type {HTMLElement | null} */
  const first = root.querySelector("[autofocus]") ?? root.querySelector("h1");
  if (first?.matches("h1")) first.tabIndex = -1;
  if (!root.isConnected) return;
  settle();
  first?.focus({ preventScroll: true });
  scrollTo(0, 0);
}

/** Shows one small panel. @param {HTMLElement} root @param {...(Child | Child[])} children */
export const showCentred = (root, ...children) =>
  show(root, "narrow middle", h("div", "panel centred", ...children));

/** Long enough for a screen reader to notice. Left there, it would be read again when it is no longer true. */
const SPOKEN_MS = 3000;
let spokenTimer = 0;

/** Has a screen reader say something. @param {...(Child | Child[])} sentences */
export function speak(...sentences) {
  fill(part("spoken"), h("p", {}, present(sentences).join(" ")));
  clearTimeout(spokenTimer);
  spokenTimer = setTimeout(() => fill(part("spoken")), SPOKEN_MS);
}

let toastTimer = 0;

/** @param {string} text @param {number} [milliseconds] */
export function toast(text, milliseconds = 4000) {
  clearTimeout(toastTimer);
  setText(part("toast"), text);
  if (milliseconds < Infinity)
    toastTimer = setTimeout(() => fill(part("toast")), milliseconds);
}

const prefersStill = matchMedia("(prefers-reduced-motion: reduce)");

/**
 * @param {Element} element
 * @param {Keyframe[]} frames
 * @param {KeyframeAnimationOptions} [options]
 */
export function animate(element, frames, options) {
  if (prefersStill.matches) return null;
  return element.animate(frames, {
    duration: 220,
    easing: "cubic-bezier(.2,.8,.3,1)",
    ...options,
  });
}

/** Makes a box's text as large as it can be, up to its style's size, with all of it in view. @param {HTMLElement} box */
export function shrinkToFit(box) {
  const SMALLEST_PX = 10;
  box.style.fontSize = "";
  let size = parseFloat(getComputedStyle(box).fontSize);
  while (size > SMALLEST_PX && box.scrollHeight > box.clientHeight + 1) {
    size = Math.max(SMALLEST_PX, size * 0.94);
    box.style.fontSize = `${size}px`;
  }
}
