// A game on one screen, which is saved on the device at every step. A family's and a class's each have a slot.

/** @import { TableForm, TableView, TableWish } from "../views.js" */
import { ask } from "../shell/ask.js";
import { keepRecords, warnOfStorage } from "../shell/records.js";
import { dateOf, kept, presentName } from "../shell/state.js";
import { TEACHER } from "../shell/working.js";

/** @typedef {"together" | "final"} Slot */

/** Wishes are sent in order, each once the one before it is saved. @type {Promise<unknown>} */
let lastWish = Promise.resolve();
/** A game that has just been dealt does not begin with a pause. */
let isJustStarted = false;

/** @param {Slot} slot */
export function savedTable(slot) {
  const [key, leftKey] = [`table ${slot}`, `table ${slot} left`];

  /**
   * @param {TableWish} wish
   * @param {{ now?: number, players?: (string | null)[], stop?: AbortSignal }} [options]
   * @returns {Promise<TableView>}
   */
  function play(wish, { now = Date.now(), stop, ...fresh } = {}) {
    const reply = lastWish.then(async () => {
      // Read each time, as another tab may have played on.
      const { saved = null, players = [] } = { ...kept.get(key, {}), ...fresh };
      const today = dateOf(new Date());
      const played = await ask(
        {
          type: "table",
          now,
          today,
          saved,
          players: players.map(
            (/** @type {string | null} */ name) => name && presentName(name),
          ),
          wish,
        },
        { ...TEACHER, stop },
      );
      if (played.records.length) keepRecords(played.records);
      const error = kept.set(key, { saved: played.saved, players });
      if (error) warnOfStorage(error);
      return played.table;
    });
    lastWish = reply.catch(() => {});
    return reply;
  }

  return {
    play,
    exists: () => Boolean(kept.get(key, {}).saved),
    /** @param {TableForm} form @param {(string | null)[]} players @param {AbortSignal} stop */
    async start(form, players, stop) {
      await play({ type: "start", form }, { players, stop });
      isJustStarted = true;
    },
    /** A page that is closing cannot wait for a reply, so the pause is made on coming back, as of now. */
    leave: () => kept.set(leftKey, Date.now()),
    arrive() {
      const isNew = isJustStarted;
      isJustStarted = false;
      return isNew
        ? play({ type: "look" })
        : play({ type: "pause" }, { now: kept.get(leftKey, 0) });
    },
  };
}
