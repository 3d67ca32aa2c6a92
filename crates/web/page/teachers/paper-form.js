// The form that sets a paper. It is remembered as it is filled in.

/** @import { PaperQuestion } from "../types.js" */
import { chooser } from "../shell/chooser.js";
import { fill, h } from "../shell/dom.js";
import {
  button,
  checkbox,
  field,
  form,
  handsBox,
  iconButton,
  labelled,
  numberField,
  segments,
  submit,
  valuesOf,
} from "../shell/forms.js";
import { app, kept, t } from "../shell/state.js";
import { pastPapers } from "./papers.js";

/** @typedef {Record<string, string>} Values */

/** Each is a form of its own, so that sections can have fields of the same names. @param {Values} values @param {number} number @param {() => void} onRemove */
function sectionForm(values, number, onRemove) {
  const { sheet } = app.menu;
  const tasks = [
    "task-one",
    "task-formula",
    "task-many",
    "task-impossible",
  ].map((id) => ({
    id: id.replace("task-", ""),
    name: t(id),
    about: "",
  }));
  const isPlain =
    !values.hands &&
    (values.task ?? "one") === "one" &&
    (values.points ?? "1") === "1";
  return h(
    "form",
    { class: "paper-section", onsubmit: (event) => event.preventDefault() },
    h(
      "div",
      "section-heading",
      h("h2", {}, t("section", number)),
      iconButton(t("remove-section"), "*", onRemove),
    ),
    chooser("paper", { given: values }).element,
    h(
      "details",
      { open: !isPlain },
      h("summary", {}, t("section-more")),
      segments(t("task"), "task", tasks, values.task),
      numberField(t("points"), "points", sheet.points, values.points ?? "1"),
      labelled(
        t("paper-hands"),
        handsBox(values.hands),
        h("span", "about", t("paper-hands-about")),
      ),
    ),
    field(t("sheet-count"), {
      name: "count",
      type: "number",
      inputmode: "numeric",
      min: sheet.counts.start,
      max: sheet.counts.end,
      value: values.count,
      placeholder: t("usual-count", sheet.usual_count),
    }),
  );
}

/** @param {(question: PaperQuestion) => Promise<unknown>} onMake */
export function paperForm(onMake) {
  const { sheet } = app.menu;
  /** @type {Values} */
  const last = kept.get("paper-form", { versions: "1" });
  const sections = h("div", "outcome");
  const read = () => [...sections.querySelectorAll("form")].map(valuesOf);
  const add = button(
    t("add-section"),
    () => draw([...read(), { rules: read()[0].rules, count: "3" }]),
    { look: "quiet", sign: "+" },
  );

  /** @param {Values[]} all */
  function draw(all) {
    kept.set("paper-sections", all);
    fill(
      sections,
      all.map((values, place) =>
        sectionForm(values, place + 1, () =>
          draw(read().filter((_, other) => other !== place)),
        ),
      ),
    );
    add.hidden = all.length >= sheet.sections;
  }

  /** @param {Values} values */
  function make(values) {
    const wanted = read().map((section) =>
      Object.fromEntries(Object.entries(section).filter(([, value]) => value)),
    );
    const avoid =
      "avoid" in values ? pastPapers().map(({ saved }) => saved) : [];
    return onMake({
      type: "new_paper",
      title: values.title,
      versions: values.versions,
      is_dense: "dense" in values,
      has_example: "example" in values,
      sections: wanted,
      avoid,
    });
  }

  const whole = form(
    "paper-section",
    make,
    h(
      "div",
      "pair wide-first",
      field(t("sheet-title"), {
        name: "title",
        maxlength: sheet.title_chars,
        value: last.title,
      }),
      numberField(
        t("sheet-versions"),
        "versions",
        sheet.versions,
        last.versions,
      ),
    ),
    checkbox(t("paper-dense"), "dense", "dense" in last),
    checkbox(t("paper-example"), "example", "example" in last),
    checkbox(t("avoid-past"), "avoid", "avoid" in last),
    submit(t("make-sheet"), "primary big"),
  );
  function remember() {
    kept.set("paper-sections", read());
    kept.set("paper-form", valuesOf(whole));
  }
  const remembered = kept
    .get("paper-sections", [])
    .filter((/** @type {unknown} */ values) => values);
  draw(remembered.length ? remembered : [{}]);
  return h(
    "div",
    { class: "panel", oninput: remember, onchange: remember },
    h("h1", {}, t("worksheet")),
    h("p", "about", t("worksheet-about")),
    sections,
    add,
    whole,
  );
}
