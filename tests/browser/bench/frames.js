// The page's figures beside the first release's: download, time to a playable board, and script time for a frame.
// With --loads or --frames it measures only those.
import { setTimeout as sleep } from "node:timers/promises";
import { compared, inTurn, percentile } from "./figures.js";
import { DESKTOP, launch, OFFLINE, PHONE } from "../support/site.js";

const NETWORK = { offline: false, latency: 150, downloadThroughput: 1.6e6 / 8, uploadThroughput: 750e3 / 8 };
const SLOWDOWN = 4;
const SETTLING_MS = 500;
const LOADS = 15;
const GAMES = 3;
const THROWS = 12;
/** So that both builds play the same game. */
const SET_THROWS = "1,3,2,4,2,3,2,1,2,3,6,2,2,3,1,2,4,3,2,2,3,1,3,2,2,1,3,4,2,3,2,2";

async function throttle(page) {
  // A new tab is still being set up for a while, on the same two cores.
  await sleep(SETTLING_MS);
  const devtools = await page.context().newCDPSession(page);
  await devtools.send("Network.enable");
  await devtools.send("Network.emulateNetworkConditions", NETWORK);
  await devtools.send("Emulation.setCPUThrottlingRate", { rate: SLOWDOWN });
  return devtools;
}

/** Runs in the page: the milliseconds from its navigation until a frame with the playable board has been rendered. */
function timeTheBoard() {
  window.playable = new Promise((resolve) => {
    const afterNextFrame = () => requestAnimationFrame(() => setTimeout(() => resolve(performance.now())));
    Object.defineProperty(window, "senet", { set: afterNextFrame });
  });
}

/** Runs in the page. The first release tells of it in its menu. */
const isKept = () => "offline" in document.documentElement.dataset || document.querySelector("#offline:not([hidden])");

/** A first visit, and a return from another page with the service worker stopped. */
async function loads(site, device) {
  const { page, url } = await site.tab({ ...device, ...OFFLINE });
  const devtools = await throttle(page);
  await page.addInitScript(timeTheBoard);
  const visit = () => page.goto(url, { waitUntil: "commit" }).then(() => page.evaluate(() => window.playable));
  const first = await visit();
  await page.waitForFunction(isKept, null, { polling: 100, timeout: 60_000 });
  // A player comes back to a game that has begun.
  await page.click("#throw");
  await page.goto("about:blank");
  await devtools.send("ServiceWorker.enable");
  await devtools.send("ServiceWorker.stopAllWorkers");
  await sleep(SETTLING_MS);
  // A tab's throttling does not reach the service worker, so the server holds its answers back.
  site.server.intercept = () => sleep(NETWORK.latency, false);
  const again = await visit();
  site.server.intercept = () => false;
  await page.context().close();
  return { first, return: again };
}

/** Plays against the top level at normal speed. A frame's time is its own callback, and the timers and observers since the frame before. */
async function frames(site, device) {
  const tab = await site.tab(device);
  await tab.page.addInitScript(() => {
    let spent = 0;
    window.frameTimes = [];
    const timed = (callback, isFrame) => (...values) => {
      const started = performance.now();
      callback(...values);
      spent += performance.now() - started;
      if (isFrame) window.frameTimes.push(spent);
      if (isFrame) spent = 0;
    };
    const { requestAnimationFrame, ResizeObserver, setTimeout } = window;
    window.ResizeObserver = function (callback) {
      return new ResizeObserver(timed(callback, false));
    };
    window.requestAnimationFrame = (callback) => requestAnimationFrame(timed(callback, true));
    window.wait = (delay) => new Promise((resolve) => setTimeout(resolve, delay));
    window.setTimeout = (callback, delay) => setTimeout(timed(callback, false), delay);
  });
  await tab.visit(`opponent=pharaoh&light=9,14,20,24,26&dark=10,16,21,23,25&throws=${SET_THROWS}`);
  await throttle(tab.page);
  const measured = await tab.page.evaluate(async (throws) => {
    const press = async (selector) => {
      document.querySelector(selector).click();
      while (window.senet.state().busy) await window.wait(50);
    };
    window.frameTimes.length = 0;
    for (let thrown = 0; thrown < throws && !window.senet.state().winner; thrown++) {
      await press("#throw");
      const { moves } = window.senet.state();
      if (moves.length) await press(`[data-square="${moves.at(-1).from}"]`);
    }
    await window.wait(200);
    const times = window.frameTimes.splice(0);
    await window.wait(3000);
    return { times, idle: window.frameTimes.length };
  }, THROWS);
  // A throttled tab keeps a core busy even when idle, which would slow the next measurement.
  await tab.page.context().close();
  return measured;
}

/** The bytes that come before the board is playable. */
async function download(site) {
  const tab = await site.tab();
  await tab.page.addInitScript(() => Object.defineProperty(window, "senet", {
    set() {
      window.before = performance.getEntries().map(({ name }) => name);
    },
  }));
  site.server.sent.length = 0;
  await tab.page.goto(tab.url);
  const before = await (await tab.page.waitForFunction(() => window.before)).jsonValue();
  await tab.page.context().close();
  return site.server.sent.filter(({ name }) => name === "index.html" || before.includes(tab.url + name)).reduce((sum, { bytes }) => sum + bytes, 0);
}

const wants = (part) => process.argv.length === 2 || process.argv.includes(part);
const site = await launch();
console.log(`gzipped to a playable board: ${compared(await inTurn(site.server, 1, () => download(site)), ([bytes]) => bytes / 1000, "KB", 1)}`);

for (const [name, device] of wants("--loads") ? Object.entries({ desktop: DESKTOP, phone: PHONE, "phone in German": { ...PHONE, locale: "de" } }) : []) {
  const results = await inTurn(site.server, LOADS, () => loads(site, device));
  for (const visit of ["first", "return"]) {
    console.log(`${name}: playable on a ${visit} visit: ${compared(results, (runs) => percentile(runs.map((run) => run[visit]), 0.5), "ms")}`);
  }
}

for (const [name, device] of wants("--frames") ? Object.entries({ desktop: DESKTOP, phone: PHONE }) : []) {
  const results = await inTurn(site.server, GAMES, () => frames(site, device));
  for (const [label, share] of [["median", 0.5], ["95th percentile", 0.95]]) {
    console.log(`${name}: script time for a frame, ${label}: ${compared(results, (runs) => percentile(runs.flatMap(({ times }) => times), share), "ms", 2)}`);
  }
  console.log(`${name}: ${Math.max(...results[0].map(({ idle }) => idle))} frames in 3 idle seconds`);
}
await site.close();
