// A tree of values, each a pair of the second at which it was set and the value itself. Two copies that have been
// changed apart can be merged in any order, and any number of times, with one result. A class is kept so.
// A null in the place of a branch erases it for good.

/** @typedef {{ [key: string]: any }} Tree */
/** @typedef {{ path: string[], value?: unknown }} Change with no value, only its place is made */

/** What begins the key under which a class is kept. */
export const CLASS = "class ";
export const CLASS_VERSION = 1;

/** @param {any} node @returns {node is [number, unknown]} */
const isLeaf = (node) => Array.isArray(node) && Number.isSafeInteger(node[0]);
/** @param {any} node @returns {node is Tree} */
const isBranch = (node) =>
  typeof node === "object" && node !== null && !Array.isArray(node);

/** @param {any} node */
const isErased = (node) => isLeaf(node) && node[1] === null;

/** Those that are not erased. @param {Tree} tree @returns {Tree[]} */
export const branchesOf = (tree) => Object.values(tree).filter(isBranch);

/** Everything in either, and of two values for one place, the later. @param {any} ours @param {any} theirs @returns {any} */
export function merged(ours, theirs) {
  if (isLeaf(ours) && isLeaf(theirs)) {
    const isLater =
      theirs[0] === ours[0]
        ? JSON.stringify(theirs) > JSON.stringify(ours)
        : theirs[0] > ours[0];
    return isLater ? theirs : ours;
  }
  if (isBranch(ours) && isErased(theirs)) return theirs;
  if (!isBranch(ours) || !isBranch(theirs)) return ours ?? theirs;
  const all = new Map(Object.entries(ours));
  for (const [key, node] of Object.entries(theirs))
    all.set(key, merged(all.get(key), node));
  return Object.fromEntries(all);
}

/** @param {Tree} tree @param {...string} path @returns {any} */
export const valueAt = (tree, ...path) =>
  path.reduce((node, key) => node?.[key], tree)?.[1] ?? null;

/** Makes the changes in place. @param {Tree} tree @param {Change[]} changes @returns {Change[]} those that undo them */
export function apply(tree, changes) {
  const now = Math.floor(Date.now() / 1000);
  const undoing = [];
  for (const { path, value } of changes) {
    const keys = value === undefined ? path : path.slice(0, -1);
    const branch = keys.reduce((node, key) => (node[key] ??= {}), tree);
    if (value === undefined) continue;
    const key = path[keys.length];
    const [at, before] = isLeaf(branch[key]) ? branch[key] : [0, null];
    // It must be the later one even if the other was set by a clock that is ahead.
    branch[key] = [Math.max(now, at + 1), value];
    undoing.unshift({ path, value: before });
  }
  return undoing;
}
