// Where the answers to be marked come from.

import { fill, h } from "../shell/dom.js";
import { fileButton } from "../shell/files.js";
import { button } from "../shell/forms.js";
import { icon } from "../shell/icons.js";
import { t } from "../shell/state.js";

const TABLES = ".xlsx,.xls,.ods,.csv,.tsv,.txt,.md,.json,.jsonl";

/**
 * Takes a file that is chosen or dropped anywhere on the page, or cells that are pasted.
 * @param {(file: Blob, name: string) => unknown} take
 * @param {() => unknown} clear
 * @param {AbortSignal} signal
 */
export function sourcePanel(take, clear, signal) {
  const cells = h("textarea", {
    rows: 3,
    spellcheck: "false",
    wrap: "off",
    placeholder: t("mark-paste"),
    "aria-label": t("mark-paste"),
  });
  const takeCells = () =>
    cells.value.trim() && take(new Blob([cells.value]), t("mark-pasted"));
  cells.addEventListener("paste", () => {
    // A paste is a whole table, so it replaces the last.
    cells.value = "";
    setTimeout(takeCells);
  });
  const putAway = button(t("mark-clear"), () => {
    cells.value = "";
    clear();
  });
  const taken = h("p", { class: "taken", role: "status" });
  const zone = h(
    "div",
    "drop",
    h("p", "lead", t("mark-drop")),
    fileButton([icon("worksheet"), t("mark-choose")], TABLES, (file) =>
      take(file, file.name),
    ),
    taken,
    putAway,
  );
  /** @param {DragEvent} event */
  function onDrag(event) {
    if (!event.dataTransfer?.types.includes("Files")) return;
    event.preventDefault();
    zone.classList.toggle("over", event.type === "dragover");
    const [file] = event.type === "drop" ? event.dataTransfer.files : [];
    if (file) take(file, file.name);
  }
  for (const type of /** @type {const} */ (["dragover", "dragleave", "drop"]))
    addEventListener(type, onDrag, { signal });
  const element = h(
    "section",
    "panel",
    h("h1", {}, t("mark")),
    h("p", "about", t("mark-about")),
    zone,
    cells,
    button(t("mark-cells"), takeCells),
  );
  /** @param {string | undefined} name @param {boolean} isKept */
  function showFile(name, isKept) {
    fill(taken, name, !isKept && ` · ${t("mark-too-large-to-keep")}`);
    putAway.hidden = !name;
  }
  return { element, showFile };
}
