// One device, several children.

/** @import { Page } from "playwright-core" */
import assert from "node:assert/strict";
import {
  GUEST,
  addPlayer,
  cards,
  downloaded,
  everywhere,
  go,
  load,
  press,
  roundsPlayed,
  sees,
  typeAnswer,
  winRound,
} from "./harness.js";

/** @param {Page} page */
async function offered(page) {
  await page.locator(".who").click();
  await page.locator("dialog").waitFor();
  const names = await page.locator("dialog [aria-pressed]").allInnerTexts();
  await press(page, "Close");
  return names;
}

/** From the history screen. @param {Page} page @param {string} name */
async function rename(page, name) {
  await press(page, "Rename");
  await page.getByLabel("New name").fill(name);
  await page.keyboard.press("Enter");
}

everywhere(
  "two tabs keep their own players, and each player their own way of answering",
  async ({ open, openTab }) => {
    const one = await open("#/puzzle?cards=4,6");
    await cards(one);
    await press(one, "Type");
    const other = await openTab(one.context(), "");
    await addPlayer(other, "Ada");
    await typeAnswer(one, "4*6");
    await sees(one, "10 points");
    await go(other, "#/puzzle?cards=3,8");
    await cards(other);
    assert.ok(await other.locator(".board input").isHidden());
    await one.reload();
    assert.deepEqual(
      [await roundsPlayed(one), await roundsPlayed(other)],
      [1, 0],
    );
    await sees(one, "Player: Me");
  },
);

everywhere(
  "a tab follows its player through another tab's renaming and removal",
  async ({ open, openTab }) => {
    const one = await open("");
    await addPlayer(one, "Ada");
    await winRound(one);
    const other = await openTab(one.context(), "#/history");
    await rename(other, "Ida");
    await sees(one, "Player: Ida");
    await winRound(one, 3);
    await other.reload();
    assert.equal(await roundsPlayed(other), 2);
    await press(other, "Remove Ida from this device");
    await press(other, "Remove");
    await sees(one, "Player: Me");
    assert.deepEqual(await offered(one), ["Me"]);
    assert.equal(await roundsPlayed(one), 0);
  },
  ["server", "site"],
);

everywhere(
  "merged players have all their rounds once, even after an earlier file is loaded",
  async ({ open }) => {
    const page = await open("");
    await winRound(page);
    await go(page, "#/");
    await addPlayer(page, "Ada");
    await winRound(page, 3);
    await go(page, "#/history");
    const file = await downloaded(page, "Save to a file");
    await rename(page, "ADA");
    await sees(page, "Player: ADA");
    await press(page, "Merge with another player");
    await press(page, "Me");
    await press(page, "Merge");
    await sees(page, "Player: Me");
    await load(page, file);
    await sees(page, "New rounds loaded: 0.");
    assert.equal(await roundsPlayed(page), 2);
    assert.deepEqual(await offered(page), ["Me"]);
  },
);

everywhere(
  "under serve, spellings are one player, and renaming and removal reach the terminal's file",
  async ({ open, pipe }) => {
    const stats = (/** @type {string} */ name) =>
      JSON.parse(pipe("", "stats", "--json", "--player", name));
    pipe("4*6\n", "play", "--hand", "4 6", "--player", "ada");
    pipe("3*8\n", "play", "--hand", "3 8", "--player", "Ada");
    const page = await open("#/history");
    assert.deepEqual(await offered(page), ["Me", "Ada"]);
    await press(page, "Player: Me");
    await press(page, "Ada");
    await sees(page, "Player: Ada");
    await winRound(page, 2);
    assert.equal(await roundsPlayed(page), 3);

    const phone = await open("#/history", GUEST);
    await addPlayer(phone, "Ada");
    await press(phone, "Remove Ada from this device");
    await press(phone, "Remove");
    await sees(phone, "Player: Me");

    await rename(page, "Ida");
    await sees(page, "Player: Ida");
    assert.deepEqual([stats("Ida").rounds, stats("Ida").players], [3, ["Ida"]]);
    await press(page, "Remove Ida from this device");
    await press(page, "Remove");
    await sees(page, "Player: Me");
    await page.reload();
    assert.deepEqual(await offered(page), ["Me"]);
    assert.deepEqual(stats("Ida").players, []);
  },
  ["server"],
);

everywhere(
  "a renamed child keeps her place in Play together, which is fair for her unasked",
  async ({ open }) => {
    const page = await open("");
    await addPlayer(page, "Mia");
    await press(page, "6");
    await go(page, "#/together");
    assert.ok(await page.locator("[name=fair]").isChecked());
    await press(page, "Start");
    await page.locator(".buzzer").first().waitFor();
    await go(page, "#/history");
    await press(page, "Rename");
    await page.locator("dialog input").fill("Mimi");
    await page.keyboard.press("Enter");
    await sees(page, "Player: Mimi");
    await go(page, "#/together");
    assert.equal(
      await page.getByLabel("Who is playing?").nth(1).inputValue(),
      "Mimi",
    );
  },
  ["server"],
);
