// One class: its papers, its term, what goes home, and its pupils.

/** @import { Child } from "../../shell/dom.js" */
/** @import { Visit } from "../../types.js" */
/** @import { ClassQuestion, ReportForm } from "../../views.js" */
import { backupOffer } from "../../shell/backup.js";
import { fill, h, show } from "../../shell/dom.js";
import { iconButton, labelled, options } from "../../shell/forms.js";
import { Refusal } from "../../shell/refusal.js";
import { valueAt } from "../../shell/stamped.js";
import { t } from "../../shell/state.js";
import { report, usualForm } from "../report.js";
import { papersPane } from "./papers-pane.js";
import { classAddress, dateField, takeNews } from "./common.js";
import { pupilsPane } from "./pupils-pane.js";
import { askAbout, changeClass, readClass, watchClass } from "./store.js";

/**
 * What the pane under the tabs is given.
 * @typedef {{ id: string, query: URLSearchParams, signal: AbortSignal, redraw: () => Promise<void> }} Place
 * @typedef {(place: Place) => Promise<Child[]>} Pane
 */

/** A document, or why there is none yet. @param {Place} place @param {ClassQuestion & { type: "term" | "report" | "slips" | "certificates" }} question */
async function documentOf({ id, signal, redraw }, question) {
  /** @param {ReportForm} [form] */
  const askFor = (form) =>
    askAbout(
      readClass(id),
      "form" in question
        ? { ...question, form: { ...question.form, ...form } }
        : question,
    );
  try {
    const more = "form" in question ? { askAgain: askFor, redraw } : undefined;
    return report(await askFor(), signal, more);
  } catch (error) {
    if (!(error instanceof Refusal) || error.reason !== "bad_input")
      throw error;
    return [h("p", "panel centred", error.message)];
  }
}

/** @type {Pane} */
async function termPane(place) {
  const { id } = place;
  const shown = h("div", "outcome");
  const draw = async () =>
    fill(
      shown,
      await documentOf(
        { ...place, redraw: draw },
        { type: "term", form: usualForm() },
      ),
    );
  const since = dateField(
    t("book-since"),
    "since",
    valueAt(readClass(id), "since"),
    false,
  );
  since.addEventListener("change", ({ target }) => {
    const input = /** @type {HTMLInputElement} */ (target);
    if (!input.validity.valid) return;
    changeClass(id, [{ path: ["since"], value: input.value || null }]);
    draw();
  });
  await draw();
  return [
    h("div", "choices", since, h("p", "about", t("book-since-about"))),
    shown,
  ];
}

/** @param {"slips" | "certificates"} type @returns {Pane} */
const handoutsPane = (type) => async (place) => {
  const { id, query } = place;
  const { pupils } = await askAbout(readClass(id), { type: "overview" });
  const everyone = ["", t("book-everyone")];
  const choices = [everyone, ...pupils.map(({ id, name }) => [id, name])];
  const select = h(
    "select",
    { onchange: draw },
    options(choices, query.get("pupil")),
  );
  const shown = h("div", "outcome");
  async function draw() {
    const pupil = select.value;
    const parts = await documentOf(place, { type, pupil: pupil || null });
    if (pupil !== select.value || place.signal.aborted) return;
    query.set("pupil", pupil);
    if (!pupil) query.delete("pupil");
    history.replaceState(null, "", classAddress(id, String(query)));
    fill(shown, parts);
  }
  await draw();
  const about = t(
    type === "slips" ? "book-slips-about" : "book-certificates-about",
  );
  return [
    h(
      "div",
      "choices",
      labelled(t("book-for-whom"), select),
      h("p", "about", about),
    ),
    shown,
  ];
};

/** @type {Pane} */
const reportPane = (place) =>
  documentOf(place, {
    type: "report",
    paper: place.query.get("report") ?? "",
    form: usualForm(),
  });

/** @type {[string, string, Pane][]} */
const PANES = [
  ["", "book-tab-papers", papersPane],
  ["term", "book-tab-term", termPane],
  ["slips", "book-tab-slips", handoutsPane("slips")],
  ["certificates", "certificates", handoutsPane("certificates")],
  ["pupils", "book-tab-pupils", pupilsPane],
];

/** @param {Visit} visit */
export async function classScreen({ root, signal, name: id, query }) {
  const chosen = PANES.find(([view]) => view === query.get("view")) ?? PANES[0];
  const pane = query.has("report") ? reportPane : chosen[2];
  const tabs = PANES.map(([view, label, own]) =>
    h(
      "a",
      {
        href: classAddress(id, view && `view=${view}`),
        "aria-current": own === pane && "page",
      },
      t(label),
    ),
  );
  const [title, body] = [h("bdi"), h("div", "outcome")];

  async function redraw() {
    const parts = await pane({ id, query, signal, redraw });
    if (signal.aborted) return;
    fill(title, valueAt(readClass(id), "name"));
    fill(body, takeNews(), parts);
  }

  await redraw();
  if (signal.aborted) return;
  show(
    root,
    "book",
    h(
      "div",
      "book-heading",
      iconButton(t("book-classes"), "undo", "#/classes"),
      h("h1", {}, title),
    ),
    h("nav", { class: "segments tabs", "aria-label": t("book") }, tabs),
    body,
    backupOffer(),
  );
  // Not under a hand that is typing, which would lose its work.
  watchClass(
    id,
    () => body.querySelector("textarea")?.value || redraw(),
    signal,
  );
}
