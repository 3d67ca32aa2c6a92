// Visits every screen. Each must fit the width and have no serious accessibility fault.

/** @import { Page } from "playwright-core" */
import assert from "node:assert/strict";
import { test } from "node:test";
import axe from "axe-core";
import {
  PHONE,
  PROJECTOR,
  TABLET,
  begin,
  cards,
  go,
  joinAs,
  merge,
  openRoom,
  settled,
  typeAnswer,
} from "./harness.js";

const { SCREENSHOTS } = process.env;
const DEVICES = {
  phone: PHONE,
  projector: PROJECTOR,
  tablet: TABLET,
  "wide-tablet": { ...TABLET, viewport: { width: 1024, height: 768 } },
};
/** All but the first two are only for pictures. */
const LOOKS = /** @type {const} */ ([
  ["phone", "zh", "light"],
  ["projector", "en", "dark"],
  ["phone", "en", "dark"],
  ["projector", "zh", "light"],
  ["tablet", "en", "light"],
  ["tablet", "zh", "dark"],
  ["wide-tablet", "zh", "light"],
  ["wide-tablet", "en", "light"],
]);
const CLASS = [
  "Maximiliana Wolkenstein-Okafor",
  "王小雨",
  "Priya",
  "李一诺",
  "Tom",
  ...Array.from(
    { length: 26 },
    (_, number) => `${["Ava", "陈晨", "Noah"][number % 3]} ${number}`,
  ),
];

