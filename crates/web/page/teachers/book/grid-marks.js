// The marks of one paper as they are entered. Each is stored at once, and can be undone.

/** @import { Change } from "../../shell/stamped.js" */
/** @import { Away, GridRow, GridView } from "../../views.js" */
import { valueAt } from "../../shell/stamped.js";
import { askAbout, changeClass, readClass, withOnly } from "./store.js";

/** @typedef {ReturnType<typeof createMarks>} Marks */

/** Points are counted again when the keys pause. */
const PAUSE_MS = 120;
/** A tap goes no higher. More can be typed in and judged. */
const MOST_WAYS_TAPPED = 9;

/** @param {string} id the class's @param {string} paper @param {GridView} view @param {(row: GridRow) => void} onChange @param {AbortSignal} signal */
export function createMarks(id, paper, view, onChange, signal) {
  /** @type {{ row: GridRow, before: GridRow, undoing: Change[] }[]} */
  const done = [];
  /** The marks that cells were turned from, so that turning one back keeps a file's points. @type {Map<string, unknown>} */
  const turnedFrom = new Map();
  let edits = 0;
  let pause = 0;
  signal.addEventListener("abort", () => clearTimeout(pause));

  /** Takes the points, and whatever another tab has entered, from what is stored. */
  async function refresh() {
    const asked = ++edits;
    const { rows } = await askAbout(withOnly(id, paper), {
      type: "grid",
      paper,
    });
    if (asked !== edits) return;
    const fresh = new Map(rows.map((row) => [row.pupil.id, row]));
    for (const row of view.rows)
      onChange(Object.assign(row, fresh.get(row.pupil.id)));
  }

  /** @param {GridRow} row @param {Partial<GridRow>} values */
  function showChanged(row, values) {
    edits++;
    onChange(Object.assign(row, values));
    clearTimeout(pause);
    pause = setTimeout(refresh, PAUSE_MS);
  }

  /**
   * A pupil whose marks are changed was there, unless `values` say otherwise.
   * @param {GridRow} row @param {Partial<GridRow>} values @param {Change[]} changes with their paths from the row
   */
  function edit(row, values, changes) {
    const { away = null } = values;
    const inRow = (/** @type {Change} */ { path, value }) => ({
      path: ["papers", paper, "rows", row.pupil.id, ...path],
      value,
    });
    const isMoved = away !== row.away;
    const moves = (/** @type {Away | null} */ value) =>
      isMoved ? [inRow({ path: ["away"], value })] : [];
    const undoing = changeClass(id, [...changes.map(inRow), ...moves(away)]);
    // A pupil who was not set the paper may have had no row, and a row once made stays.
    done.push({
      row,
      before: { ...row },
      undoing: [...undoing, ...moves(row.away)],
    });
    showChanged(row, { ...values, away });
  }

  /** @param {GridRow} row @param {number} number @param {number} ways @param {unknown} [mark] as it is stored */
  function setWays(row, number, ways, mark = ways) {
    const all = row.ways.map((own, place) =>
      place + 1 === number ? ways : own,
    );
    edit(row, { ways: all }, [
      { path: ["marks", String(number)], value: mark },
    ]);
  }

  return {
    refresh,
    setWays,
    canUndo: () => done.length > 0,

    /** Right becomes a miss, and then two solutions, three and so on if they score, and then right again. @param {GridRow} row @param {number} number */
    turn(row, number) {
      const most = Math.min(
        view.versions[row.version][number - 1].ways,
        MOST_WAYS_TAPPED,
      );
      const ways = row.ways[number - 1] ?? 1;
      const more = Math.max(2, ways + 1);
      const next = ways === 1 ? 0 : more <= most ? more : 1;
      const cell = [
        "papers",
        paper,
        "rows",
        row.pupil.id,
        "marks",
        String(number),
      ];
      turnedFrom.set(
        `${cell} ${row.ways[number - 1]}`,
        valueAt(readClass(id), ...cell),
      );
      setWays(row, number, next, turnedFrom.get(`${cell} ${next}`) ?? next);
    },

    /** @param {GridRow} row */
    switchAway: (row) => edit(row, { away: row.away ? null : "absent" }, []),
    /** @param {GridRow} row */
    excuse: (row) => edit(row, { away: "not_set" }, []),

    /** @param {GridRow} row */
    nextVersion(row) {
      const version = (row.version + 1) % view.versions.length;
      edit(row, { version }, [{ path: ["version"], value: version }]);
    },

    /** @returns {GridRow | undefined} whose mark it was */
    undo() {
      const last = done.pop();
      if (!last) return;
      changeClass(id, last.undoing);
      showChanged(last.row, last.before);
      return last.row;
    },
  };
}
