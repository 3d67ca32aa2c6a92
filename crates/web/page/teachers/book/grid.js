// Entering a paper that was marked by hand: only the misses and the absences are tapped or typed.

/** @import { Visit } from "../../types.js" */
/** @import { GridRow } from "../../views.js" */
import { h, show } from "../../shell/dom.js";
import { button, field, iconButton } from "../../shell/forms.js";
import { valueAt } from "../../shell/stamped.js";
import { app, t } from "../../shell/state.js";
import { openJudge } from "./grid-judge.js";
import { createKeys, keysHelp } from "./grid-keys.js";
import { createMarks } from "./grid-marks.js";
import { rowElement } from "./grid-row.js";
import { classAddress, dateField } from "./common.js";
import {
  askAbout,
  changeClass,
  readClass,
  watchClass,
  withOnly,
} from "./store.js";

/** The paper's title and date, which are stored as they are changed. @param {string} id @param {string} paper @param {{ title: string, date: string }} view */
function paperFields(id, paper, { title, date }) {
  const onchange = (/** @type {{ target: HTMLInputElement }} */ { target }) => {
    const value = target.value.trim();
    if (target.validity.valid && value)
      changeClass(id, [{ path: ["papers", paper, target.name], value }]);
  };
  return h(
    "div",
    { class: "choices", onchange },
    field(t("book-title"), {
      name: "title",
      value: title,
      required: true,
      maxlength: app.menu.sheet.title_chars,
    }),
    dateField(t("book-date"), "date", date),
  );
}

/** @param {Visit} visit */
export async function gridScreen({ root, signal, name: id, query }) {
  const paper = query.get("marks") ?? "";
  const view = await askAbout(withOnly(id, paper), { type: "grid", paper });
  if (signal.aborted) return;
  const isSet = (/** @type {GridRow} */ row) => row.away !== "not_set";
  const rows = [
    ...view.rows.filter(isSet),
    ...view.rows.filter((row) => !isSet(row)),
  ];

  const marks = createMarks(id, paper, view, paint, signal);
  const lines = new Map(rows.map((row) => [row, lineOf(row)]));
  const undoButton = button(t("undo"), undo, { sign: "undo", disabled: true });
  const doneButton = button(t("book-done"), finish, { look: "primary" });
  /** @type {GridRow | undefined} */
  let current;
  const keys = createKeys(marks, view, { step, goOn, judge, undo });

  /** @param {GridRow} row */
  function lineOf(row) {
    const onRow =
      (/** @type {(number: number) => void} */ act) =>
      (number = 0) => (moveTo(row, false), act(number));
    const line = rowElement(view.versions, {
      cell: onRow((number) => marks.turn(row, number)),
      away: onRow(() => marks.switchAway(row)),
      version: onRow(() => marks.nextVersion(row)),
      name: onRow(() => judge(row)),
    });
    line.element.addEventListener(
      "click",
      ({ target }) =>
        target instanceof HTMLElement &&
        !target.closest("button") &&
        moveTo(row, false),
    );
    line.paint(row);
    return line;
  }

  /** @param {GridRow} row */
  function paint(row) {
    lines.get(row)?.paint(row);
    undoButton.disabled = !marks.canUndo();
  }

  /** Where the teacher has got to is stored too. @param {GridRow | undefined} row @param {boolean} [scrolls] */
  function moveTo(row, scrolls = true) {
    const line = row && lines.get(row)?.element;
    if (!line) return;
    keys.forgetNumber();
    if (row !== current) {
      const last = current && lines.get(current)?.element;
      last?.removeAttribute("aria-current");
      last?.setAttribute("tabindex", "-1");
      if (last && !view.is_done)
        changeClass(id, [
          { path: ["papers", paper, "reached"], value: row.pupil.id },
        ]);
      current = row;
      line.setAttribute("aria-current", "true");
      line.tabIndex = 0;
    }
    line.focus({ preventScroll: true });
    if (scrolls) line.scrollIntoView({ block: "nearest" });
  }

  function undo() {
    moveTo(marks.undo());
  }

  function finish() {
    changeClass(id, [{ path: ["papers", paper, "done"], value: true }]);
    location.hash = classAddress(id);
  }

  /** @param {GridRow} row */
  function goOn(row) {
    const next = rows.slice(rows.indexOf(row) + 1).find(isSet);
    if (next) moveTo(next);
    else doneButton.focus();
  }

  /** @param {GridRow} row */
  function judge(row) {
    const dialog = openJudge(id, paper, view, row, marks);
    dialog.addEventListener("close", () => signal.aborted || moveTo(row));
  }

  /** @param {GridRow} row @param {number} by */
  function step(row, by) {
    moveTo(rows[rows.indexOf(row) + by]);
  }

  show(
    root,
    "book entry",
    h(
      "div",
      "book-heading",
      iconButton(t("book-later"), "undo", classAddress(id)),
      h("h1", {}, h("bdi", {}, valueAt(readClass(id), "name"))),
    ),
    h(
      "section",
      "panel",
      paperFields(id, paper, view),
      h(
        "p",
        "about",
        t("book-grid-about"),
        view.versions.length > 1 && ` ${t("book-grid-versions")}`,
        view.versions[0].some(({ ways }) => ways > 1) &&
          ` ${t("book-grid-ways")}`,
      ),
      keysHelp(),
    ),
    rows.length
      ? h(
          "ol",
          "panel grid",
          [...lines.values()].map(({ element }) => element),
        )
      : h("p", "panel centred", t("book-no-pupils")),
    h("div", "actions footer", undoButton, doneButton),
  );
  const reached =
    !view.is_done && valueAt(readClass(id), "papers", paper, "reached");
  moveTo(rows.find(({ pupil }) => pupil.id === reached) ?? rows[0], !!reached);
  document.addEventListener(
    "keydown",
    (event) => current && keys.press(event, current),
    { signal },
  );
  watchClass(id, marks.refresh, signal);
}
