// Shows the server's clock running down. It decides nothing.

/** @import { ClockView } from "../views.js" */
import { fill, h, hide, speak } from "./dom.js";
import { t } from "./state.js";

const HURRY_SECONDS = 10;
/** A bar that glides has the page draw every frame, and taps then wait their turn. */
const TICK_MS = 250;

/** @param {AbortSignal} signal @param {() => void} [onEnd] */
export function createClock(signal, onEnd) {
  const digits = h("span", { class: "digits", role: "timer" });
  const level = h("div", "level");
  const bar = h("div", "time", level);
  let timer = 0;
  /** @type {() => ClockView | null} */
  let read = () => null;
  signal.addEventListener("abort", () => clearTimeout(timer));

  /** @param {ClockView | null} clock */
  function set(clock, isPaused = false) {
    read = () => clock;
    clearTimeout(timer);
    hide(!clock, digits, bar);
    if (!clock || signal.aborted) return;
    const end = performance.now() + clock.left_ms;
    const timeLeft = () =>
      isPaused ? clock.left_ms : Math.max(0, end - performance.now());
    read = () => ({ ...clock, left_ms: timeLeft() });
    const draw = () => {
      const left = timeLeft();
      const seconds = Math.ceil(left / 1000);
      level.style.transform = `scaleX(${left / clock.total_ms})`;
      for (const one of [digits, bar])
        one.classList.toggle("hurry", seconds <= HURRY_SECONDS);
      if (digits.textContent !== String(seconds)) {
        fill(digits, seconds);
        if (seconds === HURRY_SECONDS) speak(t("hurry", seconds));
      }
      if (left === 0) onEnd?.();
      else if (!isPaused)
        timer = setTimeout(draw, Math.ceil(left % TICK_MS) || TICK_MS);
    };

    draw();
  }

  set(null);
  return { digits, bar, set, read: () => read() };
}
