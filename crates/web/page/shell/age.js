// A player's age, which is asked once. It only sets where the coach and the choices begin.

import { open } from "./dialogs.js";
import { h } from "./dom.js";
import { button } from "./forms.js";
import { app, own, ownOf, player, t } from "./state.js";

/** What is kept for a player who would not say. */
const UNSAID = 0;

export const isAgeAsked = () => own.get("age") !== null;

/** The rule set for a player who is too young for the modes' own. */
export const rulesForAge = (name = player()) =>
  app.menu.ages.find(([age]) => age === ownOf(name).get("age"))?.[1] ??
  undefined;

/** @param {number} age */
const shown = (age) =>
  age === app.menu.ages.at(-1)?.[0] ? `${age}+` : String(age);

/** @param {() => unknown} onAnswer */
export function ageChoices(onAnswer) {
  /** @param {string} label @param {number} age @param {string} [look] */
  const choice = (label, age, look) =>
    button(label, () => (own.set("age", age), onAnswer()), { look });
  return h(
    "div",
    "ages",
    app.menu.ages.map(([age]) => choice(shown(age), age)),
    choice(t("skip"), UNSAID, "quiet"),
  );
}

export function ageButton() {
  const age = own.get("age", UNSAID);
  const redraw = () => dispatchEvent(new HashChangeEvent("hashchange"));
  return button(t("age", age ? shown(age) : t("age-unsaid")), () =>
    open(t("age-question"), [ageChoices(redraw)]),
  );
}
