// A player who does anything at all, the same way for the same seed.
import assert from "node:assert/strict";
import { LINKED_SCREENS, SCREENS } from "./site.js";

const KEYS = [
  "Space", "Space", "Space", "Enter", "Enter", "Enter", "Tab", "Tab", "Shift+Tab", "Escape", "Escape",
  "ArrowUp", "ArrowDown", "ArrowLeft", "ArrowRight", "Home", "End", "h", "1", "2", "3", "5", "6", "x",
];
const LINKS = [
  "opponent=human", "opponent=pharaoh&side=dark", "rules=kendall&opponent=scribe", "pieces=7&last=step&stuck=back", "pieces=3&hints=off",
  "light=26,29&dark=28,30&opponent=vizier", "light=30&dark=29&throws=1", "light=99", "speed=instant", "speed=fast", "lang=ar", "lang=en",
  "opponent=cat&pieces=3", "forced=on", "forced=off", "guides=on", "guides=off",
  ...LINKED_SCREENS.map((screen) => `open=${screen}`),
];
const CONTROLS = "button, input, select, summary, textarea";

/** Numbers from 0 to 1: a 32-bit linear congruential generator, of which only the high bits count. */
export function randomNumbers(seed) {
  let state = seed;
  return () => (state = (Math.imul(state, 1664525) + 1013904223) >>> 0) / 2 ** 32;
}

/** Runs in the page: the middle of one of the elements that match, in the open dialog if there is one. */
function middleOfOne([selector, share]) {
  const all = [...(document.querySelector("dialog[open]") ?? document).querySelectorAll(selector)].filter((it) => it.checkVisibility({ visibilityProperty: true }));
  const element = all[Math.floor(share * all.length)];
  element?.scrollIntoView({ block: "nearest" });
  const box = element?.getBoundingClientRect();
  return box ? [box.x + box.width / 2, box.y + box.height / 2] : [1, 1];
}

/** The throws of a record, each with its move, and then the move by itself. */
const actionsOf = (record) => record.split("Moves:")[1].split(/[\s,]+/).filter((word) => word && word !== "End");

/** Each kind of action with its weight. */
export function actions(tab, random) {
  const { page } = tab;
  const pick = (list) => list[Math.floor(random() * list.length)];
  const anywhere = () => [random() * page.viewportSize().width, random() * page.viewportSize().height];
  const find = (selector) => page.evaluate(middleOfOne, [selector, random()]);
  const tap = (place) => (random() < 0.5 ? page.mouse.click(...place) : page.touchscreen.tap(...place));
  return {
    "taps that play": [300, async () => tap(await find(".movable, .live, #throw[aria-disabled=false], #entry button, [data-close]"))],
    "taps on a control": [170, async () => tap(await find(random() < 0.5 ? CONTROLS : `:is(${CONTROLS}):not([data-square])`))],
    "taps anywhere": [90, () => tap(anywhere())],
    "double clicks": [20, async () => page.mouse.dblclick(...(await find(CONTROLS)))],
    drags: [40, async () => {
      await page.mouse.move(...(await find(".movable, input")));
      await page.mouse.down();
      await page.mouse.move(...(random() < 0.5 ? anywhere() : await find(".live")), { steps: 2 });
      await page.mouse.up();
    }],
    keys: [250, () => page.keyboard.press(pick(KEYS))],
    "undos and redos": [60, () => page.keyboard.press(pick(["Control+z", "Control+z", "Control+Shift+z"]))],
    dialogs: [35, async () => {
      await page.keyboard.press("Escape");
      await tap(await find("#open-menu"));
      await tap(await find("#menu .body button"));
    }],
    resizes: [20, () => {
      const [width, height] = random() < 0.7 ? pick(SCREENS) : [200 + random() * 1400, 200 + random() * 900].map(Math.floor);
      return page.setViewportSize({ width, height });
    }],
    links: [10, () => page.evaluate((link) => (location.hash = link), pick(LINKS))],
    reloads: [10, async () => {
      await page.waitForFunction(() => !location.hash, null, { polling: 10 });
      const before = actionsOf(await tab.record());
      await tab.reload();
      // The computer may have played on.
      assert.deepEqual(actionsOf(await tab.record()).slice(0, before.length), before, "a reload loses nothing");
    }],
  };
}

/** Runs in the page: its state, once only a person can go on. A dialog pauses the computer, so both are read at one moment. */
function waitsForPerson() {
  const state = window.senet.state();
  const hasDialog = document.querySelector("dialog[open]") !== null;
  const isComputers = state.phase !== "over" && state.seats[state.position.turn] === "computer";
  return !state.busy && (hasDialog || !isComputers) && { ...state, hasDialog };
}

/** Closes whatever is open, and then the game must take one more step by pointer. */
export async function assertNotStuck(tab) {
  const { page } = tab;
  await page.waitForFunction(() => !location.hash, null, { polling: 10 });
  for (let tries = 0; ; tries++) {
    assert.ok(tries < 6, "the table can be reached");
    // The browser tells of a dialog that it has closed only with its next frame.
    await page.evaluate(() => new Promise(requestAnimationFrame));
    const waiting = await page.waitForFunction(waitsForPerson, null, { polling: 10, timeout: 120_000 });
    const { phase, position, moves, hasDialog } = await waiting.jsonValue();
    if (hasDialog) await page.keyboard.press("Escape");
    else if (await page.isVisible("#switch") && await page.isVisible("#tag")) await tab.click("#switch");
    else if (phase === "over") await tab.paste("rules=classic");
    else {
      const before = await tab.record();
      const thrower = (await page.isVisible("#entry")) ? "#entry button:nth-child(2)" : "#throw";
      const from = moves[0]?.from;
      // A window smaller than the smallest table scrolls.
      await (from ? tab.square(from) : page.locator(thrower)).evaluate((element) => element.scrollIntoView({ block: "nearest", inline: "nearest" }));
      await tab.click(from ?? thrower);
      if ((await tab.record()) !== before) return;
      // The record is the player's own game's, so a step in a lesson, or out of the last one, changes only the table.
      const after = await tab.state();
      assert.notDeepEqual([after.phase, after.position], [phase, position], `the game goes on after: ${await tab.status()}`);
    }
  }
}
