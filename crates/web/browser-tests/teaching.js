// What the tests of the teachers' screens share.

/** @import { BrowserContext, FrameLocator, Page } from "playwright-core" */
/** @import { begin } from "./harness.js" */
import {
  PROJECTOR,
  go,
  joinAs,
  openRoom,
  press,
  sees,
  typeAnswer,
} from "./harness.js";

/** @typedef {Awaited<ReturnType<typeof begin>>["open"]} Open */

export const CHINESE = { ...PROJECTOR, locale: "zh-CN" };

/** @param {string} html a saved sheet */
export const codeOn = (html) => html.match(/<code>(.*?)</)?.[1] ?? "";

/** @param {string} html a saved sheet */
export const handsOn = (html) =>
  [...html.matchAll(/<div class="cards.*?>(.*?)<\/div>/g)].map(([, cards]) =>
    cards.replace(/<.*?>/g, "").trim(),
  );

/** @param {Page} page @param {string} html */
export const openSavedSheet = (page, html) =>
  page.locator("[type=file][accept*=html]").setInputFiles({
    name: "sheet.html",
    mimeType: "text/html",
    buffer: Buffer.from(html),
  });

/** Presses a button, and waits until it has printed this frame. @param {Page} page @param {string} label @param {FrameLocator} frame */
export async function printsFrame(page, label, frame) {
  await frame
    .locator("body")
    .evaluate(
      (body) => void (window.print = () => (body.dataset.printed = "")),
    );
  await press(page, label);
  await frame.locator("body[data-printed]").waitFor();
}

/** A room with one hand, 1 2 3 4. @param {Open} open @param {(context: BrowserContext) => unknown} [prepare] */
export async function hostRoom(open, prepare) {
  const host = await open("#/host", PROJECTOR, prepare);
  return { host, room: `#/room/${await openRoom(host, ["1 2 3 4"])}` };
}

/** One pupil wins a race of one hand, and the host opens its report. @param {Open} open @param {Page} host @param {string} name @returns {Promise<number>} the score */
export async function raceToReport(open, host, name) {
  await go(host, "#/host");
  const player = await open(`#/room/${await openRoom(host, ["2 4 6 8"])}`);
  await joinAs(player, name);
  await sees(host, "Players: 1");
  await press(host, "Start");
  await typeAnswer(player, "2*6+4+8");
  await host.locator(".reveal").waitFor();
  await go(host, "#/races");
  const score = await host.locator(".standings strong").first().innerText();
  await press(host, "Report");
  return Number(score);
}
