import assert from "node:assert/strict";
import {
  cards,
  everywhere,
  go,
  merge,
  press,
  roundsPlayed,
  sees,
  settled,
} from "./harness.js";

everywhere(
  "a power, a root, a factorial and a negative card are tapped",
  async ({ open }) => {
    const page = await open(
      "#/puzzle?cards=-2,2,9&rules=integers&signs=%2B-*/^r%21",
    );
    assert.deepEqual(await cards(page), ["-2", "2", "9"]);
    const colours = await page
      .locator("button.card .face")
      .evaluateAll((faces) => faces.map((face) => face.classList[1]));
    assert.deepEqual(colours, ["red", "black", "black"]);

    await press(page, "square root");
    await sees(page, "Tap a card first, and then this sign.");
    await page.locator("button.card").nth(1).tap();
    await press(page, "square root");
    await sees(page, "√2 is not exact");
    // A screen reader is told, and does not come upon it again later.
    await page
      .locator("#spoken", { hasText: "√2 is not exact" })
      .waitFor({ state: "attached" });
    await page.locator("#spoken:empty").waitFor({ state: "attached" });
    await merge(page, 0, "^", 1);
    await page.locator("button.card").nth(2).tap();
    await press(page, "square root");
    await page.getByRole("button", { name: "3", exact: true }).waitFor();
    await press(page, "factorial");
    await page.getByRole("button", { name: "6", exact: true }).waitFor();
    await merge(page, 1, "*", 2);
    await sees(page, "(-2)² × (√9)! = 24");

    assert.equal(await roundsPlayed(page), 1);
    await page.getByRole("link", { name: "Play it" }).click();
    await page.getByRole("button", { name: "factorial" }).waitFor();
  },
);

everywhere(
  "in Nearest wins the nearest number that was reached stands",
  async ({ open }) => {
    const page = await open("");
    await page.getByRole("link", { name: /Nearest wins/ }).tap();
    await page.getByText("More choices").click();
    await page.getByLabel("Large tiles").selectOption("4");
    await page.getByLabel("Target").fill("178");
    await press(page, "Start");
    const tiles = await cards(page);
    assert.equal(tiles.filter((tile) => Number(tile) > 10).length, 4);

    await merge(page, tiles.indexOf("100"), "+", tiles.indexOf("75"));
    await sees(page, "Your nearest is 175, which is 3 away.");
    await press(page, "Undo");
    await merge(page, tiles.indexOf("25"), "+", tiles.indexOf("50"));
    await page.reload();
    await sees(page, "Your nearest is 175, which is 3 away.");
    await press(page, "Declare");
    await sees(page, /You made 175, which is 3 away.*7 points/);
    await sees(page, /The best possible:.*=\s17[789]/);
    for (const onward of ["Next hand", "Next hand"]) {
      await press(page, onward);
      await press(page, "Skip");
    }
    await press(page, "See the total");
    await page.getByRole("heading", { name: /7\/30/ }).waitFor();
  },
);

everywhere(
  "the signs that are ticked reach the board and the solver",
  async ({ open }) => {
    const page = await open("#/play/practice");
    await page.locator("[value=expert]").check();
    await page.locator("[value=starter]").check();
    assert.ok(await page.locator("[value=expert]").isHidden());
    await press(page, "Deal me a hand");
    assert.equal((await cards(page)).length, 3);
    assert.equal(await page.locator(".sign:visible").count(), 2);

    await go(page, "#/solver?cards=1,1,1,1");
    await sees(page, "Nobody can make 24. The best possible:");
    await settled(page);
    await page.getByText("More choices").click();
    await page.getByLabel("!", { exact: true }).check();
    await page.locator("form .primary").click();
    await sees(page, "(1 + 1 + 1 + 1)! = 24");
    await page.reload();
    await sees(page, "use a factorial");
  },
  ["server", "file"],
);
