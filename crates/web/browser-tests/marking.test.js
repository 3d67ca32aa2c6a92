/** @import { Page } from "playwright-core" */
import assert from "node:assert/strict";
import { isDeepStrictEqual } from "node:util";
import {
  PROJECTOR,
  downloaded,
  everywhere,
  go,
  press,
  replacing,
  sees,
} from "./harness.js";
import {
  CHINESE,
  codeOn,
  handsOn,
  openSavedSheet,
  printsFrame,
  raceToReport,
} from "./teaching.js";

const PUPILS = 40;
const PATIENCE_MS = 30_000;

/** @param {Page} page @param {string} name @param {string} text */
const choose = (page, name, text) =>
  page
    .locator(".drop [type=file]")
    .setInputFiles({ name, mimeType: "text/csv", buffer: Buffer.from(text) });

/**
 * Waits for a report with these words and scores. One for earlier choices may come first.
 * @param {Page} page @param {string} words @param {Record<string, number>} expected
 */
async function seesScores(page, words, expected) {
  const report = page.frameLocator(".report");
  const deadline = Date.now() + PATIENCE_MS;
  let shown;
  do {
    await report.getByText(words).waitFor();
    shown = await report
      .locator("body")
      .evaluate((body) => {
        const scores = body.querySelectorAll(".ranking .score");
        return Object.fromEntries(
          [...body.querySelectorAll(".ranking .name")].map((name, place) => [
            name.textContent,
            Number(scores[place].textContent),
          ]),
        );
      })
      // The report may be replaced as it is read.
      .catch(String);
  } while (!isDeepStrictEqual(shown, expected) && Date.now() < deadline);
  assert.deepEqual(shown, expected);
}

