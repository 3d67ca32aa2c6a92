// A paper that has been made: its pages to print, and the ways to use it.

/** @import { PaperView } from "../views.js" */
import { shareText, siteAddress } from "../shell/dialogs.js";
import { h } from "../shell/dom.js";
import { printFrame, saveFile } from "../shell/files.js";
import { button, link, segments } from "../shell/forms.js";
import { app, t } from "../shell/state.js";
import { classAddress } from "./book/common.js";
import { groupOf } from "./papers.js";
import { printInPlaceOfPage } from "./printing.js";

/** The sheet's first page, shrunk to fit. @param {HTMLIFrameElement} frame @param {AbortSignal} signal */
function preview(frame, signal) {
  const paper = h("div", { class: "paper", inert: true }, frame);
  const fitting = new ResizeObserver(
    () =>
      (frame.style.transform = `scale(${paper.clientWidth / frame.offsetWidth}) translateY(-6mm)`),
  );
  fitting.observe(paper);
  signal.addEventListener("abort", () => fitting.disconnect());
  return paper;
}

/** @param {PaperView} paper @param {AbortSignal} signal */
export function paperPanel(
  { title, tag, code, html, cards, certificates, warning },
  signal,
) {
  const frame = h("iframe", { title, tabindex: -1, scrolling: "no" });
  /** @type {Promise<unknown>} */
  let loaded;
  /** What is shown is what is printed, so the key never comes out under a class's sheets. @param {string} pages */
  function showPages(pages) {
    loaded = new Promise((resolve) => (frame.onload = resolve));
    frame.srcdoc =
      { cards, certificates }[pages] ??
      html.replace("<body>", `<body class="only-${pages}">`);
  }
  const choices = [
    ["sheet", "pages-sheet"],
    ["key", "pages-key"],
    ["cards", "pages-cards"],
    ["certificates", "certificates"],
  ].map(([id, name]) => ({ id, name: t(name), about: "" }));
  showPages("sheet");
  printInPlaceOfPage(frame, signal);
  const print = button(t("print"), () => loaded.then(() => printFrame(frame)), {
    look: "primary",
    sign: "worksheet",
  });
  const group = groupOf(code);
  const entry = group
    ? classAddress(group.class, `paper=${code}`)
    : `#/classes?paper=${code}`;
  const save = () =>
    saveFile(`${title} ${tag}.html`, new Blob([html], { type: "text/html" }));
  const share = () =>
    shareText(t("paper-link"), `${siteAddress()}#/worksheet?code=${code}`);
  return h(
    "div",
    "felt",
    warning && h("p", "panel caution", warning),
    segments(t("pages"), "pages", choices, "sheet", showPages),
    print,
    preview(frame, signal),
    h(
      "div",
      "actions",
      link(t("project"), `#/show?paper=${code}`, "", "projector"),
      app.server && link(t("race-paper"), `#/host?paper=${code}`, "", "people"),
      link(t("enter-marks"), entry, "", "learn"),
      link(t("mark-paper"), `#/mark?paper=${code}`, "", "yes"),
    ),
    h(
      "div",
      "actions",
      button(t("save-sheet"), save, { sign: "download" }),
      button(t("paper-link"), share, { sign: "share" }),
    ),
    h("p", "label", t("paper-link-opens-key")),
  );
}
