// Buzz in: one hand for all, a large button for each side, and the board for whoever presses first.

/** @import { SideView, TableView } from "../views.js" */
/** @import { Game } from "./together.js" */
import { nickname } from "../races/race.js";
import { createClock } from "../shell/clock.js";
import { fill, h, setText, show } from "../shell/dom.js";
import { t } from "../shell/state.js";

import {
  breakButton,
  colourOf,
  countdown,
  handOf,
  handOver,
  nextButton,
  put,
  sidesBoard,
  takeScreen,
} from "./arena.js";

/** Far apart, on the side of the keyboard where each button is, and none of them the board's. */
const KEYS = ["A", "L", "Z", "M", "W", "O"];

/** @param {SideView} side @param {() => unknown} buzz @param {string} key @param {AbortSignal} signal */
function createBuzzer(side, buzz, key, signal) {
  const [score, note, wait] = [h("strong"), h("span"), createClock(signal)];
  const element = h(
    "button",
    // The press counts, and not the release.
    {
      type: "button",
      onpointerdown: ({ pointerType }) => pointerType === "touch" || buzz(),
      onclick: ({ detail }) => detail || buzz(),
    },
    nickname(side),
    score,
    h("span", "buzzer-note", note, wait.digits),
    h("kbd", "for-keyboards", key),
  );
  /** @param {SideView} latest @param {TableView} view @param {boolean} isHeld the clock stands still */
  function update(latest, { stage }, isHeld) {
    const { state, points } = latest;
    /** @type {Record<string, string>} */
    const notes = {
      thinking: stage === "playing" && !isHeld ? t("press") : "",
      waiting: t("wait"),
      early: t("too-early"),
      holding: t("your-turn"),
    };
    element.className = `buzzer ${colourOf(latest)} is-${state}`;
    setText(score, String(latest.score));
    setText(
      note,
      [latest.note ?? notes[state], points && `+${points}`]
        .filter(Boolean)
        .join(" "),
    );
    wait.set(latest.wait, isHeld || stage === "ready");
  }
  return { element, update };
}

/** @param {Game} game @param {AbortSignal} signal */
export function createBuzzers(game, signal) {
  let [holder, shown] = [-1, ""];
  /** @type {ReturnType<typeof createBuzzer>[]} */
  let buzzers = [];
  const playing = sidesBoard(game, () => holder, signal, true);
  const [clock, next] = [createClock(signal), nextButton(game)];
  const [title, middle, pausing] = [
    h("h1"),
    h("div", "arena-table"),
    breakButton(game),
  ];
  const status = h("div", "status");
  const buzz = (/** @type {number} */ side) =>
    game.send({ type: "buzz", side });

  /** @param {KeyboardEvent} event */
  function onKey({ code, repeat, ctrlKey, metaKey }) {
    // By its place on the keyboard, which an input method for Chinese does not change.
    const side = KEYS.indexOf(code.replace("Key", ""));
    if (buzzers[side] && !repeat && !ctrlKey && !metaKey) buzz(side);
  }
  document.addEventListener("keydown", onKey, { signal });
  takeScreen(game.root, signal);

  /** @param {TableView} view */
  function drawTable(view) {
    const { sides, stage, round } = view;
    const { board, question } = sides[Math.max(holder, 0)];
    if (stage === "playing" && board) {
      playing.update({
        ...handOf(view),
        board,
        question: holder < 0 ? question : `${sides[holder].name} · ${question}`,
        notice:
          sides.find(
            ({ notice, state }) =>
              notice && (notice.tone === "bad" || state === "holding"),
          )?.notice ?? null,

        isWatching: holder < 0,
      });
      put(middle, playing.element);
    } else if (shown !== `${stage} ${round}`) {
      const answer = sides.find((side) => side.answer)?.answer;
      put(
        middle,
        stage === "ready"
          ? countdown(clock.digits, t("get-ready"))
          : handOver(view, sides[0], answer, next.element),
      );
    }
    if (shown !== `${stage} ${round}`)
      fill(
        status,
        title,
        stage === "playing" && [clock.digits, clock.bar],
        pausing.elements,
      );
    shown = `${stage} ${round}`;
  }

  return (/** @type {TableView} */ view) => {
    if (!buzzers.length) {
      buzzers = view.sides.map((side, place) =>
        createBuzzer(side, () => buzz(place), KEYS[place], signal),
      );
      const [near, far] = [0, 1].map((edge) =>
        h(
          "div",
          "buzzers",
          buzzers
            .filter((_, place) => place % 2 === edge)
            .map(({ element }) => element),
        ),
      );
      show(
        game.root,
        "arena buzz",
        near,
        h("div", "arena-middle", status, middle),
        far,
      );
    }
    holder = view.sides.findIndex(({ state }) => state === "holding");
    middle.className = `arena-table ${holder < 0 ? "" : `is-held ${colourOf(view.sides[holder])}`}`;
    setText(title, view.title);
    pausing.update(view);
    clock.set(view.clock);
    drawTable(view);
    for (const [place, side] of view.sides.entries())
      buzzers[place].update(side, view, holder >= 0);
    next.update(view);
  };
}
