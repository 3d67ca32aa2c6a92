// A class's list: pupils join, leave, and are renamed or erased.

/** @import { Changes, Pupil } from "../../views.js" */
/** @import { Pane, Place } from "./class.js" */
import { confirmFirst, open } from "../../shell/dialogs.js";
import { h } from "../../shell/dom.js";
import { button, field, form, submit } from "../../shell/forms.js";
import { badInput } from "../../shell/refusal.js";
import { valueAt } from "../../shell/stamped.js";
import { t } from "../../shell/state.js";
import { foldedList, removedItem } from "../lists.js";
import { NAME_CHARS, leaveNews, namesBox } from "./common.js";
import { askAbout, changeClass, readClass } from "./store.js";

/** @param {Place} place @param {Changes["changes"]} changes */
function change({ id, redraw }, changes) {
  changeClass(id, changes);
  return redraw();
}

/** @param {Place} place @param {Pupil} pupil @param {boolean} value */
const setLeft = (place, pupil, value) =>
  change(place, [{ path: ["pupils", pupil.id, "left"], value }]);

/** @param {Place} place @param {Pupil} pupil @param {() => void} [onPress] */
function eraseButton(place, pupil, onPress) {
  async function erase() {
    const { changes } = await askAbout(readClass(place.id), {
      type: "erase",
      pupil: pupil.id,
    });
    await change(place, changes);
  }
  function askFirst() {
    onPress?.();
    confirmFirst(
      t("book-erase-pupil-question", pupil.name),
      t("book-erase"),
      erase,
      t("book-erase-pupil"),
    );
  }
  return button(t("book-erase"), askFirst);
}

/** @param {string} label @param {string} value @param {(name: string) => unknown} onName */
const renameForm = (label, value, onName) =>
  form(
    "joined",
    ({ name }) => onName(name),
    field(label, {
      name: "name",
      value,
      required: true,
      maxlength: NAME_CHARS,
    }),
    submit(t("book-rename"), ""),
  );

/** @param {Place} place @param {Pupil} pupil */
function editPupil(place, pupil) {
  /** @param {string} name */
  async function rename(name) {
    const { changes } = await askAbout(readClass(place.id), {
      type: "rename",
      pupil: pupil.id,
      name,
    });
    dialog.close();
    await change(place, changes);
  }
  const dialog = open(
    pupil.name,
    [
      renameForm(t("book-pupil-name"), pupil.name, rename),
      h("p", "about", t("book-past-stays")),
    ],
    (close) => [
      eraseButton(place, pupil, close),
      button(t("book-has-left"), () => (close(), setLeft(place, pupil, true))),
    ],
  );
}

/** @param {Place} place */
function settingsPanel(place) {
  /** @param {string} name */
  function rename(name) {
    if (!name.trim()) throw badInput(t("book-name-it"));
    return change(place, [{ path: ["name"], value: name.trim() }]);
  }
  function remove() {
    changeClass(place.id, [{ path: ["removed"], value: true }]);
    location.hash = "#/classes";
  }
  return h(
    "section",
    "panel",
    renameForm(
      t("book-class-name"),
      valueAt(readClass(place.id), "name"),
      rename,
    ),
    button(t("book-delete-class"), remove, { look: "quiet" }),
  );
}

/** @type {Pane} */
export async function pupilsPane(place) {
  const { pupils } = await askAbout(readClass(place.id), { type: "overview" });
  /** @param {Record<string, string>} values */
  async function add({ list }) {
    const { changes, notes } = await askAbout(readClass(place.id), {
      type: "add_pupils",
      list,
    });
    leaveNews(notes);
    await change(place, changes);
    scrollTo(0, 0);
  }
  const here = pupils
    .filter((pupil) => !pupil.has_left)
    .map((pupil) =>
      h(
        "li",
        {},
        h(
          "button",
          { type: "button", onclick: () => editPupil(place, pupil) },
          h("bdi", {}, pupil.name),
        ),
      ),
    );
  const gone = pupils
    .filter((pupil) => pupil.has_left)
    .map((pupil) =>
      removedItem(
        h("bdi", {}, pupil.name),
        () => setLeft(place, pupil, false),
        eraseButton(place, pupil),
      ),
    );
  const list = h(
    "section",
    "panel",
    h("h2", {}, t("book-pupil-count", here.length)),
    h("p", "about", t("book-tap-name")),
    h("ul", "chips", here),
    foldedList(t("book-left"), gone),
  );
  const adding = form(
    "panel",
    add,
    namesBox(t("book-newcomers")),
    submit(t("book-add")),
  );
  return [
    h(
      "div",
      "two-columns tops",
      list,
      h("div", "outcome", adding, settingsPanel(place)),
    ),
  ];
}
