// The classes that this device keeps. Each change is stored as it is made, into whatever another tab has left there.

/** @import { Change, Tree } from "../../shell/stamped.js" */
/** @import { ClassViewOf } from "../../types.js" */
/** @import { ClassQuestion } from "../../views.js" */
import { ask } from "../../shell/ask.js";
import { toast } from "../../shell/dom.js";
import { WORTH_A_COPY, noteWork } from "../../shell/persistence.js";
import { badInput } from "../../shell/refusal.js";
import {
  CLASS,
  CLASS_VERSION,
  apply,
  branchesOf,
  valueAt,
} from "../../shell/stamped.js";
import { app, kept, t } from "../../shell/state.js";
import { TEACHER } from "../../shell/working.js";

const WARNING_MS = 9000;

/** @returns {Tree} */
export const emptyClass = () => ({ version: CLASS_VERSION });

/** @param {string} id @returns {Tree} */
export const readClass = (id) => kept.get(CLASS + id, {});

/** @param {string} id */
export const hasClass = (id) => kept.keys().includes(CLASS + id);

/** In the order of their names. */
export function allClasses() {
  const keys = kept.keys().filter((key) => key.startsWith(CLASS));
  const classes = keys.map((key) => {
    const tree = kept.get(key, {});
    /** @param {string} part @param {string} flag */
    const countWithout = (part, flag) =>
      branchesOf(tree[part] ?? {}).filter((one) => !valueAt(one, flag)).length;
    return {
      id: key.slice(CLASS.length),
      name: String(valueAt(tree, "name") ?? "?"),
      isRemoved: valueAt(tree, "removed") === true,
      pupils: countWithout("pupils", "left"),
      papers: countWithout("papers", "removed"),
    };
  });
  const { compare } = new Intl.Collator(app.lang, { numeric: true });
  return classes.sort((one, other) => compare(one.name, other.name));
}

/** @param {string} id @param {Tree} tree */
function keep(id, tree) {
  if (kept.set(CLASS + id, tree)) toast(t("book-not-kept"), WARNING_MS);
  noteWork(WORTH_A_COPY);
}

/** @param {Change[]} changes @returns {string} its id */
export function addClass(changes) {
  const numbers = [...crypto.getRandomValues(new Uint32Array(2))];
  const id = numbers.map((number) => number.toString(36)).join("");
  const tree = emptyClass();
  apply(tree, changes);
  keep(id, tree);
  return id;
}

/** @param {string} id @param {Change[]} changes @returns {Change[]} those that undo them */
export function changeClass(id, changes) {
  const tree = readClass(id);
  // Another tab may have erased it, or a newer page may have taken it over.
  if (tree.version !== CLASS_VERSION) throw badInput(t("book-no-class"));
  const undoing = apply(tree, changes);
  keep(id, tree);
  return undoing;
}

/** @param {string} id */
export const eraseClass = (id) => kept.set(CLASS + id, null);

/** @param {string} id @param {() => unknown} onChange in another tab @param {AbortSignal} signal */
export function watchClass(id, onChange, signal) {
  const isIt = (/** @type {StorageEvent} */ { key }) =>
    key?.endsWith(CLASS + id);
  addEventListener("storage", (event) => isIt(event) && onChange(), { signal });
}

/**
 * @template {ClassQuestion} Q
 * @param {Tree} tree
 * @param {Q} question
 * @returns {Promise<ClassViewOf[Q["type"]]>}
 */
export const askAbout = (tree, question) =>
  ask({ type: "class", class: JSON.stringify(tree), question }, TEACHER);

/** A class with only one of its papers, which is quicker to send after each key. @param {string} id @param {string} paper */
export function withOnly(id, paper) {
  const tree = readClass(id);
  return { ...tree, papers: { [paper]: tree.papers?.[paper] } };
}
