// What several of the class book's screens have.

import { h } from "../../shell/dom.js";
import { field, labelled } from "../../shell/forms.js";
import { t, tab } from "../../shell/state.js";

export const NAME_CHARS = 60;

/** @param {string} id @param {string} [query] */
export const classAddress = (id, query = "") =>
  `#/classes/${id}${query && "?"}${query}`;

/** @param {string} label @param {string} name @param {string | null} value @param {boolean} [required] */
export const dateField = (label, name, value, required = true) =>
  field(label, {
    name,
    type: "date",
    value,
    required,
    min: "2000-01-01",
    max: "2999-12-31",
  });

/** @param {string} label */
export const namesBox = (label) =>
  labelled(
    label,
    h("textarea", { name: "list", rows: 5, spellcheck: "false" }),
    h("small", "about", t("book-list-about")),
  );

/** For the next screen to show. @param {string[]} notes */
export const leaveNews = (notes) => tab.set("news", notes);

export function takeNews() {
  /** @type {string[]} */
  const notes = tab.get("news", []);
  tab.set("news", null);
  return (
    notes.length > 0 &&
    h(
      "div",
      { class: "panel news", role: "status" },
      notes.map((note) => h("p", {}, note)),
    )
  );
}
