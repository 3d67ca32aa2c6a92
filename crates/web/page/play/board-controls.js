// The signs, the tools and the field for a typed answer, under the cards.

/** @import { BoardStep } from "../types.js" */
import { fill, h } from "../shell/dom.js";
import { button, input, submit } from "../shell/forms.js";
import { icon } from "../shell/icons.js";
import { isSecondTap } from "../shell/settle.js";
import { app, t } from "../shell/state.js";

/** @type {Record<string, string>} */
const SIGNS = {
  "+": "plus",
  "-": "minus",
  "*": "times",
  "/": "over",
  "^": "power",
  sqrt: "root",
  "!": "factorial",
  "(": "open-bracket",
  ")": "close-bracket",
};

/**
 * @param {object} on
 * @param {(step: BoardStep) => void} on.act
 * @param {(sign: string) => void} on.pickSign
 * @param {(move: "undo" | "restart") => void} on.takeBack
 * @param {() => void} on.toggleTyping
 */
export function createControls({ act, pickSign, takeBack, toggleTyping }) {
  const typed = input({
    name: "answer",
    "aria-label": t("your-answer"),
    placeholder: t("your-answer"),
    maxlength: app.menu.answer_chars,
    enterkeyhint: "go",
  });
  /** @param {Event} event */
  function onsubmit(event) {
    event.preventDefault();
    if (typed.value.trim()) act({ type: "answer", text: typed.value });
  }
  const typing = h(
    "form",
    { class: "joined", onsubmit },
    typed,
    submit(t("check")),
  );

  /** @param {string} name @param {(event: MouseEvent) => unknown} onclick */
  const tool = (name, onclick, look = "tool") =>
    button(t(name), onclick, { look, sign: name });
  const signs = Object.fromEntries(
    Object.entries(SIGNS).map(([sign, id]) => {
      const attributes = {
        type: "button",
        class: "sign",
        "aria-label": t(id),
        onclick: () => pickSign(sign),
      };
      return [sign, h("button", attributes, icon(sign))];
    }),
  );
  const tools = {
    undo: tool("undo", () => takeBack("undo")),
    restart: tool("restart", () => takeBack("restart")),
    hint: tool("hint", (event) => isSecondTap(event) || act({ type: "hint" })),
    type: tool("type", toggleTyping),
    skip: tool("skip", () => act({ type: "skip" })),
  };
  const claims = {
    yes: tool(
      "yes",
      (event) => isSecondTap(event) || act({ type: "yes" }),
      "yes",
    ),
    no: tool("no", () => act({ type: "no" }), "no"),
  };
  const element = h(
    "div",
    "controls",
    typing,
    h("div", "signs", Object.values(signs)),
    h("div", "tools", Object.values(tools)),
    h("div", "claims", Object.values(claims)),
  );
  /** @type {Record<string, HTMLButtonElement>} */
  const buttons = { ...signs, ...tools, ...claims };
  /** @param {string} [name] of its words */
  function nameSkip(name = "skip") {
    if (tools.skip.textContent !== t(name))
      fill(tools.skip, icon(name === "show-me" ? name : "skip"), t(name));
  }
  return {
    element,
    typed,
    typing,
    buttons,
    signs: Object.values(signs),
    nameSkip,
  };
}
