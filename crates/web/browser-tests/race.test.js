import assert from "node:assert/strict";
import { test } from "node:test";
import {
  PROJECTOR,
  begin,
  cards,
  downloaded,
  go,
  joinAs,
  merge,
  openRoom,
  press,
  sees,
  typeAnswer,
} from "./harness.js";

const MARKUP = "<img src=x onerror=alert(1)>";

/** @param {import("playwright-core").Page} page */
async function claimNo(page) {
  await press(page, "No solution");
  await page.locator("dialog .danger").click();
}

test("a host and three players race, through reloads, and the results outlive a kill", async (t) => {
  const { open, killAndRestart } = await begin(t);
  const host = await open("#/host", PROJECTOR);
  const code = await openRoom(host, ["1 2 3 4", "1 1 1 1"]);
  const [ann, mallory, formula] = [
    await open(""),
    await open(`#/room/${code}`),
    await open(`#/room/${code}`),
  ];
  /** @type {string[]} */
  const heard = [];
  ann.on("websocket", (socket) =>
    socket.on("framereceived", ({ payload }) => heard.push(String(payload))),
  );
  await ann.getByLabel("Room code").fill(code);
  await press(ann, "Join");
  await joinAs(ann, "小明");
  await sees(ann, "You are in!");
  await joinAs(mallory, MARKUP);
  await joinAs(formula, "小明");
  await sees(formula, "Someone here has that nickname");
  await joinAs(formula, "=1+1");
  await sees(host, "Players: 3");
  await sees(host, MARKUP);
  await press(host, "Start");

  assert.deepEqual(
    await Promise.all([ann, mallory, formula].map(cards)),
    Array(3).fill(["1", "2", "3", "4"]),
  );
  assert.deepEqual(
    heard.filter((message) => message.includes("= 24")),
    [],
  );
  await typeAnswer(mallory, "1*2*3*4");
  await sees(mallory, "Waiting for the others");
  await claimNo(formula);
  await sees(formula, "You said “no solution”, but there is one.");
  await merge(ann, 0, "*", 1);
  await ann.reload();
  assert.deepEqual(await cards(ann), ["Empty place", "2", "3", "4"]);
  await merge(ann, 1, "*", 2);
  await merge(ann, 2, "*", 3);
  await sees(host, `${MARKUP} was first`);
  const score = await ann.locator(".standings .you strong").innerText();
  assert.ok(Number(score) > 500);

  await sees(formula, "but there is one");
  assert.deepEqual(await host.locator(".roster .name").allInnerTexts(), [
    MARKUP,
    "小明",
    "=1+1",
  ]);
  assert.equal(await ann.locator(".status .avatar").innerText(), "明");

  await host.reload();
  await press(host, "Next hand");
  await cards(ann);
  await ann.reload();
  await ann
    .locator(".score", { hasText: new RegExp(`小明.*${score}$`) })
    .waitFor();
  await claimNo(ann);
  await sees(host, "Done: 1 / 3");
  await press(host, "End round");
  await press(host, "See the podium");
  await sees(ann, "Your place: 1");
  assert.deepEqual(await host.locator(".podium .name").allInnerTexts(), [
    "小明",
    MARKUP,
  ]);
  for (const page of [host, ann, mallory])
    assert.equal(await page.locator("main img").count(), 0);

  const csv = await downloaded(host);
  assert.deepEqual(
    csv
      .trim()
      .split("\n")
      .map((row) => row.split(",").slice(4, 7).join()),
    [
      "player,answer,verdict",
      `${MARKUP},1*2*3*4,correct`,
      "'=1+1,no,wrong_claim",
      "小明,1*2*3*4,correct",
      "小明,no,correct",
      `${MARKUP},,no_answer`,
      "'=1+1,,no_answer",
    ],
  );
  await killAndRestart();
  assert.equal(await downloaded(await open("#/races", PROJECTOR)), csv);
});

