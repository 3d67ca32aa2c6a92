// Games on one screen, and the projector.

/** @import { Locator, Page } from "playwright-core" */
import assert from "node:assert/strict";
import {
  PROJECTOR,
  TABLET,
  addPlayer,
  cards,
  everywhere,
  go,
  merge,
  press,
  roundsPlayed,
  sees,
  settled,
} from "./harness.js";

/** Every hand is then 2 2 2, for 8. @param {Page} page @param {string} hands how many */
async function startWithTwos(page, hands) {
  await page.getByText("More choices").click();
  await page.locator("[name=size][value='3']").check();
  const values = { lowest: "2", highest: "2", target: "8", rounds: hands };
  for (const [name, value] of Object.entries(values))
    await page.locator(`[name=${name}]`).fill(value);
  await press(page, "Start");
}

/** Puts a finger on each in turn, and lifts none until all are down. @param {...Locator} targets */
async function touch(...targets) {
  const page = targets[0].page();
  await settled(page);
  const session = await page.context().newCDPSession(page);
  const touchPoints = [];
  for (const [id, target] of targets.entries()) {
    const box = await target.boundingBox();
    assert.ok(box);
    touchPoints.push({
      id,
      x: box.x + box.width / 2,
      y: box.y + box.height / 2,
    });
  }
  for (let count = 1; count <= targets.length; count++)
    await session.send("Input.dispatchTouchEvent", {
      type: "touchStart",
      touchPoints: touchPoints.slice(0, count),
    });
  await session.send("Input.dispatchTouchEvent", {
    type: "touchEnd",
    touchPoints: [],
  });
  await session.detach();
}

/** @param {Locator} board @param {number} place */
const card = (board, place) => board.locator("button.card").nth(place);
/** @param {Locator} board @param {string} name */
const sign = (board, name) => board.getByRole("button", { name, exact: true });

everywhere(
  "two play side by side with their fingers down at once, through a reload",
  async ({ open }) => {
    const page = await open("", TABLET);
    await addPlayer(page, "Ada");
    await page.getByRole("link", { name: /^Play together/ }).tap();
    await page.getByLabel("Side by side").check();
    await startWithTwos(page, "1");
    const [me, ada] = [0, 1].map((side) => page.locator(".half").nth(side));
    await card(ada, 0).waitFor();
    await touch(card(me, 0), card(ada, 0));
    await touch(sign(me, "minus"), sign(ada, "times"));
    await touch(card(me, 1), card(ada, 1));
    await page.locator(".card:disabled").nth(1).waitFor();
    const merged = ["Empty place", "0", "2", "Empty place", "4", "2"];
    assert.deepEqual(await cards(page), merged);

    await page.reload();
    await press(page, "Go on");
    assert.deepEqual(await cards(page), merged);
    await touch(card(ada, 1), sign(ada, "times"), card(ada, 2));
    await sees(page, "The hand goes to Ada.");
    await touch(sign(page.locator("main"), "See the result"));
    await sees(page, "The winner: Ada!");
    await page.reload();
    await sees(page, "The winner: Ada!");
    assert.equal(await roundsPlayed(page), 1);
    await press(page, "Player: Ada");
    await press(page, "Me");
    await sees(page, "Nothing here yet");
  },
);

everywhere(
  "of two who buzz together one has the board, and a miss leaves it to the other",
  async ({ open }) => {
    const page = await open("#/together", TABLET);
    await startWithTwos(page, "1");
    const [me, blue] = [0, 1].map((side) => page.locator(".buzzer").nth(side));
    const table = page.locator(".arena-table");
    await card(table, 0).waitFor();
    await touch(me, blue);
    await me.getByText("Your turn").waitFor();
    await touch(card(table, 0), sign(table, "plus"), card(table, 1));
    await page.locator(".card:disabled").waitFor();
    await touch(sign(table, "plus"), card(table, 2));
    await me.getByText("Missed").waitFor();
    assert.deepEqual(await cards(page), ["2", "2", "2"]);

    for (const key of ["a", "l"]) await page.keyboard.press(key);
    await blue.getByText("Your turn").waitFor();
    for (const key of "1*2") await page.keyboard.press(key);
    await page.locator(".card:disabled").waitFor();
    for (const key of "*3") await page.keyboard.press(key);
    await sees(page, "The hand goes to Blue.");
    assert.deepEqual(await page.locator(".buzzer strong").allInnerTexts(), [
      "0",
      "1",
    ]);
  },
);

everywhere(
  "the coach's handicap deals small hands for a six-year-old, and the adult waits",
  async ({ open }) => {
    const page = await open("#/together", TABLET);
    await page.evaluate(() => localStorage.setItem("make24.age\nme", "6"));
    await page.getByLabel("Fair between ages").check();
    await page.getByText("Coach: Just starting").waitFor({ state: "attached" });
    await page.getByLabel("Strength").last().selectOption("Teenager or adult");
    await press(page, "Start");
    assert.equal((await cards(page)).length, 3);
    await touch(
      page.locator(".buzzer.is-waiting"),
      page.locator(".buzzer.is-thinking"),
    );
    await sees(page, /^Me · Make/);
  },
  ["site"],
);

