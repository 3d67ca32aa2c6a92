/** @import { Page } from "playwright-core" */
import assert from "node:assert/strict";
import {
  PHONE,
  cards,
  everywhere,
  go,
  merge,
  press,
  sees,
  settled,
} from "./harness.js";

const DAY_MS = 24 * 60 * 60 * 1000;

/** @typedef {(...words: string[]) => string} Command */

/** Solves the hand on the board by tapping. @param {Page} page @param {Command} make24 */
async function solve(page, make24) {
  const values = await cards(page);
  const steps = make24(
    "solve",
    "--rules=junior",
    "--first",
    "--format=steps",
    ...values,
  );
  for (const [, one, sign, other, result] of steps.matchAll(
    /(\d+)([-+*/])(\d+)=(\d+)/g,
  )) {
    const left = values.indexOf(one);
    const right = values.findIndex(
      (value, place) => value === other && place !== left,
    );
    await merge(page, left, sign, right);
    [values[left], values[right]] = ["", result];
  }
  await sees(page, "Right!");
}

/** From a lesson's first screen to the player's own first hand. @param {Page} page */
async function watchAndFollow(page) {
  const [next, glowing] = [
    page.getByRole("button", { name: "Next", exact: true }),
    page.locator(".glowing"),
  ];
  const [question, stage] = [
    page.locator(".question"),
    page.locator(".status .score"),
  ];
  await sees(page, "Watch");
  while (!(await stage.innerText()).startsWith("Your turn")) {
    const said = await question.innerText();
    if (await next.isVisible()) await next.tap();
    else {
      // The first card may be picked already, as the last step's result.
      while (await page.locator(".sign[aria-pressed=true]").isHidden())
        await glowing.tap();
      await glowing.tap();
    }
    await question.filter({ hasNotText: said }).waitFor();
  }
}

/** @param {Page} page @param {Command} make24 */
async function earnThreeStars(page, make24) {
  for (const stars of [1, 2, 3]) {
    await solve(page, make24);
    await sees(page, `${stars}/3`);
    await press(page, stars < 3 ? "Next hand" : "See how you did");
  }
}

everywhere(
  "a child goes from the first visit to the first mastered lesson on a phone",
  async ({ open, make24 }) => {
    const page = await open("");
    await page.locator(".mode.learn").tap();
    await sees(page, "Start with the lesson");
    await page.locator("main .primary").tap();
    await watchAndFollow(page);
    await earnThreeStars(page, make24);
    await sees(page, "You have mastered “Three cards”!");
    await page.reload();
    await sees(page, "You have mastered “Three cards”!");
    await page.getByRole("link", { name: "All lessons" }).tap();
    await page.locator(".lesson .state").first().waitFor();
    await sees(page, "Your next lesson is “Add and subtract”.");
    const states = await page.locator(".lesson .state").allInnerTexts();
    assert.deepEqual(states, [
      ...Array(4).fill("Mastered"),
      ...Array(16).fill("New"),
    ]);
  },
);

everywhere(
  "a missed hand is looked at, and comes due on a later day",
  async ({ open, make24 }) => {
    const page = await open("#/learn/three-cards");
    await watchAndFollow(page);
    const missed = await cards(page);
    await press(page, "Show me");
    await sees(page, "Let’s look at it together.");
    await page.locator(".debrief li").first().waitFor();
    await press(page, "Next hand");
    await earnThreeStars(page, make24);
    await go(page, "#/learn");
    await sees(page, "Your next lesson is");

    await page.clock.setFixedTime(Date.now() + DAY_MS);
    await page.reload();
    await sees(page, "The coach will bring back 1 hand from an earlier day.");
    await page.locator("main .primary").tap();
    await solve(page, make24);
    await press(page, "Next hand");
    await sees(page, "You have met this hand before.");
    assert.deepEqual(await cards(page), missed);
    await solve(page, make24);

    for (const [days, advice] of /** @type {const} */ ([
      [3, "Your next lesson is"],
      [4, "1 hand from an earlier day"],
    ])) {
      await page.clock.setFixedTime(Date.now() + days * DAY_MS);
      await go(page, "#/learn");
      await page.reload();
      await sees(page, advice);
    }
  },
);

everywhere(
  "a lesson survives double taps, a wrong merge, Back and a reload",
  async ({ open }) => {
    const page = await open("#/learn");
    await page.getByRole("link", { name: /Make 3 × 8/ }).tap();
    await page.getByRole("button", { name: "Next", exact: true }).dblclick();
    await sees(page, "9 − 2 = 7.");
    await settled(page);
    await page.goBack();
    await page.getByRole("link", { name: /Make 3 × 8/ }).tap();
    await sees(page, "9 − 2 = 7.");
    for (let taps = 0; taps < 3; taps++) {
      const said = await page.locator(".question").innerText();
      await press(page, "Next");
      await page.locator(".question").filter({ hasNotText: said }).waitFor();
    }
    await sees(page, "Together");
    for (const one of [
      page.locator("button.card").nth(0),
      page.locator(".sign").nth(2),
      page.locator("button.card").nth(1),
    ])
      await one.tap();
    await sees(page, /Let’s do this step first: 5\s\+\s1/);
    await merge(page, 2, "+", 1);
    await page.reload();
    await sees(page, "Do 6 + 2.");
    assert.deepEqual(await cards(page), ["3", "6", "Empty place", "2"]);
  },
);

everywhere(
  "after a miss the page shows where the merges left the path",
  async ({ open }) => {
    const page = await open("#/puzzle?cards=7,7,1,2");
    await merge(page, 0, "*", 1);
    await merge(page, 2, "+", 1);
    await press(page, "Undo");
    await press(page, "Skip");
    await sees(page, "After 1 + 49 = 50 you had 50, 2, which cannot make 24.");
    const steps = await page
      .locator(".debrief li")
      .evaluateAll((all) => all.map((step) => step.textContent));
    assert.deepEqual(steps, [
      "good step7 × 7 = 49",
      "wrong turn1 + 49 = 50",
      "49 − 1 = 48",
      "48 ÷ 2 = 24",
    ]);
  },
);

everywhere(
  "the chooser deals as it is told, is remembered for each player, and explains what it cannot deal",
  async ({ open }) => {
    const page = await open("#/play/practice", PHONE);
    await page.getByLabel("Junior").check();
    await page.getByText("More choices").tap();
    await page.getByLabel("3", { exact: true }).check();
    await page.getByLabel("Highest card").fill("2");
    await press(page, "Deal me a hand");
    await sees(page, "No hand was found");
    await page.reload();
    await sees(page, "No hand was found");
    await page.getByLabel("Highest card").fill("5");
    await page.getByLabel("Target").fill("10");
    await press(page, "Deal me a hand");
    await sees(page, "Make 10.");
    const dealt = await cards(page);
    assert.ok(dealt.length === 3 && dealt.every((card) => Number(card) <= 5));
    await go(page, "#/");
    await page.locator(".who").tap();
    await page.getByLabel("Someone new").fill("Ada");
    await press(page, "Add");
    await sees(page, "Player: Ada");
    await go(page, "#/play/practice");
    assert.ok(await page.getByLabel("Standard").isChecked());
  },
);
