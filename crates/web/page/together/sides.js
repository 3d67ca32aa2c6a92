// Who plays: each side is a player of this device or a team, and with a handicap has a strength.

/** @import { TableMenu } from "../views.js" */
import { COLOURS } from "../play/cards.js";
import { ask } from "../shell/ask.js";
import { fill, h } from "../shell/dom.js";
import { button, iconButton, input, options } from "../shell/forms.js";
import { remember, shownName } from "../shell/players.js";
import { app, presentName, t } from "../shell/state.js";

/** @typedef {{ who: string, name: string, strength: string }} Side `who` is a player's name, `TEAM` or `NEW` */

/** No player's name begins with a space. */
const [TEAM, NEW] = [" team", " new"];
const TEAM_NAMES = [
  "team-red",
  "team-blue",
  "team-purple",
  "team-gold",
  "team-teal",
  "team-pink",
];

/**
 * @param {TableMenu} menu
 * @param {string[]} players none, where only teams play
 * @param {Side[]} last
 */
export function sidesField(menu, players, last) {
  let [span, isFair] = [menu.sides.buzz, false];
  const list = h("ol", "side-rows");
  const add = button(t("add-side"), () => (addRow(), update()), {
    look: "quiet",
    sign: "+",
  });
  /** @type {ReturnType<typeof createRow>[]} */
  let rows = [];

  /** @param {number} ability */
  function strengthNear(ability) {
    const distance = (/** @type {[number, string]} */ [own]) =>
      Math.abs(own - ability);
    return [...menu.strengths].sort(
      (one, other) => distance(one) - distance(other),
    )[0];
  }

  /** @param {Side} side */
  function createRow(side) {
    const choices = [
      ...players.map((name) => [name, shownName(name)]),
      [NEW, t("new-player")],
      [TEAM, t("a-team")],
    ];
    const isKnown = choices.some(([value]) => value === side.who);
    const who = h(
      "select",
      {
        "aria-label": t("who-plays"),
        hidden: !players.length,
        onchange: () => ((suggested = null), update()),
      },
      options(choices, isKnown ? side.who : TEAM),
    );
    const name = input({
      "aria-label": t("side-name"),
      value: side.name,
      maxlength: app.menu.nickname_chars,
    });
    const strength = h("select", { "aria-label": t("strength") });
    const remove = iconButton(t("remove"), "*", () => {
      rows = rows.filter((other) => other.item !== item);
      item.remove();
      update();
    });
    const item = h(
      "li",
      {},
      h("span", "dot"),
      h("div", {}, who, name, strength),
      remove,
    );
    /** What the coach makes of the player. @type {Promise<number | null> | null} */
    let suggested = null;

    async function suggest() {
      const player = who.value;
      const ability = players.includes(player)
        ? await ask({ type: "ability" }, { name: player })
        : null;
      const coachs =
        ability === null
          ? []
          : [["", t("coach-says", strengthNear(ability)[1])]];
      const all = [
        ...coachs,
        ...menu.strengths.map(([value, words]) => [String(value), words]),
      ];
      const isLast =
        player === side.who && all.some(([value]) => value === side.strength);
      if (player === who.value)
        fill(
          strength,
          options(
            all,
            isLast
              ? side.strength
              : coachs.length
                ? ""
                : String(strengthNear(0)[0]),
          ),
        );
      return ability;
    }

    /** @param {number} place */
    function draw(place) {
      item.className = `colour-${(place + 1) % COLOURS}`;
      item.hidden = place >= span.end;
      name.hidden = players.includes(who.value);
      name.required = who.value === NEW && !item.hidden;
      name.placeholder = t(who.value === NEW ? "side-name" : TEAM_NAMES[place]);
      strength.hidden = !isFair;
      remove.hidden = Math.min(rows.length, span.end) <= span.start;
      if (isFair) suggested ??= suggest();
    }

    async function read() {
      const typed = name.value.trim();
      const named =
        who.value === NEW &&
        (await ask({ type: "name", typed, known: players })).name;
      const player = named || (who.value === TEAM ? null : who.value);
      const ability = await suggested;
      return {
        player,
        name: player ? shownName(player) : typed || name.placeholder,
        ability: strength.value ? Number(strength.value) : (ability ?? 0),
        side: {
          who: player ?? TEAM,
          name: player ? "" : typed,
          strength: strength.value,
        },
      };
    }
    return { item, who, draw, read };
  }

  /** @param {Side} [side] the next player who is not in yet, or else a team */
  function addRow(side) {
    const named = players.length > span.start ? players.slice(1) : players;
    const free = named.find((player) =>
      rows.every(({ who }) => who.value !== player),
    );
    const row = createRow(
      side ?? { who: free ?? TEAM, name: "", strength: "" },
    );
    rows.push(row);
    list.append(row.item);
  }

  function update() {
    for (const [place, row] of rows.entries()) row.draw(place);
    add.hidden = rows.length >= span.end;
  }

  for (const side of last.slice(0, span.end))
    addRow({ ...side, who: presentName(side.who) ?? side.who });
  while (rows.length < span.start) addRow();
  return {
    element: h(
      "fieldset",
      "field",
      h("legend", "label", t(players.length ? "who-plays" : "teams")),
      list,
      add,
    ),
    /** @param {string} format @param {boolean} hasHandicap */
    fit(format, hasHandicap) {
      [span, isFair] = [menu.sides[format], hasHandicap];
      update();
    },
    async read() {
      const sides = await Promise.all(
        rows.slice(0, span.end).map((row) => row.read()),
      );
      remember(sides.flatMap(({ player }) => (player ? [player] : [])));
      return sides;
    },
  };
}
