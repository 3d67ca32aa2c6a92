// A paper: making one, opening an earlier one, and what can be done with it. Its code is kept in the
// address, so a reload or a link brings it back.

/** @import { PaperQuestion, Visit } from "../types.js" */
/** @import { Group } from "./papers.js" */
import { backupOffer } from "../shell/backup.js";
import { fill, h, problemLine, show, speak } from "../shell/dom.js";
import { messageOf } from "../shell/refusal.js";
import { t, tab } from "../shell/state.js";
import { TEACHER, search } from "../shell/working.js";
import { earlierPapers } from "./earlier-papers.js";
import { paperForm } from "./paper-form.js";
import { paperPanel } from "./paper-panel.js";
import { keepPaper, paperOf, pastPapers } from "./papers.js";

/** A paper that is made this soon after its screen is left is still kept. */
const LINGER_MS = 5000;

/** @param {Visit} visit */
export function worksheetScreen({ root, signal, query }) {
  const outcome = h("div", "outcome");

  const lingering = new AbortController();
  signal.addEventListener("abort", () =>
    setTimeout(() => lingering.abort(), LINGER_MS),
  );

  /** @param {PaperQuestion} question @param {Group} [group] */
  async function showPaper(question, group) {
    fill(outcome);
    const paper = await search(question, outcome, lingering.signal, TEACHER);
    const isKept = keepPaper(paper, group);
    if (signal.aborted) return;
    history.replaceState(null, "", `#/worksheet?code=${paper.code}`);
    fill(
      outcome,
      !isKept && h("p", "problem", t("paper-not-kept")),
      paperPanel(paper, signal),
      backupOffer(),
    );
    earlier.redraw();
    speak(t("sheet-ready"));
    outcome.querySelector("button")?.focus({ preventScroll: true });
    outcome.scrollIntoView({ block: "nearest" });
  }

  /** Shows why in place of the paper, if there is none. @param {PaperQuestion} question @param {Group} [group] */
  const showOrSay = (question, group) =>
    showPaper(question, group).catch((error) =>
      fill(outcome, problemLine(messageOf(error))),
    );
  /** @param {string} paper */
  const reopen = (paper) => showOrSay({ type: "open_paper", paper });

  const earlier = earlierPapers(reopen, (paper) =>
    showPaper({ type: "open_paper", paper }),
  );
  show(
    root,
    "solver papers-screen",
    h("div", "outcome", paperForm(showPaper), earlier.element),
    outcome,
  );

  const [code, techniques] = [query.get("code"), query.get("techniques")];
  if (code) reopen(paperOf(code));
  else if (techniques)
    showOrSay(
      {
        type: "follow_up",
        techniques: techniques.split(","),
        rules: query.get("rules") ?? undefined,
        like: query.get("like")?.split(",") ?? [],
        title: query.get("title"),
        avoid: pastPapers().map(({ saved }) => saved),
      },
      query.has("group") ? tab.get("group") : undefined,
    );
}
