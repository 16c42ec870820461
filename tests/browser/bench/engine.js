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
  const start = window.senet.state().position;
  const isClassic = rules.startsWith("classic");
  const other = { light: "dark", dark: "light" };
  await window.senet.analyse(rules, start, 1);
  for (let game = 0; game < games; game++) {
    for (let position = start; position.light.length && position.dark.length; ) {
      if (position[position.turn].includes(27)) {
        const [rescue] = window.senet.legalMoves(rules, position, null);
        if (rescue && (await timed(position, null)).from) {
          position = { ...rescue.after, turn: other[position.turn] };
          continue;
        }
      }
      const steps = isBlank() + isBlank() + isBlank() + isBlank() || (rules.startsWith("kendall") ? 5 : 6);
      const moves = window.senet.legalMoves(rules, position, steps);
      const best = moves.length > 1 ? await timed(position, steps) : moves[0];
      const throwsAgain = steps !== 2 && steps !== 3 && (best ? best.from + steps !== 27 || !rules.startsWith("kendall1978") : isClassic);
      const turn = throwsAgain ? position.turn : other[position.turn];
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
    await tab.visit(`rules=${rules}&opponent=human`);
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

// The baseline may not know these rules, so they are set against this tree's own `classic`.
site.server.reset();
const means = [];
const OTHERS = ["kendall1978&pieces=3", "classic&pieces=3&safe=none", "classic&safe=none", "kendall&pieces=7"];
for (const rules of ["classic", "jequier", "kendall1978", "classic&pieces=7", ...OTHERS]) {
  const tab = await (await site.tab()).visit(`rules=${rules}&opponent=human`);
  const times = await tab.page.evaluate(think, [rules, GAMES]);
  await tab.page.context().close();
  means.push(times.reduce((sum, time) => sum + time) / times.length);
  const [median, slowest] = [0.5, 0.99].map((share) => percentile(times, share).toFixed(1));
  console.log(`${rules}: median ${median} ms, 99th percentile ${slowest} ms, mean ${(means.at(-1) / means[0]).toFixed(2)} of classic's`);
}
await site.close();
