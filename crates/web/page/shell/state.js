// What every screen shares: the words, and what the browser remembers.

/** @import { ServerFacts } from "../types.js" */
/** @import { menu as Menu } from "../views.js" */

/**
 * A browser may forbid storage, or have no room. Then things are remembered until the page is left.
 * @param {() => Storage} storage
 */
function memory(storage) {
  /** @type {Map<string, string>} */
  const unsaved = new Map();
  function keys() {
    const all = new Set(unsaved.keys());
    try {
      for (const key of Object.keys(storage()))
        if (key.startsWith("make24.")) all.add(key.slice("make24.".length));
    } catch {
      // Storage is forbidden.
    }
    return [...all];
  }
  return {
    /**
     * What is not there, is damaged, or is not of the same kind as `usual`, gives `usual`.
     * @param {string} key
     * @param {unknown} [usual]
     * @returns {any}
     */
    get(key, usual = null) {
      try {
        const value = JSON.parse(
          unsaved.get(key) ?? storage().getItem(`make24.${key}`) ?? "null",
        );
        return usual === null || value?.constructor === usual?.constructor
          ? value
          : usual;
      } catch {
        return usual;
      }
    },
    /** @param {string} key @param {unknown} value @returns {unknown} the error, if it will not outlast the page */
    set(key, value) {
      try {
        if (value === null) storage().removeItem(`make24.${key}`);
        else storage().setItem(`make24.${key}`, JSON.stringify(value));
        unsaved.delete(key);
        return null;
      } catch (error) {
        unsaved.set(key, JSON.stringify(value));
        return error;
      }
    },
    keys,
    /** The objects whose keys begin so. @param {string} start @returns {any[]} */
    all(start) {
      const found = keys().filter((key) => key.startsWith(start));
      return found.map((key) => this.get(key, {}));
    },
  };
}

/** For this device. */
export const kept = memory(() => localStorage);
/** For this tab. */
export const tab = memory(() => sessionStorage);

export const app = {
  /** @type {string} */
  lang: /^zh/i.test(kept.get("lang", navigator.language)) ? "zh" : "en",
  menu: /** @type {Menu} */ ({ words: {} }),
  /** Null where the game runs in the browser alone. @type {ServerFacts | null} */
  server: null,
};

/** Everyone who has been given a name here, or has come in a file. @returns {string[]} */
export const namedPlayers = () => [
  ...new Set([app.menu.default_player, ...kept.get("players", []).map(String)]),
];

/** The key under which a player's old name leads to the new one. */
export const RENAMED = "renamed to";

/** What a player is called now, who may have been renamed. Null for one who has been removed. @param {string} name */
export function presentName(name) {
  const present = ownOf(name).get(RENAMED, "") || name;
  return namedPlayers().includes(present) ? present : null;
}

/**
 * Who is playing. A tab begins with whoever was last chosen, and then keeps its own, so that two children can
 * share a device. It follows a player who is renamed in another tab, and leaves one who is removed.
 * @returns {string}
 */
export function player() {
  const usual = app.menu.default_player;
  if (!usual) return "";
  const held = tab.get("player", "");
  const chosen = held || kept.get("player", "") || usual;
  const name = presentName(chosen) ?? usual;
  if (name !== held) tab.set("player", name);
  return name;
}

/** What this device keeps for one player. No name holds a line break. @param {string} name */
export function ownOf(name) {
  const ending = `\n${name}`;
  return {
    /** @param {string} key @param {unknown} [usual] */
    get: (key, usual) => kept.get(key + ending, usual),
    /** @param {string} key @param {unknown} value */
    set: (key, value) => kept.set(key + ending, value),
    keys: () =>
      kept
        .keys()
        .filter((key) => key.endsWith(ending))
        .map((key) => key.slice(0, -ending.length)),
  };
}

/** For whoever is playing. */
export const own = {
  /** @param {string} key @param {unknown} [usual] */
  get: (key, usual) => ownOf(player()).get(key, usual),
  /** @param {string} key @param {unknown} value */
  set: (key, value) => ownOf(player()).set(key, value),
};

/** The player's own date, as 2026-03-14. @param {Date} now */
export const dateOf = (now) =>
  [now.getFullYear(), now.getMonth() + 1, now.getDate()]
    .map((part) => String(part).padStart(2, "0"))
    .join("-");

/**
 * The catalogue's message `page-ID`.
 * @param {string} id
 * @param {string | number} [it]
 */
export function t(id, it = "") {
  return (app.menu.words[id] ?? id).replace("{it}", () => String(it));
}

/** A date with its time of day, in the page's language. @param {number | string} time */
export const when = (time) =>
  new Date(time).toLocaleString(app.lang, {
    dateStyle: "medium",
    timeStyle: "short",
  });

/** The races that this device has opened, latest first. @returns {{ code: string, secret: string, at: number }[]} */
export function hosted() {
  return kept.get("hosted", []);
}
