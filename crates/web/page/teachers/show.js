// A paper on a projector, with no phones: one hand at a time with a clock, then its solutions.

/** @import { Visit } from "../types.js" */
import { ask } from "../shell/ask.js";
import { createClock } from "../shell/clock.js";
import { fill, h, show } from "../shell/dom.js";
import {
  button,
  checkbox,
  form,
  link,
  mainButton,
  numberField,
  segments,
  submit,
} from "../shell/forms.js";
import { app, kept, t, tab } from "../shell/state.js";
import { TEACHER } from "../shell/working.js";
import { STEPS_FIRST, clearLectern, createLectern } from "./lectern.js";
import { paperOf } from "./papers.js";
import { prepared } from "./prepared.js";
import { fullScreenButton, pauseButton, takeWall } from "./wall.js";

/** The key under which the clock waits out a reload. */
const HELD_CLOCK = "slide clock";

const usualSeconds = () => kept.get("slide seconds", 60);

/** @param {string} code @param {number} version @param {number} number */
const slideOf = (code, version, number) =>
  ask({ type: "slide", paper: paperOf(code), version, number }, TEACHER);

/** The choice among a paper's versions, if it has several. @param {string} code @param {string} [picked] */
export async function versionField(code, picked) {
  const { versions } = await slideOf(code, 0, 1);
  const choices = versions.map((name, place) => ({
    id: String(place),
    name,
    about: "",
  }));
  return (
    versions.length > 1 && segments(t("version"), "version", choices, picked)
  );
}

/** @param {Visit} visit @param {string} code */
async function showOpening({ root, signal }, code) {
  const versions = await versionField(code);
  if (signal.aborted) return;
  /** @param {Record<string, string>} values */
  function start({ seconds, version = "0", steps }) {
    kept.set("slide seconds", Number(seconds));
    kept.set(STEPS_FIRST, Boolean(steps));
    clearLectern();
    location.hash = `#/show?paper=${code}&version=${version}&at=1`;
  }
  show(
    root,
    "narrow middle",
    form(
      "panel centred",
      start,
      h("h1", {}, t("project")),
      h("p", {}, t("project-about")),
      versions,
      numberField(
        t("seconds"),
        "seconds",
        app.menu.round_seconds,
        String(usualSeconds()),
      ),
      checkbox(t("steps-first"), "steps", kept.get(STEPS_FIRST, false)),
      submit(t("start"), "primary big"),
      h("p", "about for-keyboards", t("project-keys")),
    ),
    link(t("paper-as-final"), `#/final?paper=${code}`, "quiet", "cup"),
  );
  /** In a field, Space and the arrows have their own work. @param {KeyboardEvent} event */
  function onKey(event) {
    const isFree =
      event.target instanceof Element &&
      !event.target.closest("input, button, a, dialog");
    if (
      event.key !== "PageDown" &&
      !(isFree && [" ", "ArrowRight"].includes(event.key))
    )
      return;
    event.preventDefault();
    /** @type {HTMLElement | null} */ (
      root.querySelector("form .primary")
    )?.click();
  }
  document.addEventListener("keydown", onKey, { signal });
}

/** @param {Visit} visit */
async function slidesScreen(visit) {
  const { root, signal, query } = visit;
  const code = query.get("paper") ?? "";
  const whole = (/** @type {string} */ name) =>
    Math.min(Math.max(Math.floor(Number(query.get(name))) || 0, 0), 1e6);
  const version = whole("version");
  if (!whole("at")) return showOpening(visit, code);

  const lectern = createLectern(signal, () => pause(true));
  const [timeUp, pausing] = [
    h("p", { class: "time-up", role: "status" }),
    h("span"),
  ];
  // The teacher decides when the solutions are shown.
  const clock = createClock(signal, () => fill(timeUp, t("time-up")));
  let [isPaused, count] = [false, 1];

  /** @param {boolean} isWanted */
  function pause(isWanted) {
    const time = clock.read();
    isPaused = isWanted;
    clock.set(time, isPaused);
    fill(pausing, time && pauseButton(isPaused, () => pause(!isPaused)));
  }

  /** @param {number} wanted @param {boolean} isSolved */ async function go(
    wanted,
    isSolved,
  ) {
    const aimedAt = root.firstChild;
    const slide = await slideOf(code, version, wanted);
    const number = Math.min(wanted, slide.count);
    if (signal.aborted || root.firstChild !== aimedAt) return;
    const place = `paper=${code}&version=${version}&at=${number}`;
    history.replaceState(
      null,
      "",
      `#/show?${place}${isSolved ? "&solved" : ""}`,
    );
    count = slide.count;
    const back =
      (isSolved || number > 1) &&
      button(
        t("back"),
        () => (isSolved ? go(number, false) : go(number - 1, true)),
        { "data-back": true },
      );
    const onward =
      isSolved && number >= count
        ? link(t("finish"), `#/worksheet?code=${code}`, "primary big")
        : mainButton(t(isSolved ? "next" : "show-solutions"), () =>
            isSolved ? go(number + 1, false) : go(number, true),
          );

    const total = 1000 * usualSeconds();
    fill(timeUp);
    const held = tab.get(HELD_CLOCK);
    const isHeld = held?.address === location.hash;
    tab.set(HELD_CLOCK, null);
    clock.set(
      isSolved
        ? null
        : isHeld
          ? held.time
          : { left_ms: total, total_ms: total },
    );
    pause(isHeld && held.isPaused);
    const drawn = lectern.update(slide.lectern, place, isSolved);
    show(
      root,
      "projected slide",
      h(
        "div",
        "status",
        h("h1", {}, slide.title),
        timeUp,
        clock.digits,
        pausing,
        fullScreenButton(),
        clock.bar,
      ),
      lectern.element,
      h("div", "actions footer", back, lectern.walkButton, onward),
    );
    await drawn;
  }

  /** @param {string} selector */
  const press = (selector) =>
    /** @type {HTMLElement | null} */ (root.querySelector(selector))?.click();
  await go(whole("at"), query.has("solved"));
  if (signal.aborted) return;
  const commands = {
    onward: () => lectern.click(1) || press(".footer .primary"),
    back: () => lectern.click(-1) || press("[data-back]"),
    first: () => go(1, false),
    last: () => go(count, false),
    pause: () => pause(!isPaused),
  };
  takeWall(commands, pause, signal);
  const hold = () =>
    tab.set(HELD_CLOCK, {
      address: location.hash,
      time: clock.read(),
      isPaused,
    });
  addEventListener("pagehide", hold, { signal });
}

export const showScreen = prepared(slidesScreen);
