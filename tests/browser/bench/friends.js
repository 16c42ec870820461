// Measures games against a friend: how long a turn takes to show, and 15 games at once through one relay.
import { due, moves, playRounds, sitDown, startLine, startRelay, turn } from "../support/relays.js";
import { launch } from "../support/site.js";

const ONE_WAY_MS = 40;
const TURNS = 200;
const GAMES_AT_ONCE = 15;

const [site, relay] = await Promise.all([launch(), startRelay()]);
const line = await startLine(relay, ONE_WAY_MS);
const pair = () => Promise.all([site.tab(), site.tab()]);

/** Notes when each tap is made, and when the first frame is drawn after a turn has come. */
function watch() {
  const clock = () => performance.timeOrigin + performance.now();
  addEventListener("click", () => (window.tappedAt = clock()), true);
  let seen = window.senet.record();
  addEventListener("senet-to-table", () => {
    const before = seen;
    const { busy } = window.senet.state();
    seen = window.senet.record();
    if (seen !== before && (busy || !document.title.startsWith("Senet"))) requestAnimationFrame(() => setTimeout(() => (window.shownAt ??= clock())));
  });
}

async function delays() {
  site.server.relays = [line.address];
  const found = [];
  while (found.length < TURNS) {
    let [from, to] = await pair();
    await sitDown(from, to, "classic");
    await due(from);
    for (const tab of [from, to]) await tab.page.evaluate(watch);
    for (let state; state?.phase !== "over" && found.length < TURNS; [from, to] = [to, from]) {
      await to.page.evaluate(() => delete window.shownAt);
      state = await turn(from);
      const shownAt = await to.page.waitForFunction(() => window.shownAt, null, { polling: 50 });
      found.push((await shownAt.jsonValue()) - (await from.page.evaluate(() => window.tappedAt)) - 2 * ONE_WAY_MS);
    }
    await Promise.all([from, to].map((tab) => tab.page.context().close()));
  }
  found.sort((a, b) => a - b);
  const at = (share) => found[Math.floor(share * (found.length - 1))].toFixed(0);
  console.log(`a turn shows ${at(0.5)} ms beyond the network's delay, ${at(0.95)} at the 95th percentile, ${at(1)} at most (${found.length} turns)`);
}

async function manyGames() {
  site.server.relays = [relay.address];
  const pairs = [];
  for (let game = 0; game < GAMES_AT_ONCE; game++) await sitDown(...pairs[pairs.push(await pair()) - 1]);
  const logs = await Promise.all(pairs.map((tabs) => playRounds(300, ...tabs).then(() => Promise.all(tabs.map(moves)))));
  const states = await Promise.all(pairs.flat().map((tab) => tab.state()));
  const whole = logs.filter(([first, second], game) => first === second && states[2 * game].phase === "over").length;
  const throws = logs.reduce((sum, [log]) => sum + log.match(/[LD]\d/g).length, 0);
  console.log(`${whole} of ${GAMES_AT_ONCE} games at once ended with the same log on both devices (${throws} throws)`);
}

try {
  await delays();
  await manyGames();
} finally {
  line.end();
  await Promise.all([relay.end(), site.close()]);
}
