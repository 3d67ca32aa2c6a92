// Saving and loading a copy of all that this device keeps, and offering to when the browser may clear it.

/** @import { Visit } from "../types.js" */
import { pastPapers } from "../teachers/papers.js";
import { loadBackup, writeBackup } from "./backup-file.js";
import { open } from "./dialogs.js";
import { fill, h, panel, problemLine, show } from "./dom.js";
import { fileButton, saveFile } from "./files.js";
import { button, form, labelled, submit } from "./forms.js";
import { icon } from "./icons.js";
import { askToPersist, isCopyDue, putOffOffer } from "./persistence.js";
import { pickPlayer, playAs, shownName } from "./players.js";
import { trouble } from "./records.js";
import { showProblem } from "./refusal.js";
import { player, t } from "./state.js";

async function save() {
  askToPersist(true);
  const file = await writeBackup();
  await saveFile("make24-history.json", file, t("in-app-backup"));
  putOffOffer(true);
}

/** What came of the last file, until the screen has been drawn again with it. */
let news = "";

export function newsPanel() {
  const told = news && h("p", { class: "panel news", role: "status" }, news);
  news = "";
  return told;
}

/** @param {Blob} file */
async function load(file) {
  const papersBefore = pastPapers().length;
  const loaded = await loadBackup(file, (names) =>
    pickPlayer(t("whose-rounds"), names),
  );
  if (!loaded) return;
  askToPersist(true);
  const { added, damaged, names, newcomers, classes, isKept } = loaded;
  const papers = pastPapers().length - papersBefore;
  const sentences = [
    (added || !(papers || classes)) && t("loaded", added),
    papers && t("loaded-papers", papers),
    classes && t("loaded-classes", classes),
    names.length && t("loaded-players", names.map(shownName).join(", ")),
    damaged && t("loaded-damaged", damaged),
    !isKept && t("loaded-not-kept"),
  ];
  const next =
    newcomers.length > 1
      ? await pickPlayer(t("who-plays"), newcomers, { takesNew: false })
      : newcomers[0];
  news = sentences.filter(Boolean).join(" ");
  playAs(next ?? player());
}

export function backupPanel() {
  const problem = problemLine(trouble);
  const working = h("p", { class: "about", role: "status" });

  /** @param {Blob} file */
  async function take(file) {
    fill(problem);
    fill(working, t("working"));
    try {
      await load(file);
    } catch (error) {
      showProblem(problem, error);
    }
    fill(working);
  }

  function paste() {
    const box = h("textarea", { name: "text", rows: 4, required: true });
    const dialog = open(t("paste-backup"), [
      form(
        "outcome",
        ({ text }) => (dialog.close(), take(new Blob([text]))),
        labelled(t("paste-backup-about"), box),
        submit(t("load-pasted")),
      ),
    ]);
  }

  return panel(
    t("history-file"),
    h("p", "about", t("history-file-about")),
    problem,
    working,
    h(
      "div",
      "actions",
      button(t("save-history"), save, { sign: "download" }),
      fileButton(
        [icon("share"), t("load-history")],
        ".json,application/json",
        take,
      ),
      button(t("paste-backup"), paste, { look: "quiet" }),
    ),
  );
}

/** For a teacher, who may have no history to find it under. @param {Visit} visit */ export function backupScreen(
  visit,
) {
  show(
    visit.root,
    "narrow middle",
    h("h1", "unseen", t("teachers")),
    newsPanel(),
    backupPanel(),
  );
}

/** For a screen on which nothing is under way. */
export function backupOffer() {
  if (!isCopyDue()) return null;
  const accept = () => save().then(() => offer.remove());
  const decline = () => (putOffOffer(false), offer.remove());
  /** @type {HTMLElement} */
  const offer = h(
    "section",
    "panel offer",
    h("p", {}, t("backup-offer")),
    h(
      "div",
      "actions",
      button(t("not-now"), decline, { look: "quiet" }),
      button(t("save-history"), accept, { sign: "download" }),
    ),
  );
  return offer;
}
