// The papers that this device has made. Each is kept under its own key, so that two tabs lose none.

/** @import { PaperView } from "../views.js" */
import { WORTH_A_COPY, noteWork } from "../shell/persistence.js";
import { kept, when } from "../shell/state.js";

/** @typedef {{ class: string, pupils: string[] }} Group those for whom a sheet was made */
/**
 * Those that an earlier release kept have no `tag` and no `about`.
 * @typedef {{ title: string, code: string, saved: string, at: number, tag?: string, about?: string, group?: Group, deleted?: boolean }} PastPaper
 */

const PAPER = "paper ";
/** A saved sheet has its paper at the top, and the rest need not be read. */
const SAVED_PART_BYTES = 1_000_000;

/** Latest first. @returns {PastPaper[]} */
const allPapers = () =>
  kept
    .all(PAPER)
    .filter((paper) => typeof paper.saved === "string")
    .sort((one, other) => other.at - one.at);

export const pastPapers = () => allPapers().filter(({ deleted }) => !deleted);
export const deletedPapers = () => allPapers().filter(({ deleted }) => deleted);

/** @param {PaperView} paper @param {Group} [group] @returns {boolean} whether it will outlast the page */
export function keepPaper({ title, code, saved, tag, about }, group) {
  if (!kept.get(PAPER + code)) noteWork(WORTH_A_COPY);
  const before = { at: Date.now(), group, ...kept.get(PAPER + code, {}) };
  return !kept.set(PAPER + code, { ...before, title, code, saved, tag, about });
}

/** @param {string} code @param {boolean} deleted */
export const setDeleted = (code, deleted) =>
  kept.set(PAPER + code, { ...kept.get(PAPER + code, {}), deleted });

/** By its code, or by the tag that its sheets have. @param {string} name @returns {Partial<PastPaper>} */
function find(name) {
  const tag = name
    .normalize("NFKC")
    .trim()
    .toUpperCase()
    .replace(/O/g, "0")
    .replace(/[IL]/g, "1");
  return (
    allPapers().find((paper) => paper.code === name || paper.tag === tag) ?? {}
  );
}

/** What best brings a paper back: as it was saved, if this device has it. @param {string} name */
export const paperOf = (name) => find(name).saved ?? name;

/** @param {string} name */
export const groupOf = (name) => find(name).group;

/** Each one's code and name, for a list to choose from. @param {string | null} [linked] a code that must be among them */
export function paperChoices(linked) {
  const choices = pastPapers().map(({ code, title, tag, at }) => [
    code,
    [title, tag, when(at)].filter(Boolean).join(" · "),
  ]);
  const isMissing = linked && !choices.some(([code]) => code === linked);
  return isMissing ? [[linked, linked], ...choices] : choices;
}

/** @param {number} version */
export const letterOf = (version) =>
  String.fromCharCode("A".charCodeAt(0) + version);

/** @param {File} file */
export const savedPaperIn = (file) => file.slice(0, SAVED_PART_BYTES).text();
