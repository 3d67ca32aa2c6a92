// Lists whose items can be deleted and brought back.

/** @import { Child } from "../shell/dom.js" */
import { h } from "../shell/dom.js";
import { button, iconButton } from "../shell/forms.js";
import { settle } from "../shell/settle.js";
import { t } from "../shell/state.js";

/** A fold, unless it would be empty. @param {string} title @param {Child[]} items */
export const foldedList = (title, items) =>
  items.length > 0 &&
  h(
    "details",
    {},
    h("summary", {}, `${title} (${items.length})`),
    h("ul", "items", items),
  );

/** The next item moves up under the finger, so a second tap must not count. @param {() => unknown} move */
const once = (move) => () => (settle(), move());

/** @param {() => unknown} remove */
export const deleteButton = (remove) =>
  iconButton(t("delete"), "*", once(remove));

/** @param {Child | Child[]} name @param {() => unknown} bringBack @param {Child} [more] */
export const removedItem = (name, bringBack, more) =>
  h(
    "li",
    {},
    h("div", {}, name),
    button(t("bring-back"), once(bringBack)),
    more,
  );
