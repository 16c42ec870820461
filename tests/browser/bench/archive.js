// The start, My games and Progress with 5,000 kept games, beside the same with 50.
import { setTimeout as sleep } from "node:timers/promises";
import { exportOf, importText } from "../support/games.js";
import { launch } from "../support/site.js";
import { median } from "./figures.js";

const ROUNDS = 15;
const COUNTS = [5000, 50];
/** The screens and the archive have been read by then. */
const IDLE_MS = 1500;

const site = await launch();
const tabs = [];
for (const count of COUNTS) {
  const text = await exportOf(count, await site.tab());
  const tab = await (await site.tab()).visit();
  const started = performance.now();
  await importText(tab, text);
  console.log(`import of ${count} games, ${(text.length / 1e6).toFixed(1)} MB: ${(performance.now() - started).toFixed(0)} ms`);
  await tab.page.addInitScript(() => {
    addEventListener("senet-playable", () => (window.playableAt = performance.now()));
    window.longestTask = 0;
    new PerformanceObserver((list) => list.getEntries().forEach(({ duration }) => (window.longestTask = Math.max(window.longestTask, duration)))).observe({ type: "longtask" });
  });
  tabs.push(tab);
}

/** Runs in the page. A screen is laid out within the event of its link. */
const timeOpening = (screen) => new Promise((resolve) => {
  const started = performance.now();
  addEventListener("hashchange", () => resolve(document.querySelector("#screens dialog").offsetHeight && performance.now() - started), { once: true });
  location.hash = `open=${screen}`;
});

const visits = [[], []];
for (let round = 0; round < ROUNDS; round++) {
  for (const [index, tab] of tabs.entries()) {
    await tab.page.goto("about:blank");
    await tab.visit();
    await sleep(IDLE_MS);
    const [start, longestTask] = await tab.page.evaluate(() => [window.playableAt, window.longestTask]);
    const games = await tab.page.evaluate(timeOpening, "games");
    await tab.page.keyboard.press("Escape");
    const progress = await tab.page.evaluate(timeOpening, "progress");
    await tab.page.keyboard.press("Escape");
    visits[index].push({ start, "My games": games, Progress: progress, "the longest task over 50 ms": longestTask });
  }
}
for (const figure of Object.keys(visits[0][0])) {
  const [many, few] = visits.map((all) => median(all.map((visit) => visit[figure])));
  console.log(`${figure}: ${many.toFixed(0)} ms with ${COUNTS[0]} games, ${few.toFixed(0)} ms with ${COUNTS[1]}${few ? `, a ratio of ${(many / few).toFixed(2)}` : ""}`);
}
await site.close();
