// Line drawings on a 24 × 24 grid.

import { h, svg } from "./dom.js";

const RING = "M12 3a9 9 0 1 0 0 18 9 9 0 0 0 0-18";

/** @type {Record<string, string>} */
const PATHS = {
  "+": "M12 5v14M5 12h14",
  "-": "M5 12h14",
  "*": "M6.5 6.5l11 11M17.5 6.5l-11 11",
  "/": "M5 12h14M12 5.6v.8M12 17.6v.8",
  "^": "M4 11l8 9M12 11l-8 9M15.5 4h5v5h-5z",
  sqrt: "M3 13l2.5-1.5L9 20l5-15h7",
  "!": "M12 4v10M12 19.2v.8",
  nearest:
    "M12 3v4M12 17v4M3 12h4M17 12h4M12 6a6 6 0 1 0 0 12 6 6 0 0 0 0-12M13.5 10.5h.01",
  "(": "M14 4c-5 4-5 12 0 16",
  ")": "M10 4c5 4 5 12 0 16",
  classic:
    "M10 4h8a2 2 0 0 1 2 2v12a2 2 0 0 1-2 2h-8a2 2 0 0 1-2-2V6a2 2 0 0 1 2-2M4.5 7v10M14 9l2 3-2 3-2-3z",
  practice: `${RING}M12 7.5a4.5 4.5 0 1 0 0 9 4.5 4.5 0 0 0 0-9M12 12h.01`,
  sprint: "M13 3L5 14h6l-1 7 9-11h-6z",
  daily:
    "M6 5h12a2 2 0 0 1 2 2v11a2 2 0 0 1-2 2H6a2 2 0 0 1-2-2V7a2 2 0 0 1 2-2M4 10h16M8 3v4M16 3v4M9.5 15l2 2 3-3.5",
  learn:
    "M12 6.5C10 5 7 4.5 3.5 5v13c3.5-.5 6.5 0 8.5 1.5 2-1.5 5-2 8.5-1.5V5C17 4.5 14 5 12 6.5zM12 6.5v13",
  star: "M12 3.5l2.6 5.4 5.9.8-4.3 4.1 1 5.9-5.2-2.8-5.2 2.8 1-5.9L3.5 9.7l5.9-.8z",
  undo: "M9 5L4 10l5 5M4 10h11a5 5 0 0 1 0 10h-4",
  restart: "M20 4v5h-5M19.5 9A8 8 0 1 0 20 13",
  hint: "M9.5 17c0-3-3.5-3.5-3.5-8a6 6 0 0 1 12 0c0 4.5-3.5 5-3.5 8zM10 21h4",
  type: "M4 6h16a1 1 0 0 1 1 1v10a1 1 0 0 1-1 1H4a1 1 0 0 1-1-1V7a1 1 0 0 1 1-1M7.5 10h.01M12 10h.01M16.5 10h.01M8 14.5h8",
  skip: "M6 6l9 6-9 6zM19 6v12",
  "show-me":
    "M2.5 12C7 4.5 17 4.5 21.5 12 17 19.5 7 19.5 2.5 12M12 9a3 3 0 1 0 0 6 3 3 0 0 0 0-6",
  turn: "M8 20V4M4 8l4-4 4 4M16 4v16M12 16l4 4 4-4",
  share: "M12 15V3M8 7l4-4 4 4M7 11H5v9h14v-9h-2",
  download: "M12 4v11M7.5 11l4.5 4.5 4.5-4.5M5 20h14",
  yes: "M5 12.5l4.5 4.5L19 7.5",
  no: `${RING}M5.7 5.7l12.6 12.6`,
  help: `${RING}M9.5 9.5a2.5 2.5 0 1 1 3.7 2.2c-.8.5-1.2 1-1.2 1.8M12 17h.01`,
  play: "M8 5l11 7-11 7z",
  sound:
    "M4 9.5v5h3.5L12 19V5L7.5 9.5zM16 9a4.5 4.5 0 0 1 0 6M18.5 6a8.5 8.5 0 0 1 0 12",
  theme: "M20 14.5A8.5 8.5 0 1 1 9.5 4 7 7 0 0 0 20 14.5",
  solver: "M10.5 4a6.5 6.5 0 1 0 0 13 6.5 6.5 0 0 0 0-13M15.5 15.5L20 20",
  history: "M5 20v-7M12 20V4M19 20V9",
  worksheet:
    "M7 3h7l5 5v11a2 2 0 0 1-2 2H7a2 2 0 0 1-2-2V5a2 2 0 0 1 2-2M9 12h6M9 16h6",
  cup: "M7 4h10v6a5 5 0 0 1-10 0zM7 6H3.5c0 3.5 1 5 3.7 5.3M17 6h3.5c0 3.5-1 5-3.7 5.3M12 15v5M8 20h8",
  people:
    "M9 4.5a3.5 3.5 0 1 0 0 7 3.5 3.5 0 0 0 0-7M3 20a6 5.5 0 0 1 12 0M16 5a3.5 3.5 0 0 1 0 6.2M18 15c2 1 3 2.7 3 5",
  qr: "M4 4h6v6H4zM14 4h6v6h-6zM4 14h6v6H4zM14 14h2v2h-2zM20 14v.01M14 20v.01M18 20h2v-2",
  person: "M12 4a4 4 0 1 0 0 8 4 4 0 0 0 0-8M4.5 21a7.5 6.5 0 0 1 15 0",
  pause: "M8.5 5v14M15.5 5v14",
  flag: "M6 21V4M6 5h12l-3 4 3 4H6",
  projector: "M3 4h18M5 4v11h14V4M12 15v3M8 21l4-3 4 3",
  unlock: "M6 11h12v9H6zM8.5 11V7.5a3.5 3.5 0 0 1 6.6-1.6",
  lock: "M6 11h12v9H6zM8.5 11V7.5a3.5 3.5 0 0 1 7 0V11",
};

/** @param {string} name */
export function icon(name) {
  return svg(
    "svg",
    { class: "icon", viewBox: "0 0 24 24", "aria-hidden": "true" },
    svg("path", { d: PATHS[name] }),
  );
}

/** A screen's heading, beside its badge. @param {string} sign @param {string | undefined} title */
export const titled = (sign, title) =>
  h(
    "div",
    "titled",
    h("span", `badge ${sign}`, icon(sign)),
    h("h1", {}, title),
  );
