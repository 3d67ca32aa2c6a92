/** @import { Page } from "playwright-core" */
import assert from "node:assert/strict";
import {
  GUEST,
  PHONE,
  PROJECTOR,
  downloaded,
  everywhere,
  go,
  load,
  press,
  sees,
  settled,
} from "./harness.js";
import { CHINESE, raceToReport } from "./teaching.js";

const QUESTIONS = 12;
const MOST_KEYS = 350;
const NAMES = [..."王李张刘陈杨黄赵周"].flatMap((family) =>
  ["小雨", "一诺", "子轩", "欣怡", "浩然"].map((given) => family + given),
);

/** From the list of classes. @param {Page} page @param {string} name @param {string[]} pupils @returns {Promise<string>} its address */
async function makeClass(page, name, pupils) {
  await page.locator("[name=name]").fill(name);
  await page.locator("[name=list]").fill(pupils.join("\n"));
  await page.locator("form .primary").click();
  await page.locator(".tabs").waitFor();
  return new URL(page.url()).hash;
}

/** Sets a paper, and opens its grid. @param {Page} page @param {string} address @param {string} [date] */
async function beginPaper(page, address, date = "2026-03-02") {
  await go(page, "#/worksheet");
  await page.locator("form .primary").first().click();
  await page.locator(".paper").waitFor();
  await go(page, address);
  await page.locator("[name=date]").fill(date);
  await page.locator("form .primary").click();
  await page.locator(".grid").waitFor();
  await settled(page);
}

/** @param {Page} page */
async function finish(page) {
  await page.locator(".footer .primary").click();
  await page.locator(".sittings").waitFor();
}

/** Each pupil's papers, absences, right answers, tries and points. @param {Page} page @param {string} address */
async function totals(page, address) {
  await go(page, `${address}?view=term`);
  const table = page.frameLocator(".report").locator(".totals");
  const rows = await table.evaluate(
    (/** @type {HTMLTableElement} */ { rows }) =>
      [...rows]
        .slice(2)
        .map(({ cells }) => [
          cells[0].textContent,
          [2, 3, 4, 5, 7].map((place) => Number(cells[place].textContent)),
        ]),
  );
  return Object.fromEntries(rows);
}

/** The numbers of each pupil's misses. @param {Page} page */
const misses = (page) =>
  page
    .locator(".grid li")
    .evaluateAll((rows) =>
      rows.map((row) =>
        [...row.querySelectorAll(".cells:not([hidden]) .miss small")]
          .map(({ textContent }) => textContent)
          .join(" "),
      ),
    );

/** @param {Page} page @param {string} label */
async function backup(page, label = "Save to a file") {
  await go(page, "#/backup");
  return downloaded(page, label);
}

/** @param {Page} page @param {string} file */
async function restore(page, file) {
  await go(page, "#/");
  await go(page, "#/backup");
  await load(page, file);
  return page.locator(".news").innerText();
}

/** @param {Page} page @param {string} cells */
async function markCells(page, cells) {
  await go(page, "#/mark");
  await page.locator("textarea").fill(cells);
  await press(page, "Mark these cells");
}

/** From a report to the names that class 4B asks about. @param {Page} page */
async function toBook(page) {
  await press(page, "Put in the class book");
  await page.getByRole("link", { name: "4B" }).click();
  await sees(page, "Names found in the class");
}

