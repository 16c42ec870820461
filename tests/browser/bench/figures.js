// What the benchmarks share. scripts/bench sets SENET_BASELINE to the build that this one is compared with.
import { setTimeout as sleep } from "node:timers/promises";
import { DIST } from "../support/server.js";

export const NETWORK = { offline: false, latency: 150, downloadThroughput: 1.6e6 / 8, uploadThroughput: 750e3 / 8 };
const SLOWDOWN = 4;
export const SETTLING_MS = 500;

export const percentile = (values, share) => values.toSorted((a, b) => a - b)[Math.ceil(share * values.length) - 1];

export const median = (values) => percentile(values, 0.5);

/** Gives the page a slow line and a slow processor. Close it after use: even when idle it keeps a core busy. */
export async function throttle(page) {
  // A new tab is still being set up for a while, on the same cores.
  await sleep(SETTLING_MS);
  const devtools = await page.context().newCDPSession(page);
  await devtools.send("Network.enable");
  await devtools.send("Network.emulateNetworkConditions", NETWORK);
  await devtools.send("Emulation.setCPUThrottlingRate", { rate: SLOWDOWN });
  return devtools;
}

/** Measures this build and the baseline in turn, so that a change in the machine's speed falls on both. */
export async function inTurn(server, rounds, measure) {
  if (!process.env.SENET_BASELINE) throw new Error("SENET_BASELINE must name a build to compare with. scripts/bench sets it.");
  const results = [[], []];
  for (let round = 0; round < rounds; round++) {
    for (const [index, folder] of [DIST, process.env.SENET_BASELINE].entries()) {
      server.sites[server.base] = folder;
      server.sent.length = 0;
      results[index].push(await measure());
    }
  }
  server.sites[server.base] = DIST;
  return results;
}

/** A figure of this build as a ratio to the baseline's, from what `inTurn` gives. */
export function compared(results, figure, unit, decimals = 0) {
  const [own, baseline] = results.map(figure);
  return `${(own / baseline).toFixed(2)} of the baseline (${own.toFixed(decimals)} against ${baseline.toFixed(decimals)} ${unit})`;
}
