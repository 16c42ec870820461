// When a piece can first be moved, and what has been downloaded by then.
import { setTimeout as sleep } from "node:timers/promises";
import { NETWORK, SETTLING_MS, throttle } from "./figures.js";

/**
 * Runs in the page: a player who throws as soon as there is a table, and clicks the first piece that is marked as movable.
 * It asks `window.senet` nothing before it has the time, since an answer might need code that a player would not wait for.
 */
function playAtOnce() {
  const nextFrame = () => new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
  const started = new Promise((resolve) => Object.defineProperty(window, "senet", {
    configurable: true,
    set(value) {
      Object.defineProperty(window, "senet", { value });
      resolve();
    },
  }));
  window.moved = started.then(async () => {
    await nextFrame();
    document.querySelector("#throw").click();
    do await nextFrame();
    while (!document.querySelector("#board .movable"));
    document.querySelector("#board .movable").click();
    const time = performance.now();
    if (!/L\d \d+[-x]\d+/.test(window.senet.record())) throw new Error(`The click moved nothing: ${window.senet.record()}`);
    return time;
  });
}

async function visitAndMove({ page, url }) {
  await page.goto(url, { waitUntil: "commit" });
  await page.waitForFunction(() => window.moved, null, { polling: 200, timeout: 30_000 });
  return page.evaluate(() => window.moved);
}

/** A first visit: the milliseconds until a click has moved a piece, and the gzipped size of each file that had come by then. */
export async function timeMove(site, device) {
  const tab = await site.tab(device);
  await tab.page.addInitScript(playAtOnce);
  await throttle(tab.page);
  const time = await visitAndMove(tab);
  const arrived = await tab.page.evaluate((until) => performance.getEntriesByType("resource").filter(({ responseEnd }) => responseEnd <= until).map(({ name }) => name), time);
  await tab.page.context().close();
  const sent = site.server.sent.filter(({ name }) => name === "index.html" || arrived.includes(tab.url + name));
  return { time, files: new Map(sent.map(({ name, bytes }) => [name.split("/").at(-1), bytes])) };
}

/** The same time for a return from another page, with the site kept and its service worker stopped. */
export async function timeMoveOnReturn(site, device) {
  const tab = await site.tab(device);
  await (await tab.visit()).kept();
  await tab.page.goto("about:blank");
  await tab.page.addInitScript(playAtOnce);
  const devtools = await throttle(tab.page);
  await devtools.send("ServiceWorker.enable");
  await devtools.send("ServiceWorker.stopAllWorkers");
  await sleep(SETTLING_MS);
  // A tab's throttling does not reach the service worker, so the server holds its answers back.
  site.server.intercept = () => sleep(NETWORK.latency, false);
  const time = await visitAndMove(tab);
  site.server.intercept = () => false;
  await tab.page.context().close();
  return time;
}
