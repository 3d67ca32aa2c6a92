// Marking a class's answers, or seeing a race's results, as one report.

/** @import { Visit } from "../types.js" */
/** @import { ColumnRole, Fix, MarkView, ReportForm, ReportView, TeacherQuestion } from "../views.js" */
import { fill, h, show, speak } from "../shell/dom.js";

import { button } from "../shell/forms.js";
import { messageScreen } from "../shell/home.js";
import { badInput, messageOf } from "../shell/refusal.js";
import { app, t, tab } from "../shell/state.js";
import { askServer } from "../shell/transport.js";
import { TEACHER, search } from "../shell/working.js";
import { columnTable, headerChoice } from "./mark-columns.js";
import { settingsForm } from "./mark-form.js";
import { sourcePanel } from "./mark-source.js";
import { isOnAnotherDevice, report, usualForm } from "./report.js";

/**
 * A file, with what the teacher has said of it. `fixed` names the fields that were set for it alone.
 * @typedef {{ name: string, base64: string, corrections: (ColumnRole | null)[], header_row?: number, fixed: string[] }} Source
 */

/** Base64 adds a third, and the paper is sent too. */
const SHARE_OF_A_REQUEST = 0.7;

/** @param {Blob} file @param {string} name @returns {Promise<Source>} */
function sourceOf(file, name) {
  const limit = app.menu.history_bytes * SHARE_OF_A_REQUEST;
  if (file.size > limit)
    throw badInput(t("file-too-large", Math.floor(limit / 1e6)));
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onerror = () => reject(badInput(t("file-unreadable")));
    reader.onload = () => {
      const base64 = String(reader.result).split("base64,")[1] ?? "";
      resolve({ name, base64, corrections: [], fixed: [] });
    };
    reader.readAsDataURL(file);
  });
}

/** @param {Visit} visit */
async function raceScreen(visit) {
  const { root, signal } = visit;
  const headers = { Authorization: `Bearer ${tab.get("race", "")}` };
  /** @param {ReportForm} [form] @returns {Promise<ReportView>} */
  const askAgain = (form) =>
    askServer(
      "race-report",
      { ...usualForm(), ...form },
      { headers, stop: signal },
    );
  const view = await askAgain();
  const redraw = () => raceScreen(visit);
  show(
    root,
    "marking",
    h("h1", "unseen", view.title),
    report(view, signal, { askAgain, redraw, source: view.title }),
  );
}

/** @param {Visit} visit */
export function markScreen(visit) {
  const { root, signal, name, query } = visit;
  if (name === "race") return raceScreen(visit);
  if (isOnAnotherDevice()) return messageScreen(root, t("mark-not-here"));
  const settings = settingsForm(query.get("paper"), mark);
  if (settings.isForNewPaper) tab.set("mark-file", null);
  /** Pupils' answers stay in this tab, and go when it is closed. @type {Source | null} */
  let held = tab.get("mark-file");
  const outcome = h("div", "outcome");
  const source = sourcePanel(take, () => replaceFile(null), signal);
  let marking = new AbortController();
  signal.addEventListener("abort", () => marking.abort());
  let areColumnsOpen = false;

  /** @param {Source | null} next */
  function replaceFile(next) {
    for (const field of ["anyway", "sheet", ...(held?.fixed ?? [])])
      settings.set(field, "");
    settings.offer({ sheets: [] });
    held = next;
    areColumnsOpen = false;
    return mark();
  }

  /** @param {Blob} file @param {string} fileName */
  async function take(file, fileName) {
    await replaceFile(await sourceOf(file, fileName));
    outcome.scrollIntoView({ block: "start" });
  }

  /** @param {Source} from @param {ReportForm} [more] @returns {Promise<MarkView>} */
  function askToMark({ base64, corrections, header_row }, more) {
    /** @satisfies {TeacherQuestion} */
    const question = {
      type: "mark",
      ...settings.values(),
      file: base64,
      corrections,
      header_row,
      ...usualForm(),
      ...more,
    };
    return search(question, outcome, marking.signal, TEACHER);
  }

  async function mark() {
    if (signal.aborted) return;
    marking.abort();
    const { signal: current } = (marking = new AbortController());
    // If the new one does not fit, the last must not come back in its place.
    tab.set("mark-file", null);
    source.showFile(held?.name, !tab.set("mark-file", held));
    const from = held;
    if (!from) return fill(outcome);
    // A report for other choices must not be read, or printed, as this one's.
    outcome
      .querySelectorAll(".actions, .report")
      .forEach((part) => part.remove());
    try {
      const view = await askToMark(from);
      if (!current.aborted) showMarks(from, view, current);
    } catch (error) {
      if (!current.aborted)
        fill(
          outcome,
          h("p", { class: "problem", role: "alert" }, messageOf(error)),
        );
    }
  }

  /** @param {Source} from @param {Fix} fix @param {number} place */
  function fixButton(from, { label, field, columns }, place) {
    function apply() {
      for (const [column, role] of columns) from.corrections[column] = role;
      if (field) {
        from.fixed.push(field[0]);
        settings.set(...field);
      }
      mark();
    }
    const isSuggested = place === 0 && field?.[0] !== "anyway";
    return button(label, apply, { look: isSuggested ? "primary" : "" });
  }

  /** @param {Source} from @param {MarkView} view @param {AbortSignal} current */
  function showMarks(from, view, current) {
    settings.offer({ versions: view.versions });
    if (view.sheets.length) settings.offer({ sheets: view.sheets });
    const focused =
      outcome.contains(document.activeElement) && document.activeElement?.id;
    /** Other headings make other columns. @param {number} line */
    const chooseHeader = (line) => {
      Object.assign(from, { header_row: line, corrections: [] });
      mark();
    };
    /** @type {HTMLDetailsElement} */
    const columns = h(
      "details",
      {
        open: areColumnsOpen || (!!view.problem && !view.fixes.length),
        ontoggle: () => (areColumnsOpen = columns.open),
      },
      h("summary", {}, t("mark-columns")),
      view.first_rows.length > 1 && headerChoice(view, chooseHeader),
      columnTable(view.columns, from.corrections, mark),
    );
    const understood = h(
      "section",
      "panel",
      h("h2", {}, t("mark-understood")),
      view.understood.map((line) => h("p", "understood", line)),
      view.problem && h("p", { class: "problem", role: "alert" }, view.problem),
      view.fixes.length > 0 &&
        h(
          "div",
          "actions",
          view.fixes.map((fix, place) => fixButton(from, fix, place)),
        ),
      view.columns.length + view.first_rows.length > 0 && columns,
    );
    /** @param {ReportForm} form */
    async function askAgain(form) {
      const { report, problem } = await askToMark(from, form);
      if (!report) throw badInput(problem ?? t("stopped"));
      return report;
    }
    const source = from.name.replace(/\.\w+$/, "");
    fill(
      outcome,
      understood,
      view.report &&
        report(view.report, current, { askAgain, redraw: mark, source }),
    );
    if (focused) document.getElementById(focused)?.focus();
    if (view.report) speak(t("mark-ready"));
  }

  show(
    root,
    "marking",
    h("div", "two-columns", source.element, settings.element),
    outcome,
  );
  mark();
}
