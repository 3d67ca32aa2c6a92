// Which hands, under which rules: the one chooser of every form. The simple choices come first.

import { fill, h } from "./dom.js";
import { field, labelled, options, segments } from "./forms.js";
import { app, own, t } from "./state.js";

/** What the player last chose on a form. @param {string} slot @returns {Record<string, string>} */
export const chosenFor = (slot) => own.get(`options ${slot}`, {});

/**
 * @param {string} slot names the form; each remembers its own choices, for each player
 * @param {object} [options]
 * @param {string} [options.usual] the rules until others are chosen
 * @param {boolean} [options.dealsNothing] the cards are given, so only the rules and the target are asked
 * @param {Record<string, string>} [options.given] shown in place of what is remembered, as from a link
 * @param {() => unknown} [options.onChange]
 */
export function chooser(
  slot,
  { usual = "standard", dealsNothing, given, onChange } = {},
) {
  const menu = app.menu.chooser;
  const first = given ?? chosenFor(slot);
  const element = h("div", { class: "chooser", onchange: changed });
  /** @param {string} selector @returns {HTMLInputElement | null} */
  const control = (selector) => element.querySelector(selector);
  const rulesNamed = (/** @type {string | undefined} */ name) =>
    menu.rules.find(({ id }) => id === name) ??
    menu.rules.find(({ id }) => id === usual) ??
    menu.rules[0];

  /** What `make24_app::chooser::Choices` reads. Blank fields are left out. */
  function values() {
    /** @type {NodeListOf<HTMLInputElement>} */
    const controls = element.querySelectorAll(
      "[type=radio]:checked:enabled, [type=hidden], input:not([type]), select:enabled",
    );
    const filled = [...controls].filter(({ value }) => value.trim());
    return Object.fromEntries(filled.map(({ name, value }) => [name, value]));
  }

  /** Signs that are left as they were give way to a technique's. A comma stands for none, which is refused. */
  function noteSigns() {
    const ticked = ticks()
      .filter(({ checked }) => checked)
      .map(({ value }) => value)
      .join("");
    ownSigns.value = ticked === shownRules.signs ? "" : ticked || ",";
  }

  /** @returns {HTMLInputElement[]} */
  const ticks = () => [...signBoxes.querySelectorAll("input")];

  /** @param {string} signs */
  function tick(signs) {
    for (const box of ticks())
      box.checked = signs
        .replace("r", "√")
        .replace(/^ /, "+")
        .includes(box.value);
    noteSigns();
  }

  function changed() {
    noteSigns();
    own.set(`options ${slot}`, values());
    onChange?.();
  }

  /** Blank fields show what the rules have. */
  function showUsualValues() {
    for (const blank of /** @type {const} */ (["lowest", "highest", "target"]))
      control(`[name=${blank}]`)?.setAttribute(
        "placeholder",
        String(shownRules[blank]),
      );
    const counts = shownRules.large.map((count) => [
      String(count),
      String(count),
    ]);
    fill(
      large,
      options(
        [["", app.menu.levels[0].name], ...counts],
        large.value || first.large,
      ),
    );
    largeField.hidden = large.disabled = !counts.length;
    levels.hidden = levels.disabled = !shownRules.has_levels;
  }

  let shownRules = rulesNamed(first.rules);
  /** @param {string} name */
  function pickRules(name) {
    const size = control(`[name=size][value="${rulesNamed(name).size}"]`);
    // Three cards stay three from one rule set of four to another.
    if (size && rulesNamed(name).size !== shownRules.size) size.checked = true;
    shownRules = rulesNamed(name);
    tick(shownRules.signs);
    showUsualValues();
  }

  const numberField = (/** @type {string} */ name) =>
    field(t(name), {
      name,
      value: first[name],
      maxlength: 24,
    });
  const sizes = menu.sizes
    .map(String)
    .map((id) => ({ id, name: id, about: "" }));
  const numbers = (/** @type {string[]} */ ...names) =>
    h("div", "numbers", names.map(numberField));
  const techniques = options(menu.techniques, first.technique);
  const signBox = (/** @type {[string, string]} */ [value, shown]) =>
    h(
      "label",
      {},
      h("input", { type: "checkbox", name: `sign ${value}`, value }),
      h("span", {}, shown),
    );
  const ownSigns = h("input", { type: "hidden", name: "signs" });
  const signBoxes = h(
    "fieldset",
    "field",
    h("legend", "label", t("signs")),
    h("div", "segments sign-boxes", menu.signs.map(signBox)),
    ownSigns,
  );
  const levels = segments(t("level"), "level", app.menu.levels, first.level);
  const large = h("select", { name: "large" });
  const largeField = labelled(t("large"), large);
  const size = first.size ?? String(shownRules.size);

  // A choice that is in force is never out of sight.
  const folded = dealsNothing
    ? ["signs"]
    : ["lowest", "highest", "target", "technique", "signs", "large"];
  const isInForce =
    folded.some((name) => first[name]) || size !== String(shownRules.size);
  const more = dealsNothing
    ? [signBoxes]
    : [
        segments(t("size"), "size", sizes, size),
        signBoxes,
        numbers("lowest", "highest", "target"),
        largeField,
        labelled(
          t("technique"),
          h("select", { name: "technique" }, techniques),
        ),
      ];
  const ruleSets = segments(
    t("rules"),
    "rules",
    menu.rules,
    shownRules.id,
    pickRules,
  );
  ruleSets.classList.add("rule-sets");
  element.append(
    ruleSets,
    dealsNothing ? numbers("target") : levels,
    h(
      "details",
      { open: isInForce },
      h("summary", {}, t("more-choices")),
      more,
    ),
  );
  tick(first.signs || shownRules.signs);
  showUsualValues();
  return { element, values };
}
