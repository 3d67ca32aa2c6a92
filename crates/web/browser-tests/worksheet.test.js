import assert from "node:assert/strict";
import {
  PROJECTOR,
  cards,
  downloaded,
  everywhere,
  go,
  press,
  sees,
  settled,
} from "./harness.js";
import { codeOn, handsOn, openSavedSheet, printsFrame } from "./teaching.js";

everywhere(
  "a paper is the one that the command makes, prints, and comes back",
  async ({ open, make24 }) => {
    const page = await open("#/worksheet", PROJECTOR);
    await page.getByLabel("Title").fill("<i>4B</i> & 5");
    await page.getByLabel("Expert").check();
    await page.getByLabel("Puzzles").fill("200");
    await page.getByLabel("Versions").fill("26");
    await press(page, "Make the worksheet");
    await sees(page, "There are not 5200 different");

    await page.getByLabel("Puzzles").fill("6");
    await page.getByLabel("Versions").fill("2");
    await page.getByText("Task, points and my own hands").click();
    await page.locator("[name=hands]").fill("3388");
    await press(page, "Add a part");
    await page.getByText("Task, points and my own hands").last().click();
    await page.getByLabel("Which are impossible?").last().check();
    await press(page, "Make the worksheet");
    const saved = await downloaded(page, "Save");
    const code = codeOn(saved);
    assert.equal(saved, make24("worksheet", "--paper", code));
    assert.deepEqual(
      [handsOn(saved).length, handsOn(saved)[0]],
      [18, "3 3 8 8"],
    );

    const sheet = page.frameLocator("iframe");
    await sheet.locator("h1", { hasText: "<i>4B</i> & 5" }).first().waitFor();
    assert.equal(
      await sheet
        .locator(".exercises")
        .first()
        .evaluate((grid) => getComputedStyle(grid).display),
      "grid",
    );
    await printsFrame(page, "Print", sheet);

    // The browser's own Print has the paper too, and one kind of page at a time.
    const printed = async () => {
      await page.emulateMedia({ media: "print" });
      await page.evaluate(() => dispatchEvent(new Event("beforeprint")));
      const headings = await page.locator("h1:visible").allInnerTexts();
      const codes = await page.locator("code:visible").count();
      await page.evaluate(() => dispatchEvent(new Event("afterprint")));
      await page.emulateMedia({ media: "screen" });
      return [[...new Set(headings)], codes > 0];
    };
    assert.deepEqual(await printed(), [["<i>4B</i> & 5"], false]);
    await page.getByLabel("Key", { exact: true }).check();
    await sheet.locator(".only-key").waitFor();
    assert.deepEqual(await printed(), [["Answer key: <i>4B</i> & 5"], true]);

    await page.reload();
    await press(page, "Delete");
    await page.getByText("Deleted papers (1)").click();
    await press(page, "Bring back");
    const tag = saved.match(/make24 · (\w{4})/)?.[1] ?? "";
    await page.locator(".papers li", { hasText: tag }).waitFor();
    await go(page, "#/worksheet");
    await page.getByLabel("The code at the foot").fill(tag.toLowerCase());
    await press(page, "Open");
    assert.equal(await downloaded(page, "Save"), saved);

    await page.getByLabel("Leave out the hands").check();
    await press(page, "Make the worksheet");
    await page.locator(".papers li").nth(1).waitFor();
    assert.deepEqual(
      handsOn(await downloaded(page, "Save")).filter((hand) =>
        handsOn(saved).includes(hand),
      ),
      ["3 3 8 8", "3 3 8 8"],
    );

    const other = await open("#/worksheet", PROJECTOR);
    await other.getByLabel("The code at the foot").fill(code.slice(0, -3));
    await press(other, "Open");
    await sees(other, "Check each letter");
    await openSavedSheet(other, saved);
    assert.equal(await downloaded(other, "Save"), saved);
  },
);

everywhere(
  "a paper is shown on a projector, one hand at a time",
  async ({ open, make24 }) => {
    const code = codeOn(
      make24("worksheet", "--hand=3 3 8 8", "--hand=2 4 6 8"),
    );
    const page = await open(`#/worksheet?code=${code}`, PROJECTOR);
    await page.getByRole("link", { name: "Show on a projector" }).click();
    await sees(page, "a clicker");
    await settled(page);
    await page.keyboard.press("PageDown");
    assert.deepEqual(await cards(page), ["3", "3", "8", "8"]);
    assert.deepEqual(
      [
        await page.getByRole("timer").isVisible(),
        await page.locator(".sum").count(),
      ],
      [true, 0],
    );
    // The clock waits while a solution is gone through, and over a reload.
    await press(page, "Step by step");
    await page.locator(".worked li").waitFor();
    const left = await page.getByRole("timer").innerText();
    await page.reload();
    await page.locator(".worked li").waitFor();
    await page.waitForTimeout(1200);
    assert.equal(await page.getByRole("timer").innerText(), left);

    await press(page, "Show the solutions");
    await sees(page, "8 ÷ (3 − 8 ÷ 3) = 24");
    assert.deepEqual(await cards(page), ["3", "3", "8", "8"]);
    await settled(page);
    await page.keyboard.press("PageDown");
    await sees(page, "Round 2 of 2");
    await page.reload();
    assert.deepEqual(await cards(page), ["2", "4", "6", "8"]);
    await go(page, "#/worksheet?techniques=4x6,adjust-up&rules=junior");
    await page.frameLocator("iframe").getByText("Part 2.").first().waitFor();
  },
);

everywhere(
  "a long search leaves the page alive, and can be stopped",
  async ({ open }) => {
    const page = await open("#/worksheet", PROJECTOR);
    await page.getByLabel("Countdown").check();
    await page.getByLabel("Puzzles").fill("200");
    await page.getByLabel("Versions").fill("26");
    await press(page, "Make the worksheet");
    await press(page, "Stop");
    await sees(page, "Stopped.");
    await page.getByLabel("Puzzles").fill("2");
    await page.getByLabel("Versions").fill("1");
    await press(page, "Make the worksheet");
    await page.frameLocator("iframe").locator("article").first().waitFor();
  },
  ["site", "file"],
);

everywhere(
  "a paper that is half filled in, or still being dealt, is kept when its screen is left",
  async ({ open }) => {
    const page = await open("#/worksheet", PROJECTOR);
    await page.getByLabel("Title").fill("Half made");
    await page.getByText("Task, points and my own hands").click();
    await page.locator("[name=hands]").fill("1) 3 3 8 8");
    await press(page, "Add a part");
    await go(page, "#/");
    await go(page, "#/worksheet");
    await page.locator("[name=hands]").nth(1).waitFor({ state: "attached" });
    assert.deepEqual(
      [
        await page.getByLabel("Title").inputValue(),
        await page.locator("[name=hands]").first().inputValue(),
      ],
      ["Half made", "1) 3 3 8 8"],
    );

    // The request is held up until the teacher has gone.
    await page.route("**/api/**", async (route) => {
      if (route.request().postData()?.includes("new_paper"))
        await go(page, "#/");
      await route.continue();
    });
    await press(page, "Make the worksheet");
    await page.waitForFunction(() =>
      Object.keys(localStorage).some((key) => key.startsWith("make24.paper ")),
    );
    assert.equal(new URL(page.url()).hash, "#/");
    await go(page, "#/worksheet");
    await page.locator(".papers").getByText("Half made").click();
    assert.equal(handsOn(await downloaded(page, "Save"))[0], "3 3 8 8");
  },
  ["server"],
);
