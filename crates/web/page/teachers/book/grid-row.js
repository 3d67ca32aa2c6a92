// One pupil's line of the grid.

/** @import { GridQuestion, GridRow } from "../../views.js" */
import { h, setText } from "../../shell/dom.js";
import { t } from "../../shell/state.js";
import { letterOf } from "../papers.js";

/** @param {number | null} ways */
function lookOf(ways) {
  if (ways === null) return ["untried", "–"];
  return ways ? ["hit", ways > 1 ? `✓${ways}` : "✓"] : ["miss", "✗"];
}

/**
 * @param {GridQuestion[][]} versions
 * @param {object} on
 * @param {(number: number) => void} on.cell
 * @param {() => void} on.away
 * @param {() => void} on.version
 * @param {() => void} on.name
 */
export function rowElement(versions, on) {
  // The line takes the keys, so Tab need not go through every cell.
  const tap = (/** @type {string} */ look, /** @type {() => void} */ onclick) =>
    h("button", { type: "button", class: look, tabindex: -1, onclick });
  const [name, away, version] = [
    tap("pupil", on.name),
    tap("away-switch", on.away),
    tap("version", on.version),
  ];
  const signs = versions[0].map(() => h("b"));
  const cells = signs.map((sign, place) => {
    const cell = tap("", () => on.cell(place + 1));
    cell.append(h("small", {}, place + 1), sign);
    return cell;
  });
  const [marks, why, points] = [
    h("div", "cells", cells),
    h("p", "why"),
    h("span", "earned"),
  ];
  const element = h(
    "li",
    { tabindex: -1 },
    h("div", "whose", name, versions.length > 1 && version, points, away),
    marks,
    why,
  );

  /** @param {GridRow} row */
  function paint(row) {
    setText(name, row.pupil.name);
    setText(version, letterOf(row.version));
    version.title = t("mark-version");
    setText(away, t(row.away ? "book-here" : "book-absent"));
    setText(points, row.away ? "" : t("book-points", row.points));
    setText(why, t(row.away === "absent" ? "book-was-absent" : "book-not-set"));
    [marks.hidden, why.hidden] = [!!row.away, !row.away];
    row.ways.forEach((ways, place) => {
      const [look, sign] = lookOf(ways);
      const { puzzle } = versions[row.version][place];
      if (cells[place].title !== puzzle) cells[place].title = puzzle;
      if (cells[place].className !== look) cells[place].className = look;
      setText(signs[place], sign);
    });
  }

  return { element, paint };
}
