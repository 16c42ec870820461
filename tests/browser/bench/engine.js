// The engine's figures beside the baseline's: its download, and the time from a question to its answer.
import assert from "node:assert/strict";
import { compared, inTurn, percentile } from "./figures.js";
import { launch, withoutVectors } from "../support/site.js";

const GAMES = 20;

/** Plays seeded games of the top level against itself, and times each choice. */
async function think([rules, games]) {
  let seed = 1;
  const isBlank = () => (seed = (Math.imul(seed, 1664525) + 1013904223) >>> 0) >>> 31;
  const times = [];
  const timed = async (...question) => {
    const started = performance.now();
    const [best] = await window.senet.analyse(rules, ...question);
    times.push(performance.now() - started);
    return best;
  };
  const start = { light: [1, 3, 5, 7, 9], dark: [2, 4, 6, 8, 10], turn: "light" };
  await window.senet.analyse(rules, start, 1);
  for (let game = 0; game < games; game++) {
    for (let position = start; position.light.length && position.dark.length; ) {
      const steps = isBlank() + isBlank() + isBlank() + isBlank() || (rules === "classic" ? 6 : 5);
      const moves = window.senet.legalMoves(rules, position, steps);
      const best = moves.length > 1 ? await timed(position, steps) : moves[0];
      const throwsAgain = steps !== 2 && steps !== 3 && (best || rules === "classic");
      const turn = throwsAgain ? position.turn : { light: "dark", dark: "light" }[position.turn];
      position = { ...position, ...moves.find((move) => move.from === best.from)?.after, turn };
    }
  }
  return times;
}

/** Commit 2d781da looks for them in its worker, which it calls the thinker. */
async function hideVectors(tab) {
  await withoutVectors(tab);
  await tab.page.context().route("**/worker.js*", async (route) => {
    const script = await (await route.fetch()).text();
    await route.fulfill({ contentType: "text/javascript", body: `WebAssembly.validate = () => false;\n${script}` });
  });
}

const site = await launch();
for (const [rules, hasVectors] of [["classic", true], ["kendall", true], ["classic", false]]) {
  const results = await inTurn(site.server, 1, async () => {
    const tab = await site.tab();
    if (!hasVectors) await hideVectors(tab);
    await tab.visit();
    const times = await tab.page.evaluate(think, [rules, GAMES]);
    await tab.page.context().close();
    const sent = (pattern) => site.server.sent.filter(({ name }) => pattern.test(name)).reduce((sum, { bytes }) => sum + bytes / 1000, 0);
    assert.equal(sent(/simd/) > 0, hasVectors, "the intended program was measured");
    return { times, downloads: { network: sent(/weights/), worker: sent(/engine|thinker|worker/) } };
  });
  console.log(`${rules}${hasVectors ? "" : ", without SIMD"}:`);
  for (const part of ["network", "worker"]) console.log(`  the ${part}, gzipped: ${compared(results, ([run]) => run.downloads[part], "KB", 1)}`);
  for (const [label, share] of [["median", 0.5], ["99th percentile", 0.99]]) {
    console.log(`  pharaoh's thinking, ${label}: ${compared(results, ([run]) => percentile(run.times, share), "ms", 1)}`);
  }
}
await site.close();