test("a player whose connection drops comes back, and one who is removed does not", async (t) => {
  const { open } = await begin(t);
  const host = await open("#/host", PROJECTOR);
  const code = await openRoom(host, ["1 2 3 4"]);
  const player = await open("");
  /** @type {import("playwright-core").WebSocketRoute[]} */
  const lines = [];
  await player.routeWebSocket(
    /rooms/,
    (line) => void lines.push(line.connectToServer()),
  );
  await player.goto(`/?again#/room/${code}`);
  await joinAs(player, "Ann");
  await press(host, "Start");
  await merge(player, 0, "+", 1);
  await lines[0].close();
  await player.getByText("Connection lost").waitFor();
  await player.getByText("Connection lost").waitFor({ state: "hidden" });
  await merge(player, 1, "+", 2);
  await host.getByRole("button", { name: /Ann/ }).click();
  await press(host, "Remove");
  await sees(player, "The host has removed you");
  await sees(host, "Players: 0");
  const stranger = await open(`#/host/${code}`);
  await sees(stranger, "Only the host can do that");
});

test("what the host presses while the line is down is done once it is back", async (t) => {
  const { open } = await begin(t);
  const host = await open("#/host", PROJECTOR);
  const code = await openRoom(host, ["1 2 3 4"]);
  const player = await open(`#/room/${code}`);
  await joinAs(player, "Ann");
  let isDown = false;
  /** @type {import("playwright-core").WebSocketRoute[]} */
  const lines = [];
  await host.routeWebSocket(/rooms/, (line) =>
    isDown ? line.close() : void lines.push(line.connectToServer()),
  );
  await host.reload();
  await sees(host, "Players: 1");

  isDown = true;
  await lines[0].close();
  await host.getByText("Connection lost").waitFor();
  await host.locator(".lock").click();
  await host.getByRole("button", { name: /Ann/ }).click();
  await press(host, "Remove");
  isDown = false;
  await sees(player, "The host has removed you");
  await host.locator(".lock[aria-pressed=true]").waitFor();
});

test("a paper is raced with its tasks, and its race is not deleted while it runs", async (t) => {
  const { open } = await begin(t);
  const host = await open("", PROJECTOR);
  const sections = [
    { hands: "1 2 3 4", task: "impossible" },
    { hands: "1 5 7 10", task: "many", points: "3" },
  ];
  const made = await host.request.post("/api/teacher", {
    data: { question: { type: "new_paper", title: "Class 4B", sections } },
  });
  await go(host, `#/host?paper=${(await made.json()).view.code}`);
  await host.getByLabel("First wins").check();
  await press(host, "Open the room");
  const code = await host.locator(".code").innerText();
  const ann = await open(`#/room/${code}`);
  await joinAs(ann, "Ann");
  await press(host, "Start");
  await sees(ann, "Can these cards make 24?");
  await press(ann, "Yes, they can");
  await sees(host, "Ann was first");

  await go(host, "#/races");
  await sees(host, "Class 4B");
  assert.equal(await host.getByText("Delete").count(), 0);
  await host.getByText(`Back to room ${code}`).click();
  await press(host, "Next hand");
  await sees(ann, "In how many ways");
  await typeAnswer(ann, "5*7-10-1");
  await sees(ann, "Ways that you have found: 1");
  await typeAnswer(ann, "7*5-1-10");
  await sees(ann, "That way has been found already");
  await press(ann, "I have finished");
  await sees(ann, "Right! +3");
});

test("in a race for the nearest, numbers are declared and the best possible is shown", async (t) => {
  const { open } = await begin(t);
  const host = await open("#/host", PROJECTOR);
  await host.getByLabel("Nearest wins").check();
  const code = await openRoom(host, ["2 3 5"]);
  const [ann, bo] = [
    await open(`#/room/${code}`),
    await open(`#/room/${code}`),
  ];
  await joinAs(ann, "Ann");
  await joinAs(bo, "Bo");
  await sees(host, "Players: 2");
  await press(host, "Start");
  await typeAnswer(bo, "2*3*5");
  await sees(bo, "Declared 30, which is 6 away");
  await merge(ann, 0, "+", 1);
  assert.equal(await ann.locator(".tool:visible").last().innerText(), "Skip");
  await merge(ann, 1, "*", 2);
  await press(ann, "Declare");
  await sees(host, "Nearest: Ann");
  await sees(ann, "+7");
  await sees(bo, "The best possible");
});
