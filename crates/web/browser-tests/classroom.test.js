// A race with a whole class: 45 long names on a small projector, and phones that lose the network.

/** @import { BrowserContext, Page, WebSocketRoute } from "playwright-core" */
import assert from "node:assert/strict";
import { test } from "node:test";
import {
  begin,
  cards,
  go,
  joinAs,
  openRoom,
  press,
  sees,
  typeAnswer,
} from "./harness.js";
import { hostRoom } from "./teaching.js";

const { SCREENSHOTS } = process.env;
const GIVEN = [
  "Maximiliana",
  "Christopher",
  "Oluwaseun",
  "Alexandria",
  "Bartholomew",
  "Guadalupe",
];
const FAMILY = [
  "Wolkenstein-Okafor",
  "Featherstone",
  "Papadopoulos",
  "Vandenberghe",
  "Rajagopalan",
  "Fitzgerald",
];
const CHINESE = ["欧阳", "司马", "上官"].flatMap((family) =>
  ["子涵", "雨桐", "浩然"].map((given) => `${family}${given}（四年级2班）`),
);
const CLASS = [
  ...GIVEN.flatMap((given) => FAMILY.map((family) => `${given} ${family}`)),
  ...CHINESE,
];

/** The names that are cut short, out of sight, or too small to read. @param {Page} page @param {string} selector */
const hiddenNames = (page, selector) =>
  page.locator(selector).evaluateAll((names) =>
    names
      .filter((name) => {
        const [own, box] = [name, name.closest(".roster, .podium") ?? name].map(
          (one) => one.getBoundingClientRect(),
        );
        const isInView =
          own.top >= box.top - 1 &&
          own.bottom <= Math.min(box.bottom + 1, innerHeight) &&
          own.right <= box.right + 1;
        return (
          !isInView ||
          name.scrollWidth > name.clientWidth + 1 ||
          parseFloat(getComputedStyle(name).fontSize) < 11
        );
      })
      .map((name) => name.textContent),
  );

for (const [width, height] of [
  [1280, 720],
  [1024, 768],
]) {
  test(`a class of 45 fits at ${width}×${height}, with the lock on every screen`, async (t) => {
    const host = await (
      await begin(t)
    ).open("#/host", { viewport: { width, height }, reducedMotion: "reduce" });
    await host.getByLabel("First wins").check();
    const code = await openRoom(host, Array(7).fill("4 7 8 8"));
    // Seven players each win a round, and so tie.
    await host.evaluate(
      ([code, ...names]) =>
        names.forEach((name, number) => {
          const socket = new WebSocket(
            `ws://${location.host}/api/rooms/${code}`,
          );
          socket.onopen = () =>
            socket.send(JSON.stringify({ type: "join", name }));
          addEventListener("answer", (event) => {
            const round = /** @type {CustomEvent} */ (event).detail;
            if (number === round * 6 - 6)
              socket.send(
                JSON.stringify({ type: "answer", round, text: "(7-8/8)*4" }),
              );
          });
          addEventListener(
            "guess",
            () =>
              number % 4 === 1 &&
              socket.send(JSON.stringify({ type: "no", round: 1 })),
          );
        }),
      [code, ...CLASS],
    );

    /** @param {string} stage @param {string} selector what to wait for */
    async function look(stage, selector) {
      await host.locator(selector).first().waitFor();
      if (SCREENSHOTS)
        await host.screenshot({
          path: `${SCREENSHOTS}/class-${width}-${stage}.png`,
        });
      assert.equal(await host.locator(".roster .name").count(), 45);
      assert.deepEqual(
        await hiddenNames(host, ".roster .name, .podium .name"),
        [],
        stage,
      );
      const lock = await host.locator(".lock").boundingBox();
      assert.ok(lock && lock.y + lock.height <= height, stage);
    }

    await look("lobby", ".roster li:nth-child(45)");
    await press(host, "Open: tap to lock");
    await sees(host, "Locked: nobody can join");
    for (let round = 1; round <= 7; round++) {
      await host.locator(".footer .primary").click();
      await host.locator(".dealt").waitFor();
      if (round === 1) {
        await host.evaluate(() => dispatchEvent(new Event("guess")));
        await look("playing", "text=Done: 11 / 45");
        assert.equal(await host.locator(".roster .thinking").count(), 34);
      }
      await host.evaluate(
        (detail) => dispatchEvent(new CustomEvent("answer", { detail })),
        round,
      );
      await (round === 7
        ? look("reveal", ".hosted")
        : host.locator(".hosted").waitFor());
    }
    await press(host, "See the podium");
    await look("podium", ".podium");
    assert.equal(await host.locator(".podium .name").count(), 7);
    await sees(host, "A tie of 7");

    await go(host, "#/races");
    await press(host, "Delete");
    await host.locator("dialog .danger").click();
    await sees(host, "No race has been played yet.");
  });
}

