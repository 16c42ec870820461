// A first visit on a desktop, beside the baseline's. With --more: on phones, and return visits.
import { DESKTOP, launch, OFFLINE, PHONE } from "../support/site.js";
import { timeBoard } from "./board.js";
import { compared, inTurn, median } from "./figures.js";
import { timeMove, timeMoveOnReturn } from "./move.js";

const ROUNDS = Number(process.env.SENET_BENCH_ROUNDS ?? 7);
/** The toss is then not animated. It takes the same time in any build, and would hide a download. */
const NO_TOSS = { reducedMotion: "reduce" };

const site = await launch();
const measure = (timer, device) => inTurn(site.server, ROUNDS, () => timer(site, { ...device, ...OFFLINE }));
const medianTime = (visits) => median(visits.map(({ time }) => time));
const kilobytes = ({ files }) => [...files.values()].reduce((sum, bytes) => sum + bytes / 1000, 0);

async function firstVisit(name, device) {
  console.log(`${name}, a first visit, medians of ${ROUNDS}:`);
  console.log(`  a board on screen: ${compared(await measure(timeBoard, device), median, "ms")}`);
  const moves = await measure(timeMove, { ...device, ...NO_TOSS });
  console.log(`  a piece can be moved: ${compared(moves, medianTime, "ms")}`);
  console.log(`  gzipped bytes until then: ${compared(moves, (visits) => median(visits.map(kilobytes)), "KB", 1)}`);
  for (const [index, build] of ["this build", "the baseline"].entries()) {
    const { files } = moves[index].find((visit) => kilobytes(visit) === median(moves[index].map(kilobytes)));
    console.log(`    ${build}: ${[...files].map(([file, bytes]) => `${file} ${(bytes / 1000).toFixed(1)}`).join(", ")}`);
  }
  console.log(`  a piece can be moved, after an animated toss: ${compared(await measure(timeMove, device), medianTime, "ms")}`);
}

if (process.argv.includes("--more")) {
  await firstVisit("phone", PHONE);
  await firstVisit("phone in German", { ...PHONE, locale: "de" });
  for (const [name, device] of Object.entries({ desktop: DESKTOP, phone: PHONE })) {
    console.log(`${name}, a return visit: a piece can be moved: ${compared(await measure(timeMoveOnReturn, { ...device, ...NO_TOSS }), median, "ms")}`);
  }
} else {
  await firstVisit("desktop", DESKTOP);
}
await site.close();