for (const [size, lang, colorScheme] of LOOKS.slice(
  0,
  SCREENSHOTS ? undefined : 2,
)) {
  test(`every screen on a ${size}, in ${lang}, ${colorScheme}`, async (t) => {
    const { open } = await begin(t);
    const device = {
      ...DEVICES[size],
      locale: lang,
      colorScheme,
      reducedMotion: /** @type {const} */ ("reduce"),
    };
    /** @type {string[]} */
    const faults = [];

    /** @param {Page} page @param {string} name @param {string} selector what to wait for */
    async function look(page, name, selector) {
      await page.locator(selector).first().waitFor();
      if (SCREENSHOTS)
        await page.screenshot({
          path: `${SCREENSHOTS}/${size}-${lang}-${name}.png`,
        });
      if (!(await page.evaluate(() => "axe" in window)))
        await page.evaluate(axe.source);
      /** @type {axe.AxeResults} */
      const { violations } = await page.evaluate(
        "axe.run({ resultTypes: ['violations'], preload: false, iframes: false })",
      );
      const serious = violations.filter(
        ({ impact }) => impact === "serious" || impact === "critical",
      );
      faults.push(
        ...serious.map(({ id, nodes }) => `${name}: ${id}: ${nodes[0].html}`),
      );
      if (
        await page.evaluate(
          (width) => document.documentElement.scrollWidth > width,
          device.viewport.width,
        )
      )
        faults.push(`${name}: too wide`);
    }

    const page = await open("", device);
    const visit = async (
      /** @type {string} */ hash,
      /** @type {string} */ name,
      /** @type {string} */ selector,
    ) => {
      await go(page, `#/${hash}`);
      await look(page, name, selector);
    };
    const goOn = () => page.locator("main .primary:visible").first().click();
    await look(page, "home", ".modes");
    await page.locator("#bar button").last().click();
    await look(page, "help", "dialog");
    await visit("play/classic", "introduction", ".titled");
    await goOn();
    await look(page, "classic", ".board");
    await visit("play/sprint", "sprint-introduction", ".badge.sprint");
    await page.locator("[value=countdown]").check();

    await page.locator("[value=easy]").check();

    await goOn();
    await cards(page);
    await settled(page);
    await page.keyboard.press("s");
    await look(page, "sprint", ".notice.plain");
    await visit("play/practice", "choosing", "[name=text]");
    await page.locator("[name=text]").fill("1 11 12 13");
    await page.keyboard.press("Enter");
    await merge(page, 1, "/", 2);
    await page.keyboard.press("h");
    await look(page, "merged", ".notice.plain");
    await settled(page);
    await page.keyboard.press("s");
    await look(page, "missed", ".verdict");
    await visit(
      "puzzle?cards=25,50,75,100,3,6&target=952&rules=countdown",
      "countdown",
      ".face.tile",
    );
    await go(page, "#/puzzle?cards=10,9,7,2");
    await page.locator(".face.red").first().waitFor();
    await typeAnswer(page, "10+9+7");
    await look(page, "typing", ".notice.bad");
    await typeAnswer(page, "10+9+7-2");
    await look(page, "solved", ".verdict");
    await page.locator(".status button").first().click();
    await look(page, "share", "dialog");
    await go(page, "#/play/daily");
    await page.locator(".badge.daily").waitFor();
    for (let round = 0; round < 5; round++) {
      await goOn();
      await cards(page);
      await page.locator(".tool").last().click();
      await page.locator(".verdict").waitFor();
    }
    await goOn();
    await look(page, "total", ".finale");
    await visit("solver?cards=2,4,8,12", "solver", ".solutions");
    await visit("worksheet", "worksheet-form", "[name=count]");
    await goOn();
    await page.frameLocator("iframe").locator("article").first().waitFor();
    await look(page, "worksheet", ".paper");
    await page.locator("a[href*=show]").click();
    await look(page, "show-start", "[name=seconds]");
    await goOn();
    await look(page, "slide", ".slide");
    await goOn();
    await look(page, "slide-solved", ".slide-solutions .sum");
    await visit("together", "together", ".side-rows");
    await page.locator("[name=fair]").check();
    await goOn();
    await cards(page);
    await page.locator(".buzzer.is-thinking").first().click();
    await look(page, "buzz", ".is-held");
    await page.locator(".status button:visible").click();
    await look(page, "paused", ".standings");
    await go(page, "#/together");
    await page.locator("[value=side_by_side]").check();
    await goOn();
    await look(page, "side-by-side", ".half .board");
    await visit("final", "final-form", ".side-rows");
    await goOn();
    await page.locator(".team").first().click();
    await look(page, "final", ".team[aria-pressed=true]");
    await page.locator(".status > button").last().click();
    await page.locator("dialog .danger").click();
    await look(page, "final-result", ".score-sheet");
    await visit("teachers", "teachers", ".tools-for-teachers");
    await visit("mark", "mark", ".drop");
    await page.locator("textarea").fill("name\t1 2 3 4\nAnn\t1+2+3+4");
    await page.locator("textarea + button").click();
    await page.locator(".outcome summary").click();
    await look(page, "marked", ".report");
    await page.locator(".actions .primary").click();
    await look(page, "classes", "[name=list]");
    await page.locator("[name=name]").fill("4B");
    await page.locator("[name=list]").fill(CLASS.join("\n"));
    await goOn();
    await look(page, "taking", ".items select");
    await page.locator(".items select").selectOption({ index: 1 });
    await goOn();
    await look(page, "class", ".sittings");
    await page.locator(".tabs a").last().click();
    await look(page, "pupils", ".chips button");
    await page.locator(".tabs a").nth(1).click();
    await look(page, "term", ".report");
    await page.locator(".tabs a").first().click();
    await page.locator(".sittings").waitFor();
    await goOn();
    await page.locator(".cells button").nth(2).click();
    await look(page, "grid", ".miss");
    await visit("learn", "path", ".path");
    await visit("learn/fraction", "example", ".learning .board");
    for (let step = 0; step < 4; step++) {
      const said = await page.locator(".question").innerText();
      await goOn();
      await page.locator(".question").filter({ hasNotText: said }).waitFor();
    }
    await look(page, "guided", ".glowing");
    await visit("learn/test", "test", ".tool:visible:nth-child(5)");
    await page.locator(".tool[aria-pressed=true]").click();
    await merge(page, 0, "*", 1);
    await page.locator(".tool").last().click();
    await look(page, "debrief", ".debrief");
    await goOn();
    await look(page, "learnt", ".finale");
    await visit("history", "history", ".figures");
    await page.locator(".who").click();
    await look(page, "players", "dialog");
    await visit("backup", "backup", "label.button");

    await visit("host", "host-setup", ".columns");
    const code = await openRoom(page, ["4 7 8 8", "1 1 1 1"]);
    const player = await open(`#/room/${code}`, device);
    await look(player, "join", "[name=name]");
    await joinAs(player, "小明");
    await look(player, "player-lobby", ".waiting");
    // The rest of the class needs no screens.
    await page.evaluate(
      ([code, ...names]) =>
        names.forEach((name, number) => {
          const socket = new WebSocket(
            `ws://${location.host}/api/rooms/${code}`,
          );
          socket.onopen = () =>
            socket.send(JSON.stringify({ type: "join", name }));
          socket.onmessage = ({ data }) =>
            JSON.parse(data).stage === "playing" &&
            number < 4 &&
            setTimeout(
              () =>
                socket.send(
                  JSON.stringify({
                    type: "answer",
                    round: 1,
                    text: number < 3 ? "(7-8/8)*4" : "no",
                  }),
                ),
              400 * number,
            );
        }),
      [code, ...CLASS],
    );
    await look(page, "host-lobby", ".roster li:nth-child(32)");
    await goOn();
    await look(player, "ready", ".ready");
    await look(player, "player-playing", ".board");
    await typeAnswer(player, "4*7-8+4");
    await typeAnswer(player, "(7-8/8)*4");
    await look(player, "player-done", ".waiting");
    await look(page, "host-playing", ".roster .out");
    await page.locator(".status button").click();
    await look(page, "host-invitation", "dialog .qr");
    await page.keyboard.press("Escape");
    await page.locator(".footer button").last().click();
    await look(page, "host-reveal", ".reveal");
    await look(player, "player-reveal", ".reveal");
    await page.locator(".footer button").nth(1).click();
    await look(page, "confirm", "dialog");
    await page.locator("dialog .danger").click();
    await look(page, "host-podium", ".podium");
    await look(player, "player-podium", ".podium");
    await visit("races", "races", ".standings");
    await visit("host/1", "refused", "h1.lead");
    assert.deepEqual(faults, []);
  });
}