test("a join or a move that is made as the network drops is sent again, and counted once", async (t) => {
  const { open } = await begin(t);
  const { host, room } = await hostRoom(open);
  /** Each of these is lost once, on its way there or back. */
  const toLose = ['"welcome"', '"merge"', '"merges":2'];
  /** @param {WebSocketRoute} from @param {WebSocketRoute} to */
  const carry = (from, to) =>
    from.onMessage((message) => {
      if (!toLose.length || !String(message).includes(toLose[0]))
        return to.send(message);
      toLose.shift();
      from.close();
      to.close();
    });
  const player = await open(room, undefined, (context) =>
    context.routeWebSocket(/rooms/, (line) => {
      const server = line.connectToServer();
      carry(line, server);
      carry(server, line);
    }),
  );
  await joinAs(player, "Ann");
  await sees(player, "You are in!");
  await press(host, "Start");
  await cards(player);
  for (const keys of ["1*2", "*3"]) {
    await player.keyboard.type(keys);
    await player
      .locator(`button.card:nth-child(${Number(keys.at(-1)) - 1}):disabled`)
      .waitFor();
  }
  assert.deepEqual(
    [await cards(player), toLose],
    [["Empty place", "Empty place", "6", "4"], []],
  );
  await sees(host, "Done: 0 / 1");
});

/** A network whose sockets can all be cut at once. While it is down, new ones close before they are through. */
function createNetwork() {
  let isDown = false;
  /** @type {WebSocketRoute[]} */
  const lines = [];
  return {
    /** @param {BrowserContext} context */
    carry: (context) =>
      context.routeWebSocket(/rooms/, (line) =>
        isDown ? line.close() : void lines.push(line.connectToServer()),
      ),
    cut() {
      isDown = true;
      return Promise.all(lines.splice(0).map((line) => line.close()));
    },
    mend: () => (isDown = false),
  };
}

test("a round outlasts a drop of the whole class", async (t) => {
  /** Longer than a round waits for one lost player. */
  const DROP_MS = 12_000;
  const { open } = await begin(t);
  const { host, room } = await hostRoom(open);
  const network = createNetwork();
  const pupils = [];
  for (const name of ["Ann", "Bo", "Cy"]) {
    pupils.push(await open(room, undefined, network.carry));
    await joinAs(pupils[pupils.length - 1], name);
  }
  const [ann, bo, cy] = pupils;
  await sees(host, "Players: 3");
  await press(host, "Start");
  await typeAnswer(ann, "1*2*3*4");
  await sees(host, "Done: 1 / 3");

  await network.cut();
  await sees(host, "The round waits for them");
  await typeAnswer(bo, "4*3*2*1");
  await host.waitForTimeout(DROP_MS);
  network.mend();
  await sees(host, "Done: 2 / 3");
  await host.getByText("The round waits for them").waitFor({ state: "hidden" });
  await typeAnswer(cy, "(1+2+3)*4");
  for (const pupil of pupils) await sees(pupil, "Right! +");
  await sees(host, "Ann was first");
});

test("what the host presses while reconnecting is done, and a removed name stays out", async (t) => {
  const { open } = await begin(t);
  const network = createNetwork();
  const { host, room } = await hostRoom(open, network.carry);
  const player = await open(room);
  await joinAs(player, "小明(2)");
  await sees(host, "Players: 1");

  await network.cut();
  await host.getByText("Connection lost").waitFor();
  await host.getByRole("button", { name: /小明/ }).click();
  await press(host, "Remove");
  await press(host, "Open: tap to lock");
  network.mend();
  await sees(player, "The host has removed you");
  await press(host, "Locked: nobody can join");
  await sees(host, "Open: tap to lock");
  await player.reload();
  await joinAs(player, "小明（2）");
  await sees(player, "The host has removed that nickname");
});