everywhere(
  "a teacher gives points in a final, takes one back for a deciding hand, and prints",
  async ({ open, make24 }) => {
    const code = make24("worksheet", "--hand=3 3 8 8").match(
      /<code>(.*?)</,
    )?.[1];
    const page = await open(`#/final?paper=${code}`, PROJECTOR);
    await press(page, "Start");
    assert.deepEqual(await cards(page), ["3", "3", "8", "8"]);
    await page.getByRole("button", { name: /^Red/ }).dblclick();
    await sees(page, "Take back 1");
    await page.reload();
    await press(page, "Show the solutions");
    await press(page, "See the result");
    await sees(page, "The winner: Red!");
    await press(page, "Red, 1: 1");
    await press(page, "Play on");
    await cards(page);
    await sees(page, "Deciding hand");
    await page.getByRole("button", { name: /^Blue/ }).click();
    await press(page, "Show the solutions");
    await press(page, "See the result");
    await sees(page, "The winner: Blue!");
    await page.evaluate(
      "void (window.print = () => (document.title = 'printed'))",
    );
    await press(page, "Print");
    assert.equal(await page.title(), "printed");
    assert.deepEqual(await page.locator("tfoot td").allInnerTexts(), [
      "",
      "0",
      "1",
    ]);
  },
  ["server", "file"],
);

everywhere(
  "at the projector a pupil merges, and a clicker pauses and goes through a solution",
  async ({ open, make24 }) => {
    const code = make24(
      "worksheet",
      "--hand=3 3 8 8",
      "--count=2",
      "--versions=2",
    ).match(/<code>(.*?)</)?.[1];
    const page = await open("", { viewport: { width: 1024, height: 768 } });
    await go(page, `#/show?paper=${code}`);
    await page.getByLabel("B", { exact: true }).check();
    await page.getByLabel("A clicker first").check();
    await press(page, "Start");
    await sees(page, "Version B");
    await merge(page, 0, "+", 1);
    await press(page, "Hint");
    await sees(page, "Undo a step");
    await press(page, "Undo");
    await page.keyboard.press("p");
    await page.getByRole("button", { name: "Go on" }).waitFor();
    const stopped = await page.locator(".level").getAttribute("style");

    // The focus is still on Undo.
    for (const [key, step] of [
      [" ", "8 ÷ 3"],
      ["ArrowDown", "= 1/3"],
      ["PageDown", "= 24"],
    ]) {
      await page.keyboard.press(key);
      await page.locator(".worked").getByText(step).waitFor();
    }
    assert.equal(await page.locator(".level").getAttribute("style"), stopped);
    await page.keyboard.press(" ");
    await sees(page, "8 ÷ (3 − 8 ÷ 3) = 24");
    const smallest = await page.evaluate(() => {
      const texts = [
        ...document.querySelectorAll("main :not(svg *, .unseen)"),
      ].filter(
        (one) =>
          one.checkVisibility() &&
          [...one.childNodes].some((node) => node instanceof Text),
      );
      return Math.min(
        ...texts.map((one) => parseFloat(getComputedStyle(one).fontSize)),
      );
    });
    assert.ok(smallest >= 20, `${smallest} px`);
  },
  ["server", "site"],
);

everywhere(
  "in a final a clicker goes back to correct an earlier hand's point",
  async ({ open, make24 }) => {
    const code = make24("worksheet", "--count=2").match(/<code>(.*?)</)?.[1];
    const page = await open(`#/final?paper=${code}`, PROJECTOR);
    await press(page, "Start");
    await press(page, "Show the solutions");
    await page.locator(".footer .primary", { hasText: "Next" }).waitFor();
    await settled(page);
    await page.keyboard.press("PageDown");
    await page.getByRole("button", { name: "Show the solutions" }).waitFor();
    await settled(page);
    await page.keyboard.press("PageUp");
    await press(page, "Blue, 1: 0");
    await page.getByRole("button", { name: "Blue, 1: 1" }).waitFor();
    await page.keyboard.press("PageDown");
    await page.locator("dialog").waitFor({ state: "detached" });
    const scores = await page.locator(".team strong").allInnerTexts();
    assert.deepEqual(scores, ["0", "1"]);
    await sees(page, "Show the solutions");
  },
  ["server"],
);

everywhere(
  "side by side, no tool's name is broken or cut",
  async ({ open }) => {
    const page = await open("#/together", TABLET);
    await page.getByLabel("Side by side").check();
    await startWithTwos(page, "1");
    await cards(page);
    for (const [width, height] of [
      [1024, 768],
      [360, 640],
    ]) {
      await page.setViewportSize({ width, height });
      const spoilt = await page
        .locator(".half .tool:visible")
        .evaluateAll((tools) =>
          tools.map(
            (tool) =>
              getComputedStyle(tool).whiteSpace !== "nowrap" ||
              tool.scrollWidth > tool.clientWidth,
          ),
        );
      assert.deepEqual([...new Set(spoilt)], [false]);
    }
  },
  ["server"],
);
