// Putting a marked file or a race into a class's book, and saying whose its strange names are.

/** @import { Visit } from "../../types.js" */
/** @import { MatchView, OtherName, Owner } from "../../views.js" */
import { h, show } from "../../shell/dom.js";
import {
  button,
  checkbox,
  field,
  form,
  link,
  options,
  submit,
} from "../../shell/forms.js";
import { valueAt } from "../../shell/stamped.js";
import { app, dateOf, t, tab } from "../../shell/state.js";
import { foldedList } from "../lists.js";
import { classAddress, dateField, leaveNews, takeNews } from "./common.js";
import { askAbout, changeClass, readClass } from "./store.js";

/** @param {OtherName} other @param {MatchView["pupils"]} pupils */
function ownerChoice({ name, owner, place }, pupils) {
  /** @type {[Owner, string][]} */
  const owners = [
    ["newcomer", t("book-newcomer")],
    ["nobody", t("book-nobody")],
  ];
  for (const { id, name } of pupils) owners.push([{ pupil: id }, name]);
  const choices = owners.map(([one, label]) => [JSON.stringify(one), label]);
  return h(
    "li",
    {},
    h("bdi", {}, name || "–"),
    h(
      "select",
      { name: `owner ${place}`, required: true, "aria-label": name || "–" },
      options([["", "…"], ...choices], JSON.stringify(owner)),
    ),
  );
}

/** @param {HTMLElement} list @param {Owner} owner @param {string} label */
const restButton = (list, owner, label) =>
  button(label, () => {
    for (const select of list.querySelectorAll("select"))
      select.value ||= JSON.stringify(owner);
  });

/** @param {Visit} visit */
export async function takingScreen({ root, name: id, signal }) {
  const { title, content: results } = tab.get("results", {});
  // They have been put in already, and this is Back or a reload.
  if (!results) return location.replace(classAddress(id));
  const view = await askAbout(readClass(id), { type: "match", results });
  if (signal.aborted) return;
  /** @param {boolean} isRemembered */
  const choices = (isRemembered) =>
    view.names
      .filter((other) => other.is_remembered === isRemembered)
      .map((other) => ownerChoice(other, view.pupils));
  const asked = h("ul", "items", choices(false));

  /** @param {Record<string, string>} values */
  async function take(values) {
    const taking = {
      title: values.title.trim() || title,
      date: values.date,
      is_another: "another" in values,
      owners: view.names.map(
        ({ place }) =>
          /** @type {[number, Owner]} */ ([
            place,
            JSON.parse(values[`owner ${place}`]),
          ]),
      ),
    };
    const { changes, notes } = await askAbout(readClass(id), {
      type: "take",
      results,
      taking,
    });
    changeClass(id, changes);
    tab.set("results", null);
    leaveNews(notes);
    location.replace(classAddress(id));
  }

  const undecided = view.names.filter(({ owner }) => !owner).length;
  show(
    root,
    "narrow book",
    takeNews(),
    form(
      "panel",
      take,
      h("h1", {}, h("bdi", {}, valueAt(readClass(id), "name"))),
      h(
        "div",
        "choices",
        field(t("book-title"), {
          name: "title",
          value: title,
          maxlength: app.menu.sheet.title_chars,
        }),
        dateField(t("book-date"), "date", view.date ?? dateOf(new Date())),
      ),
      view.earlier && [
        h("p", "panel caution", view.earlier, " ", t("book-replaces")),
        checkbox(t("book-keep-both"), "another", false),
      ],
      h("p", {}, t("book-matched", view.matched)),
      asked.children.length > 0 && [
        h("h2", {}, t("book-whose")),
        h("p", "about", t("book-whose-about")),
        asked,
      ],
      undecided > 1 &&
        h(
          "div",
          "actions",
          restButton(asked, "newcomer", t("book-rest-new")),
          restButton(asked, "nobody", t("book-rest-out")),
        ),
      foldedList(t("book-remembered"), choices(true)),
      submit(t("put-in-book"), "primary big"),
    ),
    link(t("book-another-class"), "#/classes?results", "quiet"),
  );
}
