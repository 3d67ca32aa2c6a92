// A class's papers, the way to enter another, and who needs help.

/** @import { ClassView, GroupView, SittingView } from "../../views.js" */
/** @import { Pane, Place } from "./class.js" */
import { open } from "../../shell/dialogs.js";
import { h } from "../../shell/dom.js";
import {
  button,
  field,
  form,
  labelled,
  link,
  options,
  submit,
} from "../../shell/forms.js";
import { badInput } from "../../shell/refusal.js";

import { dateOf, t, tab } from "../../shell/state.js";
import { deleteButton, foldedList, removedItem } from "../lists.js";
import { groupOf, paperChoices, paperOf } from "../papers.js";
import { classAddress, dateField } from "./common.js";
import { askAbout, changeClass, readClass } from "./store.js";

/** @param {Place} place */
function entryForm({ id, query }) {
  const linked = query.get("paper");
  const [past, today] = [paperChoices(), dateOf(new Date())];
  const isListed = past.some(([code]) => code === linked);

  /** @param {Record<string, string>} values */
  async function begin(values, is_another = false) {
    const { paper, code } = values;
    // The page may have been open since yesterday.
    const date = values.date === today ? dateOf(new Date()) : values.date;
    const chosen = code.trim() || paper;
    if (!chosen) throw badInput(t("book-choose-paper"));
    const group = groupOf(chosen);
    const only = group?.class === id ? group.pupils : null;
    const begun = await askAbout(readClass(id), {
      type: "begin",
      sheet: paperOf(chosen),
      date,
      only,
      is_another,
    });
    changeClass(id, begun.changes);
    const grid = classAddress(id, `marks=${begun.paper}`);
    if (!begun.notes.length) return void (location.hash = grid);
    open(
      begun.notes[0],
      [],
      () => [
        button(t("book-keep-both"), () => begin(values, true)),
        link(t("book-see-marks"), grid, "primary"),
      ],
      t("cancel"),
    );
  }

  const code = field(t("paper-code"), {
    name: "code",
    value: isListed ? "" : linked,
  });
  return form(
    "panel",
    begin,
    h("h2", {}, t("book-enter")),
    h("p", "about", t("book-enter-about")),
    past.length > 0 &&
      labelled(
        t("mark-set-paper"),
        h("select", { name: "paper" }, options(past, linked)),
      ),
    past.length > 0
      ? h(
          "details",
          { open: !!linked && !isListed },
          h("summary", {}, t("book-other-paper")),
          code,
        )
      : code,
    h(
      "div",
      "joined",
      dateField(t("book-date"), "date", today),
      submit(t("enter-marks")),
    ),
    h(
      "div",
      "actions",
      link(t("book-set-paper"), "#/worksheet", "quiet", "worksheet"),
      link(t("book-mark-file"), "#/mark", "quiet", "yes"),
    ),
  );
}

/** @param {Place} place @param {SittingView[]} papers */
function paperList({ id, redraw }, papers) {
  /** @param {SittingView} paper @param {boolean} value */
  const remove = (paper, value) => () => {
    changeClass(id, [{ path: ["papers", paper.id, "removed"], value }]);

    return redraw();
  };
  const named = (/** @type {SittingView} */ { title, about }) => [
    h("strong", {}, h("bdi", {}, title)),
    h("span", "about", about),
  ];
  const items = papers
    .filter((paper) => !paper.is_removed)
    .map((paper) =>
      h(
        "li",
        {},
        h("a", { href: classAddress(id, `marks=${paper.id}`) }, named(paper)),
        paper.is_done
          ? link(t("mark-report"), classAddress(id, `report=${paper.id}`))
          : link(
              t("book-go-on"),
              classAddress(id, `marks=${paper.id}`),
              "primary",
            ),
        deleteButton(remove(paper, true)),
      ),
    );
  const removed = papers
    .filter((paper) => paper.is_removed)
    .map((paper) => removedItem(named(paper), remove(paper, false)));
  return (
    papers.length > 0 &&
    h(
      "section",
      "panel",
      h("h2", {}, t("book-tab-papers")),
      h("ul", "items sittings", items),
      foldedList(t("deleted-papers"), removed),
    )
  );
}

/** @param {string} id @param {GroupView} group */
function groupElement(id, { title, pupils, follow_up }) {
  function makeSheet() {
    tab.set("group", { class: id, pupils: pupils.map(([pupil]) => pupil) });
    location.hash = `#/worksheet?${follow_up}&group&title=${encodeURIComponent(title)}`;
  }
  const names = pupils.map(([pupil, name, count]) =>
    h(
      "li",
      {},
      h(
        "a",
        { href: classAddress(id, `view=slips&pupil=${pupil}`) },
        h("bdi", {}, name),
        " ",
        h("span", "about", count),
      ),
    ),
  );
  return h(
    "div",
    "group",
    h("h3", {}, title),
    follow_up && button(t("book-group-sheet"), makeSheet, { sign: "practice" }),
    h("ul", "chips", names),
  );
}

/** @param {string} id @param {ClassView} view */
const helpPanel = (id, { help, groups }) =>
  h(
    "section",
    "panel",
    h("h2", {}, t("book-help")),
    help.map((line) => h("p", "help", line)),
    groups.map((group) => groupElement(id, group)),
  );

/** @type {Pane} */
export async function papersPane(place) {
  const view = await askAbout(readClass(place.id), { type: "overview" });
  const papers = h(
    "div",
    "outcome",
    entryForm(place),
    paperList(place, view.papers),
  );
  return [h("div", "two-columns tops", papers, helpPanel(place.id, view))];
}
