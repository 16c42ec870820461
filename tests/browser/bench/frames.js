// Script time for a frame, beside the baseline's.
import { DESKTOP, launch, PHONE } from "../support/site.js";
import { compared, inTurn, percentile, throttle } from "./figures.js";

const GAMES = 3;
const THROWS = 12;
/** So that both builds play the same game. */
const SET_THROWS = "1,3,2,4,2,3,2,1,2,3,6,2,2,3,1,2,4,3,2,2,3,1,3,2,2,1,3,4,2,3,2,2";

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
  await tab.page.context().close();
  return measured;
}

const site = await launch();
for (const [name, device] of Object.entries({ desktop: DESKTOP, phone: PHONE })) {
  const results = await inTurn(site.server, GAMES, () => frames(site, device));
  for (const [label, share] of [["median", 0.5], ["95th percentile", 0.95]]) {
    console.log(`${name}: script time for a frame, ${label}: ${compared(results, (runs) => percentile(runs.flatMap(({ times }) => times), share), "ms", 2)}`);
  }
  console.log(`${name}: ${Math.max(...results[0].map(({ idle }) => idle))} frames in 3 idle seconds`);
}
await site.close();
