// Long use. scripts/test --all takes a short dose, and scripts/soak the full one.
import assert from "node:assert/strict";
import { actions, assertNotStuck, randomNumbers } from "./support/monkey.js";
import { moves, sitDown, startRelay, takeTurn } from "./support/relays.js";
import { DESKTOP, OFFLINE, REVIEWED } from "./support/site.js";
import { longScenario, scenario } from "./support/suite.js";
import { eventually } from "./support/webdriver.js";

const ACTIONS = Number(process.env.SENET_SOAK_ACTIONS ?? 400);
const FRIEND_ACTIONS = Number(process.env.SENET_SOAK_FRIEND_ACTIONS ?? 100);
const GAMES = Number(process.env.SENET_SOAK_TAB_GAMES ?? 4);
const SEED = Number(process.env.SENET_SOAK_SEED ?? 1);
const CHECK_EVERY = 100;
const MOST_KEPT = 200;
/** Ten times a usual classic game. */
const LONG_GAME = 1700;
const TWO_HOURS = 7_200_000;

/** Runs in the page, on each load: seeded sticks, no way out of the site, and a note of deleted games. */
function confine(seed) {
  sessionStorage.draws ??= seed;
  crypto.getRandomValues = (bytes) => bytes.forEach((_, index) => (bytes[index] = Math.imul(++sessionStorage.draws, 2654435761) >>> 24));
  window.print = () => {};
  addEventListener("click", (event) => {
    if (event.target.closest("a[target], [type=file]")) event.preventDefault();
    if (event.target.closest(".danger")) sessionStorage.deleted = Number(sessionStorage.deleted ?? 0) + 1;
  }, true);
}

const savedGames = (tab) => tab.page.evaluate(() => ({
  keys: Object.keys(localStorage).filter((key) => key.includes(":game/") && /^(played|undone)=t/m.test(localStorage[key])),
  deleted: Number(sessionStorage.deleted ?? 0),
  isSetAside: Object.keys(localStorage).some((key) => key.includes("unreadable")),
  hasCrashed: document.querySelector("#crash").open,
}));

/** Gives a function that does one random action and returns its kind. */
function monkey(tab) {
  const random = randomNumbers(SEED);
  const kinds = Object.entries(actions(tab, random)).flatMap(([name, [weight, act]]) => Array(weight).fill({ name, act }));
  let done = 0;
  return async () => {
    const { name, act } = kinds[Math.floor(random() * kinds.length)];
    await act();
    assert.deepEqual(tab.problems, [], `after action ${++done}, one of the ${name}`);
    return name;
  };
}

longScenario(`${ACTIONS} random actions from seed ${SEED} cause no error, no stuck state and no lost game`, async (tab) => {
  const act = monkey(tab);
  const counts = {};
  await tab.page.addInitScript(confine, SEED);
  await tab.visit("speed=fast");
  let before = await savedGames(tab);
  for (let done = 1; done <= ACTIONS; done++) {
    const name = await act();
    counts[name] = (counts[name] ?? 0) + 1;
    if (done % CHECK_EVERY) continue;
    await assertNotStuck(tab);
    const now = await savedGames(tab);
    const lost = before.keys.filter((key) => !now.keys.includes(key));
    assert.ok(lost.length <= now.deleted - before.deleted || now.keys.length >= MOST_KEPT - 1, `by action ${done}, lost: ${lost}`);
    assert.deepEqual([now.isSetAside, now.hasCrashed], [false, false]);
    before = now;
  }
  console.log(`${Object.entries(counts).map(([name, count]) => `${count} ${name}`).join(", ")}; ${before.keys.length} games kept`);
}, { ...DESKTOP, ...OFFLINE, hasTouch: true }, TWO_HOURS);

scenario("play goes on in a window smaller than the smallest table, also from right to left", async (tab) => {
  await tab.page.setViewportSize({ width: 202, height: 202 });
  await tab.visit("lang=ar&opponent=human&speed=instant");
  await tab.page.locator("html[dir=rtl]").waitFor();
  await tab.page.mouse.move(100, 100);
  await tab.page.mouse.wheel(-50, 50);
  await tab.page.waitForFunction(() => scrollX < 0 && scrollY > 0);
  for (let step = 0; step < 6; step++) await assertNotStuck(tab);
});

