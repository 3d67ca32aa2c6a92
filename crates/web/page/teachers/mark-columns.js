// What each column of a file was taken for, which the teacher can correct.

/** @import { ColumnRole, ColumnView, MarkView } from "../views.js" */
import { h } from "../shell/dom.js";
import { input, labelled, options } from "../shell/forms.js";
import { t } from "../shell/state.js";

/** A table has one such column, so choosing another frees the first. */
const SINGLE_ROLES = ["answer", "target", "version", "wrong"];

/** @param {MarkView} view @param {(line: number) => unknown} onChange */
export function headerChoice({ first_rows, header_row }, onChange) {
  /** @type {HTMLSelectElement} */
  const select = h(
    "select",
    { id: "header-row", onchange: () => onChange(Number(select.value)) },
    options(
      first_rows.map(([line, cells]) => [String(line), `${line}: ${cells}`]),
      String(header_row),
    ),
  );
  return labelled(t("mark-header-row"), select);
}

/** @param {ColumnView[]} columns @param {(ColumnRole | null)[]} corrections changed in place @param {() => unknown} onChange */
export function columnTable(columns, corrections, onChange) {
  const roles = [
    ["unused", t("mark-role-unused")],
    ["name", t("mark-role-name")],
    ["class", t("mark-role-class")],
    ["version", t("mark-role-version")],
    ["puzzle", t("mark-role-puzzle")],
    ["wrong", t("mark-role-wrong")],
    ["cards", t("mark-role-cards")],
    ["target", t("target")],
    ["answer", t("mark-role-answer")],
  ];

  /** @param {number} place @param {ColumnRole} correction */
  function correct(place, correction) {
    columns.forEach(({ role }, other) => {
      const isReplaced =
        role?.role === correction.role && SINGLE_ROLES.includes(role.role);
      corrections[other] = isReplaced
        ? { role: "unused", puzzle: "" }
        : (corrections[other] ?? null);
    });
    corrections[place] = correction;
    onChange();
  }

  /** @param {ColumnView} column @param {number} place */
  function row({ heading, example, role }, place) {
    const name = heading || t("mark-column", place + 1);
    /** @type {HTMLSelectElement} */
    const select = h(
      "select",
      {
        id: `role-${place}`,
        "aria-label": name,
        onchange: () => correct(place, { role: select.value, puzzle: "" }),
      },
      options(role ? roles : [["", t("mark-automatic")], ...roles], role?.role),
    );
    const puzzle = input({
      id: `puzzle-${place}`,
      value: role?.puzzle ?? "",
      placeholder: "3 3 8 8",
      "aria-label": t("mark-which-puzzle", name),
      onchange: () => correct(place, { role: "puzzle", puzzle: puzzle.value }),
    });
    return h(
      "li",
      {},
      h("div", {}, h("bdi", "heading", name), h("bdi", "about", example)),
      select,
      role?.role === "puzzle" && puzzle,
    );
  }

  return h("ul", "column-roles", columns.map(row));
}
