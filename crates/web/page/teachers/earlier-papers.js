// The ways back to a paper: this device's list, a code, and a saved file.

/** @import { PastPaper } from "./papers.js" */
import { fill, h } from "../shell/dom.js";
import { fileButton } from "../shell/files.js";
import { field, form, link, submit } from "../shell/forms.js";
import { icon } from "../shell/icons.js";
import { t, when } from "../shell/state.js";
import { deleteButton, foldedList, removedItem } from "./lists.js";
import {
  deletedPapers,
  paperOf,
  pastPapers,
  savedPaperIn,
  setDeleted,
} from "./papers.js";

/** @param {PastPaper} paper */
const named = ({ title, tag, about, at }) => [
  h("strong", {}, h("bdi", {}, title), tag && ` · ${tag}`),
  h("span", "about", about),
  h("span", "about", when(at)),
];

/**
 * @param {(paper: string) => unknown} reopen
 * @param {(paper: string) => Promise<unknown>} openTyped fails if there is no such paper, for the code's form to say so
 */
export function earlierPapers(reopen, openTyped) {
  const [past, deleted] = [h("ul", "items papers"), h("div")];
  /** @param {PastPaper} paper @param {boolean} isDeleted */
  const move =
    ({ code }, isDeleted) =>
    () => {
      setDeleted(code, isDeleted);
      redraw();
    };
  /** @param {PastPaper} paper */
  const item = (paper) =>
    h(
      "li",
      {},
      h(
        "button",
        { type: "button", onclick: () => reopen(paper.saved) },
        named(paper),
      ),
      deleteButton(move(paper, true)),
    );

  function redraw() {
    fill(past, pastPapers().map(item));
    const gone = deletedPapers().map((paper) =>
      removedItem(named(paper), move(paper, false)),
    );
    fill(deleted, foldedList(t("deleted-papers"), gone));
  }

  redraw();
  const element = h(
    "section",
    "panel",
    h("h2", {}, t("earlier-papers")),
    past,
    deleted,
    form(
      "joined",
      ({ code }) => openTyped(paperOf(code)),
      field(t("paper-code"), {
        name: "code",
        required: true,
        placeholder: "0410-…",
      }),
      submit(t("open"), ""),
    ),
    fileButton([icon("share"), t("open-saved")], ".html,.htm", async (file) =>
      reopen(await savedPaperIn(file)),
    ),
    link(t("history-file"), "#/backup", "quiet", "download"),
  );
  return { element, redraw };
}