scenario("play goes on from the end of the last lesson, when the game that waits is at the computer's turn", async (tab) => {
  await tab.page.addInitScript(() => (localStorage["senet:/games/senet/:settings"] ??= "senet-settings 2\nlessons=8\nend\n"));
  await tab.visit("opponent=scribe&throws=2&speed=fast");
  await tab.play("#throw");
  await tab.page.evaluate(() => ['[data-square="9"]', "#open-menu"].forEach((it) => document.querySelector(it).click()));
  await tab.page.click("[data-open=rules]");
  await tab.page.click("#lessons");
  await tab.page.getByText("Lesson 9 of 9").waitFor();
  await tab.play((await tab.play("#throw")).moves.at(-1).from);
  await tab.page.locator("#switch").waitFor({ state: "hidden" });
  await assertNotStuck(tab);
  assert.match(await tab.record(), /L2 9-11, D/);
});

longScenario(`${FRIEND_ACTIONS} random actions against a friend leave both devices with the same game`, async (ada, server, another) => {
  const relay = await startRelay();
  const ben = await another();
  const act = monkey(ada);
  const tally = { games: 0, throws: 0 };
  server.relays = [relay.address];
  await ada.page.addInitScript(confine, SEED);
  try {
    for (let done = 0; done < FRIEND_ACTIONS; done += CHECK_EVERY) {
      const invitation = await sitDown(ada, ben);
      const before = await savedGames(ada);
      await ada.page.waitForFunction(() => window.senet.state().seats.dark === "remote" && !document.title.startsWith("Senet"));
      for (let step = 0; step < CHECK_EVERY; step++) await act().then(() => ben.page.evaluate(takeTurn));
      if ((await savedGames(ada)).deleted > before.deleted) continue;
      await ada.page.setViewportSize(DESKTOP.viewport);
      await ada.paste("lang=en&speed=instant");
      await ada.page.goto(invitation);
      await ada.page.getByRole("button", { name: "Go to the game" }).dispatchEvent("click");
      // A turn is sent when it is whole.
      await ada.page.evaluate(takeTurn);
      await eventually(async () => (await moves(ada)) === (await moves(ben)), "the same moves on both devices");
      tally.games++;
      tally.throws += (await moves(ben)).match(/[LD]\d/g)?.length ?? 0;
    }
  } finally {
    await relay.end();
  }
  assert.ok(tally.games > 0, "every game was deleted before it could be compared");
  console.log(`${tally.games} games compared, with ${tally.throws} throws`);
}, { ...DESKTOP, ...OFFLINE, hasTouch: true }, TWO_HOURS);

/** Runs in the page: notes each program's memory, and makes the table's clock run faster. */
function hurryAndWatch() {
  const { instantiateStreaming, instantiate } = WebAssembly;
  const { setTimeout } = window;
  const now = performance.now.bind(performance);
  const noting = (start) => async (...values) => {
    const started = await start(...values);
    (window.memories ??= []).push((started.instance ?? started).exports.memory);
    return started;
  };
  Object.assign(WebAssembly, { instantiateStreaming: noting(instantiateStreaming), instantiate: noting(instantiate) });
  performance.now = () => 30 * now();
  // The long timers give up on a download.
  window.setTimeout = (callback, delay) => setTimeout(callback, delay < 5000 ? delay / 30 : delay);
}

async function memory(tab, devtools) {
  for (let round = 0; round < 3; round++) {
    await devtools.send("HeapProfiler.collectGarbage");
    await tab.page.waitForTimeout(100);
  }
  const { nodes, jsEventListeners: listeners } = await devtools.send("Memory.getDOMCounters");
  const { usedSize } = await devtools.send("Runtime.getHeapUsage");
  const programs = await tab.page.evaluate(() => window.memories.reduce((sum, { buffer }) => sum + buffer.byteLength, 0));
  const engines = await Promise.all(tab.page.workers().map((worker) => worker.evaluate(async () => (await self.eval("wasm_bindgen")()).memory.buffer.byteLength)));
  const kilobytes = (bytes) => Math.round(bytes / 1000);
  return { scriptKB: kilobytes(usedSize), programsKB: kilobytes(programs), enginesKB: kilobytes(engines.reduce((sum, bytes) => sum + bytes)), nodes, listeners };
}

