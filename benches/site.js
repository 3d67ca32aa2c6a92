// The static site's size, and its speed with Chromium's processor slowed four times.
// After scripts/build-site: CHROMIUM=$(command -v chromium) node benches/site.js [OTHER_SITE]
// The folder of another build takes turns with this one, hand by hand, so that both meet the same load.

/** @import { Page } from "playwright-core" */
import { readFileSync, statSync } from "node:fs";
import { loadavg } from "node:os";
import { gzipSync } from "node:zlib";
import { chromium } from "playwright-core";
import { hostSite } from "../crates/web/browser-tests/hosts.js";

const SLOWDOWN = Number(process.env.SLOWDOWN ?? 4);
const VISITS = Number(process.env.VISITS ?? 7);
const HANDS = Number(process.env.HANDS ?? 25);
/** A quick player's pause between taps. */
const THINKING_MS = 250;
/** One hand's taps: a name, what is tapped, and what shows that it is done. */
const TAPS = [
  ["deal", "main .primary.big", "button.card"],
  ["pick", "button.card", ".card[aria-pressed=true]"],
  ["sign", ".sign", ".sign[aria-pressed=true]"],
  ["merge", "button.card:nth-child(2)", ".card:disabled"],
  ["undo", ".tools > :nth-child(1)", ".hand:not(:has(:disabled))"],
  ["hint", ".tools > :nth-child(3)", ".notice.plain"],
  ["result", ".tools > :last-child", ".verdict"],
];
/** The same in a game on one screen, on the first of two boards. */
const SHARED_TAPS = [
  ["pick", "button.card", ".card[aria-pressed=true]"],
  ["sign", ".sign", ".sign[aria-pressed=true]"],
  ["merge", "button.card:nth-child(2)", ".card:disabled"],
  ["undo", ".tools > :nth-child(1)", ".halves:not(:has(.card:disabled))"],
];
const NEW_SCREENS = ["deal", "result"];

/** Chromium slows only the page's own thread, so each worker is made to wait out the difference. @param {number} slowdown */
function slowWorkers(slowdown) {
  const prelude = `
    let began = 0;
    const stretch = () => { for (const end = began + ${slowdown} * (performance.now() - began); performance.now() < end; ); began = performance.now(); };
    addEventListener("message", () => { began = performance.now(); });
    const [post, later] = [postMessage, setTimeout];
    self.setTimeout = (work, ms) => later(() => { began = performance.now(); work(); stretch(); }, ms);
    self.postMessage = (reply) => { stretch(); post(reply); queueMicrotask(stretch); };`;
  globalThis.Worker = class extends Worker {
    /** @param {string | URL} address */
    constructor(address) {
      super(
        URL.createObjectURL(
          new Blob([`${prelude} importScripts("${address}");`]),
        ),
      );
    }
  };
}

/** From the click to the frame after `shows` matches. @param {Page} page @param {string} target @param {string} shows @returns {Promise<number>} */
function timeTap(page, target, shows) {
  return page.evaluate(
    async ({ target, shows, thinking }) => {
      const pause = (/** @type {number} */ ms) =>
        new Promise((resolve) => setTimeout(resolve, ms));
      while ("settling" in document.documentElement.dataset) await pause(20);
      await pause(thinking);
      return new Promise((resolve) => {
        const began = performance.now();
        const watcher = new MutationObserver(() => {
          if (!document.querySelector(shows)) return;
          watcher.disconnect();
          requestAnimationFrame(() =>
            setTimeout(() => resolve(performance.now() - began)),
          );
        });
        watcher.observe(document.body, {
          subtree: true,
          childList: true,
          attributes: true,
        });
        /** @type {HTMLElement} */ (document.querySelector(target)).click();
      });
    },
    { target, shows, thinking: THINKING_MS },
  );
}

/** @param {number[]} times @param {number} share */
function percentile(times, share) {
  const sorted = [...times].sort((a, b) => a - b);
  return sorted[Math.ceil(times.length * share) - 1].toFixed(0);
}

/** @param {number[]} times */
const spread = (times) =>
  `50% ${percentile(times, 0.5)} ms, 99% ${percentile(times, 0.99)} ms (of ${times.length})`;

const browser = await chromium.launch({
  executablePath: process.env.CHROMIUM,
  args: ["--disable-gpu"],
});