everywhere(
  "45 pupils sit six papers, in Chinese, and the book is moved to a fresh browser",
  async ({ open }) => {
    const page = await open("#/classes", CHINESE);
    const address = await makeClass(
      page,
      "四（2）班",
      NAMES.map((name, place) => `${place + 1}. ${name}`),
    );
    const pupils = [...NAMES];
    /** The count is kept as the marks are made up. @type {Record<string, number[]>} */
    const expected = {};
    let seed = 24;
    const random = () => (seed = (seed * 48271) % 2147483647) / 2147483647;

    for (let week = 0; week < 6; week++) {
      if (week === 3) {
        await go(page, `${address}?view=pupils`);
        await page.locator("[name=list]").fill("欧阳新新");
        await press(page, "添加");
        await sees(page, "46 名学生");
        pupils.push("欧阳新新");
      }
      await beginPaper(
        page,
        address,
        new Date(Date.UTC(2026, 2, 2 + 7 * week)).toISOString().slice(0, 10),
      );
      // A quarter are wrong, and the last questions most often, whose numbers take two keys.
      const cells = pupils.flatMap((name) =>
        Array.from({ length: QUESTIONS }, (_, place) => ({
          name,
          number: place + 1,
          odds: random() * (place + 4),
        })),
      );
      const wrong = cells
        .sort((one, other) => other.odds - one.odds)
        .slice(0, cells.length / 4);
      let keys = "";
      for (const name of pupils) {
        const isAbsent = week === 1 && name === NAMES[7];
        const numbers = wrong
          .filter((cell) => cell.name === name)
          .map(({ number }) => number)
          .sort((one, other) => one - other);
        // Only a 1 needs a space after it.
        const typed =
          week % 2
            ? numbers.map((number) => (number === 1 ? "1 " : number)).join("")
            : numbers.join(" ");
        keys += `${isAbsent ? "-" : typed}\n`;
        const right = QUESTIONS - numbers.length;
        const sat = isAbsent
          ? [0, 1, 0, 0, 0]
          : [1, 0, right, QUESTIONS, right];
        expected[name] = sat.map(
          (count, place) => count + (expected[name]?.[place] ?? 0),
        );
      }
      // The last Enter goes to Done, and one more presses it.
      await page.keyboard.type(`${keys}\n`);
      await page.locator(".sittings").waitFor();
      console.log(
        `paper ${week + 1}: ${wrong.length} misses in ${keys.length + 1} keys`,
      );
      assert.ok(keys.length + 1 < MOST_KEYS);
    }
    assert.deepEqual(await totals(page, address), expected);
    const term = await page.frameLocator(".report").locator("body").innerText();
    assert.match(term, /等级/);
    assert.doesNotMatch(term, /名次|[a-z]/i);
    assert.match(await downloaded(page, "保存为 Excel"), /^PK/);

    await go(page, `${address}?view=slips`);
    await page.frameLocator(".report").locator(".slip").last().waitFor();
    const slips = await page
      .frameLocator(".report")
      .locator(".slip")
      .allInnerTexts();
    assert.deepEqual(
      slips.map((slip) => pupils.filter((name) => slip.includes(name)).join()),
      pupils,
    );

    // A group's sheet is entered for that group alone.
    await go(page, address);
    await page.locator(".group").first().waitFor();
    const group = await page
      .locator(".group")
      .first()
      .locator("bdi")
      .allInnerTexts();
    await page.locator(".group button").first().click();
    await page.getByRole("link", { name: "登记成绩" }).click();
    await press(page, "登记成绩");
    await page.locator(".grid").waitFor();
    assert.deepEqual(
      await page.locator(".grid li:has(.cells:visible) .pupil").allInnerTexts(),
      group,
    );

    const file = await backup(page, "保存成文件");
    const fresh = await open("", CHINESE);
    assert.match(await restore(fresh, file), /1 个班级/);
    assert.doesNotMatch(await restore(fresh, file), /班级/);
    assert.deepEqual(await totals(fresh, address), expected);
  },
  ["server", "site"],
);

everywhere(
  "on a phone, marks are tapped, undone, judged, left halfway and gone on with",
  async ({ open }) => {
    const page = await open("#/classes", PHONE);
    const address = await makeClass(page, "4B", ["Ann", "<i>Bo</i>", "Cy"]);
    await beginPaper(page, address);
    const row = (/** @type {number} */ place) =>
      page.locator(".grid li").nth(place);
    for (const place of [1, 4, 11])
      await row(0).locator(".cells button").nth(place).tap();
    await press(page, "Undo");
    await row(1).getByText("Absent", { exact: true }).tap();
    await row(0).getByText("10 pt").waitFor();
    await page.reload();
    await page
      .locator(".grid li[aria-current]", { hasText: "<i>Bo</i>" })
      .waitFor();
    assert.deepEqual(await misses(page), ["2 5", "", ""]);

    await go(page, address);
    await sees(page, "not finished, so not counted yet");
    await page.getByRole("link", { name: "Go on" }).tap();
    await row(2).locator(".pupil").tap();
    await page.getByLabel("What the pupil wrote").fill("no solution");
    await press(page, "Judge it");
    await sees(page, "Entered as a miss.");
    await press(page, "Close");
    await finish(page);
    const expected = {
      Ann: [1, 0, 10, 12, 10],
      "<i>Bo</i>": [0, 1, 0, 0, 0],
      Cy: [1, 0, 11, 12, 11],
    };
    assert.deepEqual(await totals(page, address), expected);

    await go(page, address);
    await press(page, "Delete");
    await page.getByText("Deleted papers (1)").tap();
    await press(page, "Bring back");
    await page.locator(".sittings li").waitFor();
    assert.deepEqual(await totals(page, address), expected);
  },
  ["server", "file"],
);