longScenario(`${GAMES} games against the top level, each reviewed, leave the tab's memory flat`, async (tab) => {
  const devtools = await tab.page.context().newCDPSession(tab.page);
  const readings = [];
  await tab.page.addInitScript(hurryAndWatch);
  await tab.visit("opponent=pharaoh&speed=fast");
  for (let game = 1; game <= GAMES; game++) {
    await tab.page.evaluate(async () => {
      for (let state; (state = window.senet.state()).busy || !state.winner; await new Promise(setTimeout)) {
        if (!state.busy) document.querySelector(state.moves.length ? `[data-square="${state.moves.at(-1).from}"]` : "#throw").click();
      }
    });
    await tab.page.click("[data-open=review]");
    await tab.page.locator(REVIEWED).waitFor({ timeout: 60_000 });
    await tab.paste("open=about");
    await tab.paste("rules=classic");
    if (game !== GAMES && game % Math.ceil(GAMES / 5)) continue;
    readings.push(await memory(tab, devtools));
    console.log(`after game ${game}: ${JSON.stringify(readings.at(-1))}`);
  }
  // Each game's save is held in both programs, and the browser is still compiling.
  const allowed = { scriptKB: 600, programsKB: 600, enginesKB: 200, nodes: 20, listeners: 5 };
  for (const [figure, growth] of Object.entries(allowed)) {
    assert.ok(readings.at(-1)[figure] - readings[0][figure] <= growth, `${figure} has grown by more than ${growth}`);
  }
}, DESKTOP, TWO_HOURS);

longScenario("a game of ten times the usual length is saved, listed, shared, loaded and reviewed", async (tab) => {
  const times = [];
  const timed = async (name, work) => {
    const started = performance.now();
    await work();
    times.push(`${name} ${(performance.now() - started).toFixed(0)} ms`);
  };
  await (await tab.visit("opponent=human&speed=instant&forced=off")).settings();
  await tab.page.check("#real-sticks");
  await tab.page.keyboard.press("Escape");
  const random = randomNumbers(SEED);
  const throws = await tab.page.evaluate(([least, shares]) => {
    let count = 0;
    for (let state; !(state = window.senet.state()).winner;) {
      // Until the game is long enough, a piece on the House of Happiness falls into the Water.
      const falls = count < least && state.position[state.position.turn].includes(26);
      const move = falls ? state.moves.at(-1) : state.moves[Math.floor(shares[count] * 97) % state.moves.length];
      if (move) document.querySelector(`[data-square="${move.from}"]`).click();
      else document.querySelectorAll("#entry button")[Math.floor(shares[++count] * (falls ? 1 : 4))].click();
    }
    return count;
  }, [LONG_GAME, Array.from({ length: 3 * LONG_GAME }, random)]);
  assert.ok(throws >= LONG_GAME);
  const played = await tab.record();

  await timed("reload", () => tab.reload());
  assert.equal(await tab.record(), played);
  await tab.page.getByRole("button", { name: "See the board" }).click();
  await timed("move list", () => tab.menu("This game"));
  await tab.page.locator(`#throw-${throws - 1}`).waitFor();
  await tab.paste("open=share");
  const link = await tab.page.locator("[readonly]").first().inputValue();
  await tab.paste("rules=kendall");
  await timed("link", () => tab.paste(link.split("#")[1]));
  assert.equal(await tab.record(), played);
  await tab.paste("rules=kendall");
  await timed("record", () => tab.page.evaluate((text) => window.senet.load(text), played));
  assert.equal(await tab.record(), played);
  await timed("review", () => tab.paste("open=review").then(() => tab.page.locator(REVIEWED).waitFor({ timeout: 120_000 })));
  await tab.page.getByRole("slider").click();
  assert.match(await tab.page.getByRole("slider").getAttribute("aria-valuetext"), new RegExp(` of ${throws}\\.`));
  console.log(`${throws} throws, ${played.length} bytes: ${times.join(", ")}`);
});
