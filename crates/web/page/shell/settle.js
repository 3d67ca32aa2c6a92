// A tap applies only to the screen that it was aimed at. For a moment after the screen changes, taps and
// the keys that press a button are dropped: they were meant for what was there before.

/** Longer than a double tap, and shorter than reading a new screen. */
const SETTLE_MS = 400;
const PRESSING_KEYS = ["Enter", " "];

let timer = 0;
let lastPress = {
  at: -Infinity,
  target: /** @type {EventTarget | null} */ (null),
};

export const isSettling = () => "settling" in document.documentElement.dataset;

export function settle() {
  document.documentElement.dataset.settling = "";
  clearTimeout(timer);
  timer = setTimeout(
    () => delete document.documentElement.dataset.settling,
    SETTLE_MS,
  );
}

/** Whether taps at these times are a double tap. @param {number} first */
export const isSoonAfter = (first, second = performance.now()) =>
  second - first < SETTLE_MS;

/** For a button that costs something each time, and stays where it is. @param {MouseEvent} event */
export function isSecondTap({ currentTarget, timeStamp, detail }) {
  const isSecond =
    detail > 0 &&
    currentTarget === lastPress.target &&
    isSoonAfter(lastPress.at, timeStamp);
  if (!isSecond) lastPress = { at: timeStamp, target: currentTarget };
  return isSecond;
}

addEventListener(
  "keydown",
  (event) => {
    const isPress =
      PRESSING_KEYS.includes(event.key) &&
      event.target instanceof Element &&
      event.target.matches("button, a");
    if (isPress && (isSettling() || event.repeat)) event.preventDefault();
  },
  { capture: true },
);

// The style sheet's #shield turns pointers away. This stops a click whose finger came down before the change.
addEventListener(
  "click",
  (event) => {
    if (
      !isSettling() ||
      event.detail === 0 ||
      !(event.target instanceof Element) ||
      event.target.closest("#bar")
    )
      return;
    event.preventDefault();
    event.stopPropagation();
  },
  { capture: true },
);