everywhere(
  "a book that is changed on two devices, or in two tabs, loses nothing",
  async ({ open, openTab }) => {
    const school = await open("#/classes", PROJECTOR);
    const address = await makeClass(school, "4B", ["Ann", "Bo"]);
    await beginPaper(school, address);
    const grid = new URL(school.url()).hash;
    await school.keyboard.type("1 2\n");
    const second = await openTab(school.context(), grid);
    await second
      .locator(".grid li")
      .first()
      .locator(".cells button")
      .nth(6)
      .click();
    await school.locator(".miss", { hasText: "7" }).waitFor();
    await second.close();
    const home = await open("", PROJECTOR);
    await restore(home, await backup(school));

    for (const [page, keys, newcomer] of /** @type {const} */ ([
      [school, "3\n4", "Cy"],
      [home, "2 12\n5", "Di"],
    ])) {
      await go(page, grid);
      await page.locator(".grid li .earned").first().click();
      await page.keyboard.type(keys);
      await finish(page);
      await go(page, `${address}?view=pupils`);
      await page.locator("[name=list]").fill(`${newcomer}\nEd`);
      await press(page, "Add");
      await sees(page, "Pupils: 4");
    }
    const files = [await backup(school), await backup(home)];
    await restore(school, files[1]);
    await restore(home, files[0]);
    for (const page of [school, home]) {
      await go(page, grid);
      await page.locator(".grid").waitFor();
      assert.deepEqual(await misses(page), ["1 3 7 12", "4 5", "", "", ""]);
    }
    const newer = files[0].replace('{"version":1', '{"version":2');
    await go(home, "#/backup");
    await load(home, newer);
    await sees(home, /newer/);
  },
  ["server"],
);

everywhere(
  "a marked file and a race go into the book, and a strange name is asked about once",
  async ({ open }) => {
    const page = await open("#/classes", PROJECTOR);
    const address = await makeClass(page, "4B", ["Anna Lee", "Bo"]);
    await markCells(
      page,
      "Name\t1 2 3 4\t3 3 8 8\nAnn Lee\t1*2*3*4\t3*8\nbo\t1*2*3*4\t8/(3-8/3)\nZed\t\t8/(3-8/3)",
    );
    await toBook(page);
    assert.equal(
      await page.getByLabel("Ann Lee").locator(":checked").innerText(),
      "Anna Lee",
    );
    await page.getByLabel("Zed").selectOption({ label: "A new pupil" });
    await press(page, "Put in the class book");
    await sees(page, "Pupils whose marks are in: 3.");

    await raceToReport(open, page, "Ann Lee");
    await toBook(page);
    assert.equal(await page.locator("select:visible").count(), 0);
    await press(page, "Put in the class book");
    await sees(page, "entered as absent: Bo, Zed.");
    assert.deepEqual(await totals(page, address), {
      "Anna Lee": [2, 0, 2, 3, 1],
      Bo: [1, 1, 2, 2, 2],
      Zed: [1, 1, 1, 2, 1],
    });

    await sees(await open("#/classes", GUEST), "would send your pupils’ names");
  },
  ["server"],
);

everywhere(
  "a mark that is tapped twice keeps the points that a file gave it",
  async ({ open }) => {
    const page = await open("#/classes", PROJECTOR);
    const address = await makeClass(page, "4B", ["Ann", "Bo"]);
    await markCells(
      page,
      "Name\t1 2 3 4\t3 3 8 8\nAnn\t3/5\t1/5\nBo\t5/5\t3/5",
    );
    await toBook(page);
    await press(page, "Put in the class book");
    await sees(page, "Pupils whose marks are in: 2.");
    await go(page, address);
    await page.locator(".sittings a[href*='marks=']").first().click();
    await settled(page);
    const cells = page.locator(".grid .cells button");
    await cells.nth(0).dblclick();
    await cells.nth(1).dblclick();
    await cells.nth(3).click();
    assert.deepEqual(await totals(page, address), {
      Ann: [1, 0, 1, 2, 4],
      Bo: [1, 0, 1, 2, 5],
    });
  },
  ["server"],
);