everywhere(
  "a teacher sets a paper and marks forty pupils against it, in Chinese",
  async ({ open, make24, pipe }) => {
    const page = await open("#/worksheet", CHINESE);
    await page.locator("form .primary").first().click();
    const sheet = await downloaded(page, "保存");
    const code = codeOn(sheet);
    const solved = pipe(
      handsOn(sheet).join("\n"),
      "solve",
      "--first",
      "--json",
      "--file",
      "-",
    );
    const solutions = solved
      .trim()
      .split("\n")
      .map((line) => JSON.parse(line).solutions[0]);
    assert.equal(solutions.length, 12);

    // The count is kept as the answers are made up: 5 for each right one, and 2 off for each wrong one.
    /** @type {Record<string, number>} */
    const expected = {};
    const rows = [["姓名", ...solutions.map((_, place) => `第${place + 1}题`)]];
    for (let pupil = 0; pupil < PUPILS; pupil++) {
      const name = `学生${pupil + 1}`;
      expected[name] = 0;
      const answers = solutions.map((sum, place) => {
        const kinds = [
          [sum, 5],
          [`${sum.replaceAll("*", "×").replaceAll("-", "一")}=24点`, 5],
          [`${sum}+1`, -2],
          ["不会", 0],
          ["", 0],
          [`方法一：${sum}`, 5],
          ["(空)", 0],
        ];
        const [answer, points] =
          kinds[(pupil * (place + 1) + (pupil >> 3)) % kinds.length];
        expected[name] += Number(points);
        return String(answer);
      });
      rows.push([name, ...answers]);
    }
    const grid = rows.map((row) => row.join(",")).join("\r\n");
    const mean =
      Object.values(expected).reduce((sum, score) => sum + score) / PUPILS;

    await page.getByRole("link", { name: "批改", exact: true }).click();
    await choose(page, "四2班.csv", grid);
    await page.getByLabel("做对得几分").fill("5");
    await page.getByLabel("做错扣几分").fill("2");
    await seesScores(
      page,
      `最高 ${Math.max(...Object.values(expected))} 分`,
      expected,
    );
    const ranking = pipe(
      grid,
      "grade",
      "-",
      "--paper",
      code,
      "--points=5",
      "--penalty=2",
      "--lang=zh",
    );
    const lines = ranking
      .split("\n")
      .slice(0, PUPILS)
      .map((line) => line.split("\t"));
    assert.deepEqual(
      Object.fromEntries(lines.map(([, name, score]) => [name, Number(score)])),
      expected,
    );
    assert.ok(
      Math.abs(Number(ranking.match(/平均 (\S+) 分/)?.[1]) - mean) < 0.051,
    );

    const report = page.frameLocator(".report");
    assert.doesNotMatch(await report.locator("body").innerText(), /[a-z*]/i);
    assert.equal(
      await report
        .locator(".ranking")
        .evaluate((table) => getComputedStyle(table).borderCollapse),
      "collapse",
    );
    assert.match(await downloaded(page, "保存为 Excel"), /^PK/);
    await printsFrame(page, "打印", report);

    await page.getByRole("link", { name: "按薄弱技巧出练习卷" }).click();
    await page
      .frameLocator(".paper iframe")
      .locator("article")
      .first()
      .waitFor();
    const followUp = codeOn(await downloaded(page, "保存"));
    assert.notEqual(followUp, code);
    assert.match(make24("worksheet", "--paper", followUp), /class="cards/);
  },
);

everywhere(
  "pasted cells that are not understood are put right column by column",
  async ({ open }) => {
    const page = await open("#/mark", PROJECTOR);
    await page
      .locator("textarea")
      .fill("Who\tFirst go\n<i>Ann</i>\t1*2*3*4\nBo\t1+2+3+4");
    await press(page, "Mark these cells");
    await sees(page, "name it with “Correct the columns”");
    for (const [heading, role] of [
      ["Who", "name"],
      ["First go", "puzzle"],
    ])
      await replacing(page, ".column-roles", () =>
        page.getByLabel(heading, { exact: true }).selectOption(role),
      );
    await page
      .getByLabel("The cards or the number of First go")
      .fill("1 2 3 4");
    await page.keyboard.press("Tab");
    await seesScores(page, "Pupils: 2", {
      "<i>Ann</i>": 1,
      Bo: 0,
    });
    await page.locator("#language").click();
    await seesScores(page, "共 2 名学生", {
      "<i>Ann</i>": 1,
      Bo: 0,
    });
  },
);

everywhere(
  "a file that is dropped is marked, and numbered questions ask for the paper",
  async ({ open, make24 }) => {
    const page = await open("#/mark", PROJECTOR);
    await page.locator(".drop").evaluate((zone) => {
      const dataTransfer = new DataTransfer();
      dataTransfer.items.add(new File(["name,Q1\nAnn,8/(3-8/3)"], "class.csv"));
      zone.dispatchEvent(
        new DragEvent("drop", { dataTransfer, bubbles: true }),
      );
    });
    await sees(page, "“Q1” is a question's number");
    await openSavedSheet(
      page,
      make24("worksheet", "--hand=3 3 8 8", "--points=4"),
    );
    await seesScores(page, "Pupils: 1", { Ann: 4 });
  },
);

/** @param {Page} page @param {string} cells */
const paste = (page, cells) =>
  page
    .locator("textarea")
    .evaluate((/** @type {HTMLTextAreaElement} */ area, text) => {
      area.dispatchEvent(new ClipboardEvent("paste"));
      area.setRangeText(text, area.value.length, area.value.length, "end");
    }, cells);

everywhere(
  "what the answers suggest is one click, and outlasts Back and a reload",
  async ({ open }) => {
    const page = await open("#/mark", PROJECTOR);
    await paste(page, "Name\t1 2 3 4\nZed\t1*2*3*4");
    await seesScores(page, "Pupils: 1", { Zed: 1 });
    await paste(
      page,
      "Name\t1 2 3 6\t2 2 3 3\nAnn\t1*2*3*6\t2*2*3*3\nBo\t(1+2+3)*6\t3*3",
    );
    await sees(page, "Most answers make 36");
    assert.equal(await page.locator(".report").count(), 0);
    await press(page, "The target is 36");
    await page.getByLabel("Points for a right answer").fill("5");
    await seesScores(page, "Pupils: 2", { Ann: 10, Bo: 5 });
    await page.reload();
    await seesScores(page, "Pupils: 2", { Ann: 10, Bo: 5 });
    await go(page, "#/");
    await page.goBack();
    await seesScores(page, "Pupils: 2", { Ann: 10, Bo: 5 });

    // The target was this file's, and the next is checked afresh.
    await paste(page, "Name\t1 2 3 4\tBonus\nCy\t1*2*3*4\t8/(3-8/3)");
    await sees(page, "“Bonus” holds answers");
    await page
      .locator(".outcome")
      .getByRole("button", { name: "Mark it as it was read" })
      .click();
    await seesScores(page, "Pupils: 1", { Cy: 5 });
    await press(page, "Put this file away");
    await page.reload();
    await sees(page, "Drop a spreadsheet here");
    assert.equal(
      await page.evaluate(() =>
        JSON.stringify(sessionStorage).includes("base64"),
      ),
      false,
    );
  },
);

everywhere(
  "the teacher chooses the header's row and the version's column, and the paper that is chosen counts",
  async ({ open, make24, pipe }) => {
    const sheet = make24("worksheet", "--seed=3", "--count=1", "--versions=2");
    const code = codeOn(sheet);
    const cards = JSON.parse(
      pipe(
        "name,Q1\nA,",
        "grade",
        "-",
        "--json",
        "--paper",
        code,
        "--paper-version=B",
      ),
    ).cards;
    const solution = make24("solve", "--first", cards.join(" ")).trim();
    const page = await open("#/mark", PROJECTOR);
    await page.getByText("More choices").click();
    await page
      .locator("[name=code]")
      .fill("0420-0085-0460-02SG-0820-20G3-0G20-60R8-12RA-2");
    await choose(
      page,
      "class.csv",
      `Name,Q9,Q8\nName,Pile,Q1\nAnn,B,${solution}`,
    );
    await openSavedSheet(page, sheet);
    await sees(page, "The paper has several versions");
    assert.equal(await page.locator("[name=code]").inputValue(), "");
    await page.getByLabel("The row of headings").selectOption("2");
    await page.getByLabel("Pile", { exact: true }).selectOption("version");
    await seesScores(page, "Pupils: 1", { Ann: 1 });
  },
);

everywhere(
  "a past race has the same report",
  async ({ open }) => {
    const host = await open("#/host", PROJECTOR);
    const score = await raceToReport(open, host, "Ann");
    assert.ok(score > 0);
    await seesScores(host, "Race report", { Ann: score });
  },
  ["server"],
);
