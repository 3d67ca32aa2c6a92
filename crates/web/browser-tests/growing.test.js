/** @import { Page } from "playwright-core" */
import assert from "node:assert/strict";
import {
  PHONE,
  addPlayer,
  cards,
  everywhere,
  go,
  merge,
  press,
  sees,
  settled,
  typeAnswer,
} from "./harness.js";

const DAY_MS = 24 * 60 * 60 * 1000;
/** @typedef {(...words: string[]) => string} Command */

/** Counts the notes that are played, and offers one voice of the device's and one that is not. */
function listen() {
  const heard = { notes: 0, said: /** @type {string[]} */ ([]) };
  const { start } = OscillatorNode.prototype;
  OscillatorNode.prototype.start = function (when) {
    heard.notes++;
    start.call(this, when);
  };
  const voices = [false, true].map((localService) => ({
    localService,
    lang: "en-GB",
  }));
  Object.assign(globalThis, {
    heard,
    SpeechSynthesisUtterance: class {
      constructor(/** @type {string} */ text) {
        Object.assign(this, { text });
      }
    },
  });
  Object.assign(speechSynthesis, {
    getVoices: () => voices,
    speak: (/** @type {SpeechSynthesisUtterance} */ { text, voice }) =>
      heard.said.push(voice?.localService ? text : "sent away"),
  });
}

/** @param {Page} page @returns {Promise<{ notes: number, said: string[] }>} */
const heard = (page) => page.evaluate("heard");

everywhere(
  "a six-year-old wins a first hand by taps alone, and hears it",
  async ({ open }) => {
    const page = await open("", PHONE, (context) =>
      context.addInitScript(listen),
    );
    await page.getByRole("button", { name: "6", exact: true }).tap();
    await page.locator(".mode.play").tap();
    assert.deepEqual(await cards(page), ["2", "3", "5"]);
    assert.equal(
      await page.locator("button.card").nth(2).locator("path").count(),
      5,
    );
    for (const sum of [/2\s\+\s3/, /5\s\+\s5/]) {
      await sees(page, sum);
      while (await page.locator(".sign[aria-pressed=true]").isHidden())
        await page.locator(".glowing").tap();
      await page.locator(".glowing").tap();
    }
    await page.locator(".footer .primary").tap();

    await sees(page, "Make 10.");
    assert.equal(await page.locator(".sign:visible").count(), 2);
    assert.ok(
      await page.getByRole("button", { name: "No solution" }).isHidden(),
    );
    const values = (await cards(page)).map(Number);
    const total = values[0] + values[1] + values[2];
    const last =
      total === 10 ? 2 : values.findIndex((value) => total - 2 * value === 10);
    const [one, other] = [0, 1, 2].filter((place) => place !== last);
    await merge(page, one, "+", other);
    await merge(page, other, total === 10 ? "+" : "-", last);
    await page.locator(".won").waitFor();

    const { notes, said } = await heard(page);
    assert.ok(
      notes >= 4 &&
        said.includes("2  plus  3") &&
        said.includes("Make 10.") &&
        !said.includes("sent away"),
      said.join(),
    );

    await press(page, "Sound");
    await page.getByLabel("Sounds").uncheck();
    await page.getByLabel("Read aloud").uncheck();
    await press(page, "Close");
    await press(page, "Next hand");
    await cards(page);
    await press(page, "Hint");
    await page.locator(".card.glowing").waitFor();
    await merge(page, 0, "+", 1);
    assert.deepEqual(await heard(page), { notes, said });

    await go(page, "#/play/daily");
    assert.ok(await page.getByLabel("Starter").isChecked());
    await page.getByLabel("Junior").check();
    await press(page, "Start");
    assert.ok((await cards(page)).every((card) => Number(card) <= 10));
    await sees(page, "Make 24.");
  },
);

/** Answers the hand on the board, after any example. @param {Page} page @param {Command} make24 @param {boolean} isMissed */
async function playHand(page, make24, isMissed) {
  const example = page.locator(".footer:not([hidden]) .primary");
  await cards(page);
  while (await example.isVisible()) {
    const said = await page.locator(".question").innerText();
    await example.click();
    await page.locator(".question").filter({ hasNotText: said }).waitFor();
  }
  const [values, question] = [
    await cards(page),
    await page.locator(".question").innerText(),
  ];
  const signs = await page
    .locator(".sign:visible")
    .evaluateAll((all) => all.map((sign) => sign.getAttribute("aria-label")));
  const more = { "to the power of": "^", "square root": "r", factorial: "!" };
  const allowed = Object.entries(more).flatMap(([name, sign]) =>
    signs.includes(name) ? sign : [],
  );
  if (isMissed)
    await page.getByRole("button", { name: "Show me" }).dispatchEvent("click");
  else
    await typeAnswer(
      page,
      make24(
        "solve",
        "--first",
        `--target=${question.match(/Make (\d+)/)?.[1]}`,
        `--signs=+-*/${allowed.join("")}`,
        values.join(" "),
      ),
    );
  await page.locator(".verdict").waitFor();
  return {
    hand: [...values].sort().join(" "),
    isReview: question.includes("met this hand"),
  };
}

everywhere(
  "a month of play brings misses back, and shows growth and a streak",
  async ({ open, make24 }) => {
    const page = await open("", { viewport: PHONE.viewport });
    await press(page, "9");
    const began = Date.now();
    /** The day of each miss that has not come back yet. @type {Map<string, number>} */
    const missed = new Map();
    for (let day = 0; day < 30; day++) {
      await page.clock.setFixedTime(began + day * DAY_MS);
      await go(page, "#/");
      await page.locator(".mode.play").dispatchEvent("click");
      for (const place of [0, 1]) {
        const isMissed = place === 0 && day < 9 && day % 2 === 0;
        const { hand, isReview } = await playHand(page, make24, isMissed);
        if (isReview) missed.delete(hand);
        if (isMissed) missed.set(hand, day);
        if (place === 0)
          await page.locator(".footer .primary").dispatchEvent("click");
      }
      assert.ok([...missed.values()].every((since) => day - since < 7));
    }
    await go(page, "#/history");
    await settled(page);
    assert.equal(await page.locator(".figures dd").last().innerText(), "30");
    const heights = await page
      .locator(".growth circle")
      .evaluateAll((dots) => dots.map((dot) => Number(dot.getAttribute("cy"))));
    assert.ok(
      heights.length >= 5 && heights[0] > Number(heights.at(-1)),
      heights.join(),
    );
  },
  ["file"],
);

everywhere(
  "a young child sees whose game it is and what to make, may tap twice, and is led out of a dead end",
  async ({ open }) => {
    const page = await open("");
    await addPlayer(page, "Mia");
    await go(page, "#/puzzle?cards=8,1,3&rules=starter");
    await cards(page);
    assert.equal(await page.locator(".brand").innerText(), "Mia");
    assert.equal(await page.locator(".goal circle").count(), 10);

    await page.locator("button.card").first().dblclick();
    await page.locator(".sign").first().dblclick();
    await page.locator("button.card").nth(1).click();
    await page.getByRole("button", { name: "9", exact: true }).waitFor();
    await merge(page, 1, "+", 2);
    await page.locator(".glowing", { hasText: "Undo" }).click();
    await page.locator(".glowing").waitFor({ state: "hidden" });
  },
  ["server"],
);
