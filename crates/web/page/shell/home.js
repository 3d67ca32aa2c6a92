// The first screen, and the teacher's tools behind it.

/** @import { Child } from "./dom.js" */
/** @import { Visit } from "../types.js" */
import { face } from "../play/cards.js";
import { ageChoices, isAgeAsked } from "./age.js";
import { backupOffer } from "./backup.js";
import { h, show, showCentred } from "./dom.js";
import { form, input, link, submit } from "./forms.js";
import { icon } from "./icons.js";
import { playerButton } from "./players.js";
import { settle } from "./settle.js";
import { app, t } from "./state.js";

/** @param {Visit} visit */
export function homeScreen({ root }) {
  const fan = ["3", "8", "12", "1"].map((value, place) =>
    h("div", "card", face({ value, step: null }, place, "cards")),
  );
  const modes = [];
  for (const { id, name } of app.menu.modes)
    if (id === "learn") modes.unshift(tile(id, name, "", "#/learn"));
    else modes.push(tile(id, name, "", `#/play/${id}`));
  const together = tile(
    "people",
    t("one-screen"),
    t("one-screen-about"),
    "#/together",
  );
  const play = tile("play", t("play"), t("play-about"), "#/learn/sitting");
  /** @type {HTMLElement} */
  const asking = h(
    "div",
    "panel asking",
    h("h2", {}, t("age-question")),
    ageChoices(() => {
      asking.replaceWith(play);
      play.focus();
      settle();
    }),
  );
  const code = input({
    name: "code",
    inputmode: "numeric",
    required: true,
    placeholder: t("room-code"),
    "aria-label": t("room-code"),
  });
  const join = (/** @type {Record<string, string>} */ values) => {
    location.hash = `#/room/${encodeURIComponent(values.code.normalize("NFKC").replace(/\s/g, ""))}`;
  };
  show(
    root,
    "home",
    h(
      "section",
      "felt hero",
      h("div", "fan", fan),
      h("div", {}, h("h1", {}, t("title")), h("p", {}, t("tagline"))),
    ),
    h(
      "section",
      "outcome alone",
      h("h2", "unseen", t("alone")),
      playerButton(),
      h("div", "first-ways", isAgeAsked() ? play : asking, together),
      h("div", "modes other-ways", modes),
    ),

    backupOffer(),
    app.server &&
      h(
        "section",
        "panel together",
        h("h2", {}, icon("people"), t("together")),
        form("joined", join, code, submit(t("join"))),
      ),
    h(
      "nav",
      { class: "more", "aria-label": t("more") },
      link(t("solver"), "#/solver", "quiet", "solver"),
      link(t("history"), "#/history", "quiet", "history"),
      link(t("teachers"), "#/teachers", "quiet", "projector"),
    ),
  );
}

/** @param {Visit} visit */
export function teachersScreen({ root }) {
  show(
    root,
    "narrow middle",
    h("h1", {}, t("teachers")),
    h(
      "div",
      "modes tools-for-teachers",
      tile("worksheet", t("worksheet"), t("teachers-set"), "#/worksheet"),
      tile("flag", t("final"), t("final-about"), "#/final"),
      tile(
        "people",
        t(app.server ? "host" : "how-to-host"),
        t("together-about"),
        "#/host",
      ),
      tile("learn", t("book"), t("teachers-book"), "#/classes"),
      tile("yes", t("mark"), t("teachers-mark"), "#/mark"),
      app.server &&
        tile("cup", t("past-races"), t("teachers-races"), "#/races"),
    ),
  );
}

/** A large choice. @param {string} sign @param {string} name @param {string} about @param {string} href */
export function tile(sign, name, about, href) {
  return h(
    "a",
    { class: `mode ${sign}`, href },
    h("span", "badge", icon(sign)),
    h("strong", {}, name),
    about && h("span", "about", about),
  );
}

/** A dead end, and the ways out of it. @param {HTMLElement} root @param {string} text @param {...Child} ways */
export function messageScreen(root, text, ...ways) {
  showCentred(
    root,
    h("span", "badge large", icon("help")),
    h("h1", "lead", text),
    h("div", "actions", ...ways, link(t("home"), "#/", "primary")),
  );
}
