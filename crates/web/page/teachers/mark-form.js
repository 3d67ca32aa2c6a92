// How a file is to be marked: against which paper, and for what points.

import { fill, h } from "../shell/dom.js";
import { fileButton } from "../shell/files.js";
import {
  checkbox,
  field,
  labelled,
  options,
  segments,
  valuesOf,
} from "../shell/forms.js";
import { app, t, tab } from "../shell/state.js";
import { letterOf, paperChoices, paperOf, savedPaperIn } from "./papers.js";

const ENCODINGS = [
  "UTF-8",
  "GBK",
  "Big5",
  "windows-1252",
  "Shift_JIS",
  "EUC-KR",
  "UTF-16LE",
  "UTF-16BE",
];
/** The choice that stands for a saved sheet which was opened here. No code has a space. */
const OPENED = "opened file";
const TYPING_PAUSE_MS = 400;
/**
 * The form as it was left in this tab.
 * @typedef {object} Remembered
 * @property {string | null} linked the paper that a link brought
 * @property {Record<string, string>} values
 * @property {{ name: string, text: string }} [opened] a saved sheet
 * @property {number} versions
 * @property {string[]} sheets
 */

/** @param {string[]} values */
const asNamed = (values) => values.map((value) => [value, value]);

/** @param {string} label @param {string} name @param {string[][]} [choices] */
function selectField(label, name, choices = []) {
  const select = h("select", { name }, options(choices, null));
  return { select, element: labelled(label, select) };
}

/** @param {string | null} linked a paper's code @param {() => unknown} onChange */
export function settingsForm(linked, onChange) {
  /** @type {Remembered | null} */
  const last = tab.get("mark-form");
  const isForNewPaper = linked !== null && linked !== last?.linked;
  /** @type {Remembered} */
  const state =
    last && !isForNewPaper
      ? last
      : { linked, values: { paper: linked ?? "" }, versions: 0, sheets: [] };
  const paper = selectField(t("mark-set-paper"), "paper", [
    ["", t("mark-no-paper")],
    ...paperChoices(state.linked),
  ]);
  const openedOption = h(
    "option",
    { value: OPENED, hidden: !state.opened },
    state.opened?.name,
  );
  paper.select.append(openedOption);
  const version = selectField(t("mark-version"), "version");
  const sheet = selectField(t("mark-sheet"), "sheet");
  const rules = selectField(t("rules"), "rules", [
    ["", t("mark-usual-rules")],
    ...app.menu.chooser.rules.map(({ id, name }) => [id, name]),
  ]);
  const targetAt = selectField(t("mark-target-at"), "target_at", [
    ["", t("mark-target-none")],
    ["first", t("mark-target-first")],
    ["last", t("mark-target-last")],
  ]);
  const encoding = selectField(t("mark-encoding"), "encoding", [
    ["", t("mark-automatic")],
    ...asNamed(ENCODINGS),
  ]);

  /** @param {ReturnType<typeof selectField>} choice @param {string} blank @param {string[]} values */
  function fillChoices({ select, element }, blank, values) {
    fill(select, options([["", blank], ...asNamed(values)], select.value));
    element.hidden = values.length < 2;
  }

  /** @param {{ versions?: number, sheets?: string[] }} choices */
  function offer(choices) {
    Object.assign(state, choices);
    const letters = Array.from({ length: state.versions }, (_, place) =>
      letterOf(place),
    );
    fillChoices(version, t("mark-version-column"), letters);
    fillChoices(sheet, "…", state.sheets);
    tab.set("mark-form", state);
  }

  /** @param {string} name @param {string} value */
  function set(name, value) {
    const field = /** @type {HTMLInputElement | null} */ (
      element.elements.namedItem(name)
    );
    if (field?.type === "checkbox") field.checked = value !== "";
    else if (field) field.value = value;
    remember();
  }

  /** Whether anything has changed since the last time. */
  function remember() {
    const before = JSON.stringify(state.values);
    state.values = valuesOf(element);
    tab.set("mark-form", state);
    return JSON.stringify(state.values) !== before;
  }

  /** @param {File} file */
  async function openSaved(file) {
    const text = await savedPaperIn(file);
    state.opened = { name: file.name, text };
    Object.assign(openedOption, {
      hidden: false,
      textContent: file.name,
      selected: true,
    });
    offer({ versions: 0 });
    set("code", "");
    onChange();
  }

  let typing = 0;
  /** Leaving a field must not mark again: that would take away the button that is being pressed. @param {Event} event */
  function changed({ type, target }) {
    const { name, value } = /** @type {HTMLInputElement} */ (target);
    // Of the paper and the code, the one that was given last counts.
    if ((name === "paper" || name === "code") && value !== state.values[name]) {
      if (name === "paper") element.code.value = "";
      else if (value.trim()) paper.select.value = "";
      offer({ versions: 0 });
    }
    const apply = () => remember() && onChange();
    clearTimeout(typing);
    if (type === "input") typing = setTimeout(apply, TYPING_PAUSE_MS);
    else if (name) apply();
  }

  const number = (
    /** @type {string} */ label,
    /** @type {string} */ name,
    /** @type {string} */ placeholder,
  ) => field(label, { name, placeholder, inputmode: "numeric", maxlength: 12 });
  const sameness = [
    { id: "essential", name: t("mark-strict"), about: t("mark-strict-about") },
    { id: "algebraic", name: t("mark-medium"), about: t("mark-medium-about") },
    { id: "none", name: t("mark-lenient"), about: t("mark-lenient-about") },
  ];
  /** @type {HTMLFormElement} */
  const element = h(
    "form",
    {
      class: "panel",
      onchange: changed,
      oninput: changed,
      onsubmit: (event) => event.preventDefault(),
    },
    h(
      "div",
      "joined",
      paper.element,
      fileButton([t("open-saved")], ".html,.htm", openSaved),
    ),
    version.element,
    sheet.element,
    h(
      "div",
      "pair",
      number(t("mark-points"), "points", t("mark-usual-points")),
      number(t("mark-penalty"), "penalty", "0"),
    ),
    checkbox(t("mark-every"), "every", false),
    segments(t("mark-same"), "distinct", sameness, state.values.distinct),
    h(
      "details",
      {},
      h("summary", {}, t("mark-more")),
      field(t("paper-code"), { name: "code" }),
      h(
        "div",
        "pair",
        rules.element,
        field(t("target"), {
          name: "target",
          placeholder: "24",
          maxlength: 12,
        }),
      ),
      field(t("signs"), {
        name: "signs",
        placeholder: "+ − × ÷",
        maxlength: 20,
      }),
      encoding.element,
      targetAt.element,
      checkbox(t("mark-mixed-sizes"), "mixed_sizes", false),
      checkbox(t("mark-anyway"), "anyway", false),
    ),
  );
  offer({});
  for (const [name, value] of Object.entries(state.values)) set(name, value);

  /** The fields that are filled in, with the paper as a code or a saved sheet. */
  function values() {
    remember();
    const filled = Object.entries(state.values).filter(([, value]) =>
      value.trim(),
    );
    const { paper, code, ...rest } = Object.fromEntries(filled);
    const named = paper ?? code;
    return {
      ...rest,
      paper: named === OPENED ? state.opened?.text : named && paperOf(named),
    };
  }
  return { element, isForNewPaper, offer, set, values };
}
