// The screens' figures: their download, the time for a review, the time to load records of growing length,
// and the time to refuse a link that is too long.
import { percentile } from "./figures.js";
import { launch, WHOLE_GAME } from "../support/site.js";

const REVIEWS = 5;

const site = await launch();
const times = [];
for (let run = 0; run < REVIEWS; run++) {
  site.server.sent.length = 0;
  const tab = await (await site.tab()).visit();
  await tab.page.evaluate((record) => window.senet.load(record), WHOLE_GAME);
  await tab.click("#throw");
  await tab.page.locator("#win").waitFor();
  times.push(await tab.page.evaluate(() => new Promise((resolve) => {
    const started = performance.now();
    new MutationObserver(() => document.querySelector(".verdict") && resolve(performance.now() - started))
      .observe(document.body, { childList: true, subtree: true, attributes: true });
    document.querySelector("[data-open=review]").click();
  })));
  await tab.page.context().close();
}
const bytes = site.server.sent.filter(({ name }) => /\/(screens|dialogs|review|classroom|print)[._]/.test(name)).reduce((sum, file) => sum + file.bytes, 0);
console.log(`screens: ${(bytes / 1000).toFixed(1)} KB gzipped`);
console.log(`review of ${WHOLE_GAME.match(/[LD]\d/g).length} throws, with the engine not yet loaded: ${percentile(times, 0.5).toFixed(0)} ms (median of ${REVIEWS})`);

const tab = await (await site.tab()).visit();
const head = "Senet record 1 Rules: classic Light: person Dark: person Start: light 29 dark 30 turn light Moves:\n";
for (const kilobytes of [125, 250, 500, 1000]) {
  const time = await tab.page.evaluate((text) => {
    const started = performance.now();
    window.senet.load(text);
    return performance.now() - started;
  }, `${head}${"L3 pass, D3 pass\n".repeat((kilobytes * 1000) / 17)}End`);
  console.log(`senet.load of ${kilobytes} KB: ${time.toFixed(0)} ms`);
}
const refusal = await tab.page.evaluate((length) => new Promise((resolve) => {
  const status = document.querySelector("#status");
  new MutationObserver(() => status.textContent.includes("256") && resolve(performance.now() - started))
    .observe(status, { childList: true, subtree: true, characterData: true });
  const started = performance.now();
  location.hash = `game=${"a".repeat(length)}`;
}), 1_000_000);
console.log(`refusal of a link of 1,000 KB: ${refusal.toFixed(0)} ms`);
await site.close();
