import { DIST } from "../support/server.js";

export const percentile = (values, share) => values.toSorted((a, b) => a - b)[Math.ceil(share * values.length) - 1];

/** Measures today's build and another in turn, so that a change in the machine's speed falls on both. */
export async function inTurn(server, rounds, measure, other = process.env.SENET_BASELINE) {
  const results = [[], []];
  for (let round = 0; round < rounds; round++) {
    for (const [index, folder] of [DIST, other].entries()) {
      server.sites[server.base] = folder;
      results[index].push(await measure(folder));
    }
  }
  server.sites[server.base] = DIST;
  return results;
}

/** A figure of today's build beside the other's, from what `inTurn` gives. */
export function compared(results, figure, unit, decimals = 0, other = "the release") {
  const [today, released] = results.map(figure);
  return `${(today / released).toFixed(2)} of ${other} (${today.toFixed(decimals)} against ${released.toFixed(decimals)} ${unit})`;
}
