// A doubtful answer is typed in, judged, and entered.

/** @import { GridRow, GridView } from "../../views.js" */
/** @import { Marks } from "./grid-marks.js" */
import { open } from "../../shell/dialogs.js";
import { fill, h } from "../../shell/dom.js";
import {
  button,
  field,
  form,
  labelled,
  options,
  submit,
} from "../../shell/forms.js";
import { app, t } from "../../shell/state.js";
import { askAbout, withOnly } from "./store.js";

/** @param {string} id the class's @param {string} paper @param {GridView} view @param {GridRow} row @param {Marks} marks */
export function openJudge(id, paper, view, row, marks) {
  const questions = view.versions[row.version].map(({ puzzle }, place) => [
    String(place + 1),
    `${place + 1}.  ${puzzle}`,
  ]);
  const verdict = h("div", { class: "verdicts", role: "status" });
  /** @param {Record<string, string>} values */
  async function check({ number, text }) {
    const { ways, lines } = await askAbout(withOnly(id, paper), {
      type: "judge",
      paper,
      pupil: row.pupil.id,
      number: Number(number),
      text,
    });
    marks.setWays(row, Number(number), ways);
    fill(
      verdict,
      lines.map((line) => h("p", {}, line)),
      h("p", "about", t(ways ? "book-entered-right" : "book-entered-miss")),
    );
  }
  return open(
    row.pupil.name,
    [
      form(
        "outcome",
        check,
        labelled(
          t("book-question"),
          h("select", { name: "number" }, options(questions, null)),
        ),
        field(t("book-answer"), {
          name: "text",
          required: true,
          maxlength: app.menu.answer_chars,
        }),
        submit(t("book-judge")),
        verdict,
      ),
    ],
    (close) =>
      row.away !== "not_set" &&
      button(t("book-not-set"), () => (close(), marks.excuse(row)), {
        look: "quiet",
      }),
  );
}
