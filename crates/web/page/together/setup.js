// The form before a game on one screen, or a class's final.

/** @import { Visit } from "../types.js" */
/** @import { Slot } from "./saved-table.js" */
import { rulesForAge } from "../shell/age.js";
import { chooser } from "../shell/chooser.js";
import { ask } from "../shell/ask.js";
import { fill, h, problemLine, show } from "../shell/dom.js";
import {
  checkbox,
  form,
  link,
  numberField,
  segments,
  submit,
  valuesOf,
} from "../shell/forms.js";
import { everyone } from "../shell/players.js";
import { messageOf } from "../shell/refusal.js";
import { app, kept, t } from "../shell/state.js";
import { TEACHER } from "../shell/working.js";
import { paperField } from "../teachers/paper-field.js";
import { paperOf } from "../teachers/papers.js";
import { versionField } from "../teachers/show.js";
import { savedTable } from "./saved-table.js";
import { sidesField } from "./sides.js";

const USUAL = { rounds: "7", seconds: "60", sides: [] };
/** Each choice's value, and the messages of its name and of what it is. */
const FORMATS = [
  ["buzz", "buzz", "buzz-about"],
  ["side_by_side", "side-by-side", "side-by-side-about"],
];
const WORTHS = [
  ["one", "worth-one", "worth-one-about"],
  ["difficulty", "worth-difficulty", "worth-difficulty-about"],
  ["nearest", "worth-nearest", "worth-nearest-about"],
];

/** @param {string[][]} choices */
const worded = (choices) =>
  choices.map(([id, name, about]) => ({ id, name: t(name), about: t(about) }));

/** @param {Visit} visit @param {Slot} slot */
export async function setupScreen({ root, signal, query }, slot) {
  const [isFinal, table] = [slot === "final", savedTable(slot)];
  const [menu, players] = await Promise.all([
    ask({ type: "table_menu" }, TEACHER),
    isFinal ? [] : everyone(),
  ]);
  if (signal.aborted) return;
  // A young child has no chance without the handicap.
  const hasYoung = players.some(([name]) => rulesForAge(name));
  const last = {
    ...USUAL,
    fair: hasYoung,
    ...kept.get(`table ${slot} form`, {}),
  };
  const sides = sidesField(
    menu,
    players.map(([name]) => name),
    last.sides,
  );
  const [plain, nearest] = [
    chooser(slot),
    chooser(`${slot} nearest`, { usual: app.menu.usual_rules.nearest }),
  ];
  const [choosing, versions] = [h("div"), h("div")];
  const dealing = h(
    "fieldset",
    "field dealing",
    segments(
      t("worth"),
      "worth",
      worded(WORTHS.slice(0, isFinal ? 2 : 3)),
      last.worth,
    ),
    choosing,
    numberField(t("rounds"), "rounds", app.menu.rounds, last.rounds),
  );

  let shownPaper = "";
  async function fit() {
    const { format = "final", fair, worth, paper = "" } = valuesOf(element);
    sides.fit(format, Boolean(fair));
    const wanted = (worth === "nearest" ? nearest : plain).element;
    if (!wanted.isConnected) fill(choosing, wanted);
    choosing.hidden = Boolean(fair);
    dealing.hidden = dealing.disabled = paper !== "";
    if (paper === shownPaper) return;
    shownPaper = paper;
    const field =
      paper &&
      (await versionField(paper).catch((error) =>
        problemLine(messageOf(error)),
      ));
    if (paper === shownPaper) fill(versions, field);
  }

  /** @param {Record<string, string>} values */
  async function start(values) {
    const {
      format = "final",
      worth = "one",
      rounds = USUAL.rounds,
      paper,
      fair,
    } = values;
    const chosen = await sides.read();
    const hands = paper
      ? {
          paper: {
            paper: paperOf(paper),
            version: Number(values.version ?? 0),
          },
        }
      : fair
        ? { fitted: chosen.map(({ ability }) => ability) }
        : { dealt: (worth === "nearest" ? nearest : plain).values() };
    const names = chosen.map(({ name }) => name);
    const wanted = {
      format,
      names,
      worth,
      rounds: Number(rounds),
      seconds: Number(values.seconds),
      hands,
    };
    await table.start(
      wanted,
      chosen.map(({ player }) => player),
      signal,
    );
    kept.set(`table ${slot} form`, {
      ...last,
      ...values,
      fair: Boolean(fair),
      sides: chosen.map(({ side }) => side),
    });
    location.hash = `#/${slot}/play`;
  }

  const element = form(
    "panel columns",
    start,
    h("h1", {}, t(isFinal ? "final" : "one-screen-title")),
    h(
      "div",
      "outcome",
      isFinal
        ? h("p", "about", t("final-about"))
        : segments(t("format"), "format", worded(FORMATS), last.format),
      sides.element,
      !isFinal &&
        h(
          "div",
          {},
          checkbox(t("fair"), "fair", Boolean(last.fair)),
          h("p", "about", t("fair-about")),
        ),
    ),
    h(
      "div",
      "outcome",
      isFinal && paperField(query.get("paper")),
      isFinal && versions,
      dealing,
      numberField(
        t("seconds"),
        "seconds",
        app.menu.round_seconds,
        last.seconds,
      ),
    ),
    submit(t("start"), "primary big"),
  );
  element.onchange = fit;
  const fitted = fit();
  show(
    root,
    "setup",
    table.exists() && link(t("back-to-game"), `#/${slot}/play`, "", "undo"),
    element,
  );
  await fitted;
}
