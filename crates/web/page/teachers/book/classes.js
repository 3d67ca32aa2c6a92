// The class book's first screen, which lists the classes, and the way to each of its others.

/** @import { Visit } from "../../types.js" */
import { confirmFirst } from "../../shell/dialogs.js";
import { h, show } from "../../shell/dom.js";
import { button, field, form, link, submit } from "../../shell/forms.js";
import { messageScreen, tile } from "../../shell/home.js";
import { askToPersist } from "../../shell/persistence.js";
import { Refusal, badInput } from "../../shell/refusal.js";
import { t } from "../../shell/state.js";
import { foldedList, removedItem } from "../lists.js";
import { isOnAnotherDevice } from "../report.js";
import { classScreen } from "./class.js";
import { gridScreen } from "./grid.js";
import { NAME_CHARS, classAddress, leaveNews, namesBox } from "./common.js";
import {
  addClass,
  allClasses,
  askAbout,
  changeClass,
  emptyClass,
  eraseClass,
  hasClass,
} from "./store.js";
import { takingScreen } from "./taking.js";

/** @param {Visit} visit */
export async function bookScreen(visit) {
  const { root, name: id, query } = visit;
  if (isOnAnotherDevice()) return messageScreen(root, t("book-not-here"));
  if (!id) return listScreen(visit);
  const toList = link(t("book-classes"), "#/classes");
  if (!hasClass(id)) return messageScreen(root, t("book-no-class"), toList);
  try {
    if (query.has("marks")) await gridScreen(visit);
    else if (query.has("results")) await takingScreen(visit);
    else await classScreen(visit);
  } catch (error) {
    if (!(error instanceof Refusal) || error.reason !== "bad_input")
      throw error;
    const isWhole = String(query) === "";
    const erase = eraseButton(id, () => (location.hash = "#/classes"));
    messageScreen(root, error.message, toList, isWhole && erase);
  }
}

/** @param {string} id @param {() => unknown} onErased */
function eraseButton(id, onErased) {
  const name = allClasses().find((one) => one.id === id)?.name;
  const erase = () => (eraseClass(id), onErased());
  return button(t("book-erase"), () =>
    confirmFirst(t("book-erase-question", name), t("book-erase"), erase),
  );
}

/** @param {string} errand the query that the new class's screen is to get */
function newClassForm(errand) {
  /** @param {Record<string, string>} values */
  async function make({ name, list }) {
    if (!name.trim()) throw badInput(t("book-name-it"));
    askToPersist(true);
    const { changes, notes } = list.trim()
      ? await askAbout(emptyClass(), { type: "add_pupils", list })
      : { changes: [], notes: [] };
    const id = addClass([{ path: ["name"], value: name.trim() }, ...changes]);
    leaveNews(notes);
    location.hash = classAddress(
      id,
      errand || (changes.length ? "" : "view=pupils"),
    );
  }
  return form(
    "outcome",
    make,
    field(t("book-class-name"), {
      name: "name",
      required: true,
      maxlength: NAME_CHARS,
    }),
    namesBox(t("book-list")),
    submit(t("book-make-class")),
  );
}

/** With a paper or results in its address, it asks which class they are for. @param {Visit} visit */
function listScreen(visit) {
  const errand = String(visit.query);
  const all = allClasses();
  const classes = all.filter(({ isRemoved }) => !isRemoved);
  const redraw = () => listScreen(visit);
  const tiles = classes.map(({ id, name, pupils, papers }) => {
    const about = `${t("book-pupil-count", pupils)} · ${t("book-paper-count", papers)}`;
    return tile("people", name, about, classAddress(id, errand));
  });
  const bringBack = (/** @type {string} */ id) => {
    changeClass(id, [{ path: ["removed"], value: false }]);
    redraw();
  };
  const removed = all
    .filter(({ isRemoved }) => isRemoved)
    .map(({ id, name }) =>
      removedItem(
        h("bdi", {}, name),
        () => bringBack(id),
        eraseButton(id, redraw),
      ),
    );
  show(
    visit.root,
    "narrow book",
    h("h1", {}, t(errand && classes.length ? "book-which-class" : "book")),
    h("p", "about", t("book-about")),
    tiles.length > 0 && h("div", "modes tools-for-teachers", tiles),
    h(
      "section",
      "panel",
      h(
        "details",
        { open: !classes.length },
        h("summary", {}, t("book-new-class")),
        newClassForm(errand),
      ),
      foldedList(t("book-deleted-classes"), removed),
    ),
    !classes.length && h("p", "about", t("book-elsewhere")),
    link(t("history-file"), "#/backup", "quiet", "download"),
  );
}
