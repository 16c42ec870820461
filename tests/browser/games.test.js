// A game to its end, by each way of playing.
import assert from "node:assert/strict";
import { PHONE, REVIEWED } from "./support/site.js";
import { focused, listen, longScenario, scenario } from "./support/suite.js";

const NAMES = { light: "Light", dark: "Dark" };
/** Pieces on each row, and a short way to go. */
const LATE = "light=10,26&dark=20,25";

/** Plays to the win, checking each step against the API and each message against the side that acted. */
async function playToTheEnd(tab, { toss, move }) {
  const heard = await listen(tab);
  const actors = [];
  let state = await tab.state();
  while (state.phase !== "over") {
    assert.ok(actors.length < 3000, "the game ends");
    const { position, moves, phase } = state;
    const chosen = moves[actors.length % moves.length];
    actors.push(NAMES[position.turn]);
    await (phase === "throw" ? toss() : move(chosen, state));
    state = await tab.state();
    const { light, dark } = chosen?.after ?? position;
    assert.deepEqual([state.position.light, state.position.dark], [light, dark]);
  }
  const speakers = (await heard()).map((text) => text.match(/Light|Dark/)[0]);
  assert.deepEqual(speakers, actors, "each event is announced once, and names the side that acted");
  assert.deepEqual(state.position[state.winner], []);
  await tab.page.getByRole("dialog", { name: `${NAMES[state.winner]} wins!` }).waitFor();
}

scenario("a whole short game by mouse, and a rematch", async (tab) => {
  await tab.visit("pieces=3&opponent=human&speed=instant&forced=off");
  const button = await tab.centre("#throw");
  await playToTheEnd(tab, { toss: () => tab.page.mouse.click(...button), move: ({ from }) => tab.click(from) });
  await tab.page.getByRole("button", { name: "Rematch" }).click();
  assert.deepEqual((await tab.state()).position, { light: [1, 3, 5], dark: [2, 4, 6], turn: "light" });
});

scenario("an ending by touch on a small phone, tapping the sticks and the destinations", async (tab) => {
  await tab.visit(`${LATE}&opponent=human&speed=instant&forced=off`);
  const sticks = await tab.centre("#mat");
  await playToTheEnd(tab, {
    toss: () => tab.page.touchscreen.tap(...sticks),
    move: ({ from }, state) => tab.tap(from + state.throw <= 30 ? from + state.throw : `#tray-${state.position.turn}`),
  });
}, PHONE);

scenario("a Modern Kendall ending by keyboard alone, never losing the focus", async (tab) => {
  await tab.visit(`${LATE}&rules=kendall&opponent=human&speed=instant&forced=off`);
  const { keyboard } = tab.page;
  const place = (square) => {
    const row = Math.floor((square - 1) / 10);
    const along = (square - 1) % 10;
    return [row === 1 ? 9 - along : along, row];
  };
  const walk = async (steps, back, forward) => {
    for (let step = 0; step < Math.abs(steps); step++) await keyboard.press(steps < 0 ? back : forward);
  };
  await playToTheEnd(tab, {
    toss: () => keyboard.press("Space"),
    async move({ from }, { moves }) {
      const start = await focused(tab);
      assert.ok(moves.some((move) => move.from === start), "the focus is on a piece that can move");
      const [[x, y], [toX, toY]] = [place(start), place(from)];
      await walk(toX - x, "ArrowLeft", "ArrowRight");
      await walk(toY - y, "ArrowUp", "ArrowDown");
      await keyboard.press("Enter");
      assert.match(String(await focused(tab)), /^(throw|win-title)$/);
    },
  });
  for (const key of ["Tab", "Enter"]) await keyboard.press(key);
  assert.deepEqual([(await tab.state()).rules, await focused(tab)], ["kendall", "throw"]);
});

/** Ways to throw, and to move or rescue the piece on a square. */
const HANDS = {
  touch: { device: PHONE, toss: (tab) => tab.tap("#throw"), move: (tab, from) => tab.tap(from) },
  keyboard: {
    toss: (tab) => tab.page.keyboard.press("Space"),
    async move(tab, from, moves) {
      const first = moves.findIndex((move) => move.from === from);
      assert.equal(await focused(tab), moves[0].from, "the focus is on the hindmost piece that can move");
      for (let step = 0; step < first; step++) await tab.page.keyboard.press("Tab");
      await tab.page.keyboard.press("Enter");
    },
  },
};

for (const rules of ["classic", "kendall", "jequier", "kendall1978"]) {
  for (const [hand, { device, toss, move }] of Object.entries(HANDS)) {
    const run = rules === "kendall1978" && hand === "touch" ? scenario : longScenario;
    run(`a whole ${rules} game against the computer by ${hand}, reloaded in the middle and reviewed`, async (tab) => {
      await tab.visit(`rules=${rules}&opponent=scribe&speed=instant&forced=off`);
      let state = await tab.settled();
      let hasReloaded = false;
      for (let step = 1; state.phase !== "over"; step++) {
        const { moves, phase } = state;
        if (step >= 40 && !hasReloaded && moves.length === 0) {
          hasReloaded = true;
          assert.deepEqual(await (await tab.reload()).settled(), state);
        }
        const throwsInstead = phase === "throw" && step % 3 === 0;
        await (moves.length === 0 || throwsInstead ? toss(tab) : move(tab, moves[step % moves.length].from, moves));
        state = await tab.settled();
      }
      assert.ok(hasReloaded);
      await tab.page.locator("#win").getByRole("button", { name: /Review/ }).click();
      await tab.page.locator(REVIEWED).waitFor({ timeout: 120_000 });
    }, device);
  }
}

scenario("forced play finishes an ending after one tap, and can be taken back", async (tab) => {
  await tab.visit("opponent=cat&light=28,29,30&dark=1,2,3&guides=off");
  const thaw = await tab.freeze();
  await tab.click("#throw");
  await tab.page.getByRole("button", { name: "Let me throw" }).click();
  await thaw();
  assert.deepEqual([(await tab.settled()).phase, (await tab.state()).position.turn], ["throw", "light"]);
  await tab.paste("speed=instant");
  await tab.page.getByRole("button", { name: "Throw for me" }).click();
  await tab.page.waitForFunction(() => {
    const { busy, phase } = window.senet.state();
    return !busy && phase === "over";
  }, null, { timeout: 60_000 });
});

scenario("an animated ending that plays itself, with a swap, the Water and leaving", async (tab) => {
  await tab.visit("light=26&dark=30&throws=4,2,1,2,1&speed=fast");
  const heard = await listen(tab);
  await tab.settings();
  await tab.page.getByLabel("Throw for me").check();
  await tab.page.keyboard.press("Escape");
  await tab.page.getByRole("dialog", { name: "Light wins!" }).waitFor();
  const story = (await heard()).join("|");
  assert.match(story, /Light swapped from 26 to 30.*no piece can move.*Dark fell in the Water.*off the board from 30/);
});
