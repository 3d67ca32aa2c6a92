// The lessons as a path, each new, being learnt or mastered.

/** @import { LessonView } from "../views.js" */
import { h } from "../shell/dom.js";
import { icon } from "../shell/icons.js";
import { dots } from "./dots.js";

/** For the lessons whose idea is no array of dots. @type {Record<string, string>} */
const EMBLEMS = {
  "three-cards": "24",
  "one-or-zero": "×1",
  "no-solution": "?",
  fraction: "¾",
  "five-cards": "5",
  negatives: "−3",
  factorial: "4!",
};

/** @param {LessonView[]} lessons @param {string} next the one that is advised */
export function lessonPath(lessons, next) {
  /** @param {LessonView} lesson */
  const stop = ({ id, name, state, state_name, evidence, picture }) =>
    h(
      "li",
      {},
      h(
        "a",
        {
          class: `lesson ${state}`,
          href: `#/learn/${id}`,
          "aria-current": id === next && "step",
        },
        h(
          "span",
          { class: "stone", "aria-hidden": "true" },
          picture ? dots(picture) : EMBLEMS[id],
          state === "mastered" && icon("star"),
        ),
        h(
          "span",
          "names",
          h("strong", {}, name),
          h("span", "state", state_name),
          evidence && h("span", "about", evidence),
        ),
      ),
    );
  return h("ol", "path", lessons.map(stop));
}
