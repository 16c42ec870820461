// The page's figures: download, time to a playable board, script time per frame, and frames while idle.
// With --load-only it stops at the playable board.
import { setTimeout as sleep } from "node:timers/promises";
import { percentile } from "./support/figures.js";
import { DESKTOP, launch, OFFLINE, PHONE } from "./support/site.js";

const NETWORK = { offline: false, latency: 150, downloadThroughput: 1.6e6 / 8, uploadThroughput: 750e3 / 8 };
const SLOWDOWN = 4;
const SETTLING_MS = 500;
const LOADS = 9;
const THROWS = 40;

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

/** A first visit, a return from another page with the service worker stopped, and a reload. */
async function loads(site, device) {
  const tab = await site.tab({ ...device, ...OFFLINE });
  const { page } = tab;
  const devtools = await throttle(page);
  await page.addInitScript(timeTheBoard);
  const time = async (navigation) => navigation.then(() => page.evaluate(() => window.playable));
  const cold = await time(page.goto(tab.url, { waitUntil: "commit" }));
  await tab.kept();
  await page.goto("about:blank");
  await devtools.send("ServiceWorker.enable");
  await devtools.send("ServiceWorker.stopAllWorkers");
  await sleep(SETTLING_MS);
  // A tab's throttling does not reach the service worker, so the server holds its answers back.
  site.server.intercept = () => sleep(NETWORK.latency, false);
  const back = await time(page.goto(tab.url, { waitUntil: "commit" }));
  await tab.kept();
  const reloaded = await time(page.reload({ waitUntil: "commit" }));
  site.server.intercept = () => false;
  await page.context().close();
  return { cold, "on a return visit": back, "on a reload": reloaded };
}

/** Plays at normal speed. A frame's time is its own callback and the timers since the frame before. */
async function frames(site, device) {
  const tab = await site.tab(device);
  await throttle(tab.page);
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
    const { requestAnimationFrame, setTimeout } = window;
    window.requestAnimationFrame = (callback) => requestAnimationFrame(timed(callback, true));
    window.wait = (delay) => new Promise((resolve) => setTimeout(resolve, delay));
    window.setTimeout = (callback, delay) => setTimeout(timed(callback, false), delay);
  });
  await tab.visit("light=9,14,20,24,26&dark=10,16,21,23,25&throws=1,3,2,4,2");
  const measured = await tab.page.evaluate(async (throws) => {
    const press = async (selector) => {
      document.querySelector(selector).click();
      while (window.senet.state().busy) await window.wait(50);
    };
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

const site = await launch();
await (await site.tab()).visit();
const files = site.server.sent.map(({ name, bytes }) => `${name.split("/").at(-1)} ${(bytes / 1000).toFixed(1)}`);
const total = site.server.sent.reduce((sum, { bytes }) => sum + bytes, 0);
console.log(`download: ${(total / 1000).toFixed(1)} KB gzipped (${files.join(", ")})`);

for (const [name, device] of Object.entries({ desktop: DESKTOP, phone: PHONE })) {
  const runs = [];
  for (let run = 0; run < LOADS; run++) runs.push(await loads(site, device));
  for (const kind of Object.keys(runs[0])) {
    const [fastest, median, slowest] = [1 / LOADS, 0.5, 1].map((share) => percentile(runs.map((run) => run[kind]), share).toFixed(0));
    console.log(`${name}: playable after ${median} ms ${kind} (median of ${LOADS}; ${fastest} to ${slowest})`);
  }
  if (process.argv.includes("--load-only")) continue;
  const { times, idle } = await frames(site, device);
  const [usual, high] = [0.5, 0.95].map((share) => percentile(times, share).toFixed(1));
  console.log(`${name}: script ${usual} ms a frame, ${high} ms at the 95th percentile (${times.length} frames); ${idle} frames in 3 s idle`);
}
await site.close();