everywhere(
  "a dash between two numbers is a range of misses",
  async ({ open }) => {
    const page = await open("#/classes", PROJECTOR);
    await beginPaper(
      page,
      await makeClass(page, "4B", ["Ann", "Bo", "Cy", "Di", "Ed", "Flo"]),
    );
    await page.keyboard.type("2 5-7\n9-12\n1-3 10-11\n5 - 7 20\n12-10\n-");
    assert.deepEqual(await misses(page), [
      "2 5 6 7",
      "9 10 11 12",
      "1 2 3 10 11",
      "5 6 7",
      "10 11 12",
      "",
    ]);
    assert.equal(await page.locator(".grid .why:visible").count(), 1);
  },
);

everywhere(
  "two rows of one name go to two pupils, and one who is erased stays so",
  async ({ open }) => {
    const page = await open("#/classes", PROJECTOR);
    const address = await makeClass(page, "4B", ["张伟", "张伟", "Borya"]);
    await markCells(page, "Name\t1 2 3 4\n张伟\t✓\nBorya\t✗\n张伟\t✗");
    await toBook(page);
    await page
      .getByLabel("张伟 (line 2, 1 right)")
      .selectOption({ label: "张伟 (2)" });
    await page
      .getByLabel("张伟 (line 4, 0 right)")
      .selectOption({ label: "张伟" });
    await press(page, "Put in the class book");
    await sees(page, "Pupils whose marks are in: 3.");
    const before = await backup(page);

    await go(page, `${address}?view=pupils`);
    for (const answer of ["Cancel", "Erase"]) {
      await press(page, "Borya");
      await press(page, "Erase");
      await sees(page, "Erase Borya from this class?");
      await press(page, answer);
    }
    await sees(page, "Pupils: 2");
    const after = await backup(page);

    // Whichever way the two copies meet.
    const other = await open("", PROJECTOR);
    await restore(other, before);
    await restore(other, after);
    await restore(page, before);
    for (const device of [page, other]) {
      assert.deepEqual(await totals(device, address), {
        张伟: [1, 0, 0, 1, 0],
        "张伟 (2)": [1, 0, 1, 1, 1],
      });
      assert.doesNotMatch(await backup(device), /Borya/);
      await go(device, "#/classes");
      await sees(device, "Pupils: 2");
    }
  },
  ["server"],
);

everywhere(
  "a race of a paper that the class has sat is an entry of its own, and goes in once",
  async ({ open }) => {
    const page = await open("#/classes", PROJECTOR);
    const address = await makeClass(page, "4B", ["Ann"]);
    await markCells(page, "Name\t2 4 6 8\nAnn\t✗");
    for (const next of [
      () => raceToReport(open, page, "Ann"),
      () => go(page, "#/mark/race"),
      () => {},
    ]) {
      await toBook(page);
      await press(page, "Put in the class book");
      await sees(page, "Pupils whose marks are in: 1.");
      await next();
    }
    assert.deepEqual(await totals(page, address), { Ann: [2, 0, 1, 2, 0] });
  },
  ["server"],
);

everywhere(
  "a class's page that was left open overnight enters today's date",
  async ({ open }) => {
    const page = await open("#/classes", PROJECTOR, (context) =>
      context.clock.install({ time: new Date(2026, 2, 2, 12) }),
    );
    const address = await makeClass(page, "4B", ["Ann"]);
    await go(page, "#/worksheet");
    await press(page, "Make the worksheet");
    await page.locator(".paper").waitFor();
    await go(page, address);
    await page.locator("[name=date]").waitFor();
    await page.clock.setSystemTime(new Date(2026, 2, 3, 12));
    await press(page, "Enter marks");
    await page.locator(".grid").waitFor();
    assert.equal(await page.locator("[name=date]").inputValue(), "2026-03-03");
  },
  ["server"],
);