/** Hosts a site, says how large it is, and opens it. @param {string} folder */
async function openSite(folder) {
  const site = Object.assign(await hostSite(), { folder });
  function kilobytesSent() {
    let bytes = 0;
    for (const name of new Set(site.requested))
      bytes += gzipSync(readFileSync(`${folder}/${name}`)).length;
    return (bytes / 1000).toFixed(0);
  }
  // The service worker fetches the rest, for use with no network, while the player plays.
  const newcomer = await browser.newPage({ serviceWorkers: "block" });
  await newcomer.goto(`${site.address}#/puzzle?cards=3,3,8,8`);
  await newcomer.locator("button.card").first().waitFor();
  const first = kilobytesSent();
  await newcomer.close();

  const context = await browser.newContext({
    viewport: { width: 360, height: 640 },
    locale: "en",
    bypassCSP: true,
  });
  await context.addInitScript(slowWorkers, SLOWDOWN);
  const page = await context.newPage();
  await page.goto(site.address);
  await page.waitForFunction(() => navigator.serviceWorker.controller);
  console.log(
    `${folder}, gzipped: ${first} kB before the first hand, ${kilobytesSent()} kB in all`,
  );
  const session = await context.newCDPSession(page);

  /**
   * Chromium slows a page by keeping a core busy, so one that awaits its turn is left at full speed.
   * @param {() => Promise<void>} work
   */
  async function slowly(work) {
    await session.send("Emulation.setCPUThrottlingRate", { rate: SLOWDOWN });
    await work();
    await session.send("Emulation.setCPUThrottlingRate", { rate: 1 });
  }
  return { site, page, slowly };
}

/** @param {Page} page @param {string} address */
async function timeVisit(page, address) {
  await page.goto("about:blank");
  await page.goto(`${address}#/puzzle?cards=3,3,8,8`, { waitUntil: "commit" });
  const shown = await page.waitForFunction(
    () => document.querySelector("button.card") && performance.now(),
  );
  return Number(await shown.jsonValue());
}

console.log(
  `single file: ${(statSync("dist/make24.html").size / 1e6).toFixed(2)} MB`,
);
const builds = [];
for (const folder of ["dist/site", ...process.argv.slice(2)])
  builds.push(await openSite(folder));

for (const { site, page, slowly } of VISITS ? builds : []) {
  /** @type {number[]} */
  const visits = [];
  await slowly(async () => {
    while (visits.length < VISITS)
      visits.push(await timeVisit(page, site.address));
  });
  console.log(`${site.folder}, a repeat visit to a hand: ${spread(visits)}`);
}

for (const rules of ["standard", "countdown"]) {
  for (const { site, page } of builds) {
    await page.evaluate(() => (localStorage.clear(), sessionStorage.clear()));
    await page.goto(`${site.address}?${rules}#/play/practice`);
    await page.locator(`[value=${rules}]`).check();
    await page.locator("[value=hard]").check();
  }
  /** @type {Record<string, number[]>[]} */
  const times = builds.map(() => ({}));
  for (let hand = 0; hand < HANDS; hand++)
    for (const [place, { page, slowly }] of builds.entries())
      await slowly(async () => {
        for (const [kind, target, shows] of TAPS)
          (times[place][kind] ??= []).push(await timeTap(page, target, shows));
      });
  for (const [place, { site }] of builds.entries()) {
    const kinds = Object.entries(times[place]);
    const all = (/** @type {boolean} */ isNewScreen) =>
      kinds.flatMap(([kind, own]) =>
        NEW_SCREENS.includes(kind) === isNewScreen ? own : [],
      );
    const each = kinds.map(
      ([kind, own]) => `${kind} ${percentile(own, 0.5)}/${percentile(own, 1)}`,
    );
    console.log(`${site.folder}, hard ${rules} hands
  taps on the board: ${spread(all(false))}
  a new screen: ${spread(all(true))}
  median/slowest: ${each.join(", ")}`);
  }
}
const [{ site, page, slowly }] = builds;
await page.goto(`${site.address}?shared#/together`);
await page.locator("[value=side_by_side]").check();
await page.locator("[name=seconds]").fill("600");
await page.locator("form .primary").click();
await page.locator("button.card").first().waitFor();
/** @type {number[]} */
const shared = [];
await slowly(async () => {
  for (let hand = 0; hand < HANDS; hand++) {
    for (const [, target, shows] of SHARED_TAPS)
      shared.push(await timeTap(page, target, shows));
    await page.locator("button.card").nth(2).click();
  }
});
console.log(`${site.folder}, taps side by side: ${spread(shared)}`);
console.log(`load over the last minute: ${loadavg()[0].toFixed(1)}`);
await Promise.all([browser.close(), ...builds.map(({ site }) => site.kill())]);
