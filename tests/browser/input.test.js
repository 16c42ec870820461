// Input as it really comes: from screen readers, other keyboard layouts, autofill and hasty fingers.
import assert from "node:assert/strict";
import { DESKTOP, PHONE, REVIEWED, WHOLE_GAME } from "./support/site.js";
import { focused, longScenario, scenario } from "./support/suite.js";

const key = (tab, init) => tab.page.evaluate((values) => document.body.dispatchEvent(new KeyboardEvent("keydown", { bubbles: true, ...values })), init);

/** The events of a screen reader's click, as each engine's source sends them. */
const READERS = {
  Chromium: [["pointerdown", { buttons: 1 }], ["pointerup", {}], ["click", { detail: 1, buttons: 1 }]],
  Firefox: [["click", { detail: 1, pointerType: "" }]],
  WebKit: [["pointerdown", { buttons: 1 }], ["pointerup", {}], ["click", { detail: 1 }]],
};

for (const [engine, events] of Object.entries(READERS)) {
  scenario(`after a screen reader's click the focus follows the game, and after a mouse's it stays: ${engine}`, async (tab) => {
    const activate = (selector) => tab.page.$eval(selector, (element, steps) => {
      const { x, y, width, height } = element.getBoundingClientRect();
      const common = { bubbles: true, isPrimary: true, pointerType: "mouse", clientX: x + width / 2, clientY: y + height / 2 };
      for (const [name, values] of steps) element.dispatchEvent(new PointerEvent(name, { ...common, ...values }));
    }, events);
    await tab.visit("throws=2,2&speed=instant");
    await activate("#throw");
    assert.equal(await focused(tab), 9);
    await activate('[data-square="9"]');
    assert.equal(await focused(tab), "throw");
    await tab.play("#throw");
    assert.equal(await focused(tab), "throw");
    await tab.page.getByRole("toolbar", { name: "Board" }).waitFor({ state: "attached" });
  });
}

scenario("shortcuts work on an Arabic, a Russian, a French and a Dvorak layout", async (tab) => {
  await tab.visit("throws=2&speed=instant");
  await tab.play("#throw");
  await key(tab, { key: "ا", code: "KeyH" });
  await tab.page.getByText("Move the starred piece, on 9.").waitFor();
  for (const [undo, code] of [["ئ", "KeyZ"], ["я", "KeyZ"], ["z", "KeyW"], ["z", "Slash"]]) {
    await tab.play(9);
    await key(tab, { key: ";", code: "KeyZ", ctrlKey: true });
    assert.equal((await tab.state()).phase, "throw");
    await key(tab, { key: undo, code, ctrlKey: true });
    assert.equal((await tab.state()).throw, 2, undo);
  }
  await tab.settings();
  await tab.page.getByLabel("I throw real sticks").check();
  for (const [digit, code] of [["٣", "Digit3"], ["۳", ""], ['"', "Digit3"], ["3", "Numpad3"]]) {
    await tab.paste("opponent=human");
    await key(tab, { key: digit, code });
    assert.equal((await tab.settled()).throw, 3, digit);
  }
});

scenario("events that lack their usual fields, such as autofill's keydown, do nothing", async (tab) => {
  const sendBare = (selector) => tab.page.$eval(selector, (element) => {
    for (const name of ["keydown", "keyup", "pointerover", "pointerdown", "pointerup", "input", "change"]) element.dispatchEvent(new Event(name, { bubbles: true }));
  });
  await tab.visit("opponent=human&throws=2&speed=instant");
  await sendBare("#throw");
  await tab.menu("Play");
  await sendBare("#name-of-light");
  await tab.page.keyboard.press("Escape");
  assert.equal((await tab.play("#throw")).throw, 2);
});

const DOUBLE_TAPS = [
  [longScenario, "mouse", DESKTOP, async (tab, place) => tab.page.mouse.dblclick(...place, { delay: 40 })],
  [scenario, "finger", PHONE, async (tab, [x, y]) => {
    await tab.page.touchscreen.tap(x, y);
    await tab.page.touchscreen.tap(x + 5, y - 4);
  }],
];

for (const [run, name, device, doubleTap] of DOUBLE_TAPS) {
  run(`a double tap does not reach what appears under it: ${name}`, async (tab) => {
    await tab.visit("speed=instant");
    await tab.play("#learn");
    await doubleTap(tab, await tab.centre("#switch"));
    assert.equal((await tab.state()).seats.dark, "computer");
    await tab.page.waitForTimeout(550);
    assert.equal((await tab.play("#switch")).seats.dark, "person", "a later tap counts");

    await tab.page.evaluate((record) => window.senet.load(record), WHOLE_GAME);
    await tab.paste("open=review");
    await tab.page.locator(REVIEWED).waitFor();
    const retry = tab.page.getByRole("button", { name: "Play from here" }).first();
    await retry.click();
    const retried = await tab.state();
    const piece = await tab.centre(".movable");
    await tab.page.evaluate((record) => window.senet.load(record), WHOLE_GAME);
    await tab.paste("open=review");
    await retry.evaluate((button, [x, y]) => Object.assign(button.style, { position: "fixed", zIndex: 9, left: `${x - 30}px`, top: `${y - 20}px` }), piece);
    await doubleTap(tab, piece);
    await tab.page.locator("#screen").waitFor({ state: "detached" });
    assert.deepEqual(await tab.settled(), retried);
  }, device);

  const still = { ...device, reducedMotion: "reduce" };
  const pause = (tab) => tab.page.waitForTimeout(550);

  run(`a double tap skips no text of a lesson: ${name}`, async (tab) => {
    await (await tab.visit()).play("#learn");
    for (const [thrower, piece, opening] of [["#throw", 5, /The path winds/], ["#mat", 8, /Some throws are lucky/]]) {
      await pause(tab);
      await doubleTap(tab, await tab.centre(thrower));
      assert.match(await tab.status(), /^You threw/);
      await tab.play(piece);
      await doubleTap(tab, await tab.centre(thrower));
      assert.match(await tab.status(), opening);
    }
  }, still);

  run(`a double tap enters no real throw for the other player: ${name}`, async (tab) => {
    const step = async () => {
      const { position, phase } = await tab.settled();
      return [position.turn, phase];
    };
    await tab.visit("opponent=human&forced=off&light=28&dark=1");
    await tab.toggle("#real-sticks");
    const two = await tab.centre("#entry :nth-child(2)");
    await pause(tab);
    await doubleTap(tab, two);
    assert.deepEqual(await step(), ["dark", "throw"]);
    await pause(tab);
    await doubleTap(tab, two);
    assert.deepEqual(await step(), ["dark", "move"], "a later tap counts");
  }, still);

  run(`a double tap skips no puzzle: ${name}`, async (tab) => {
    await tab.visit("open=puzzles");
    await tab.page.locator("#reveal").scrollIntoViewIfNeeded();
    await tab.page.$eval("#screens", (screens) => {
      window.presses = 0;
      screens.addEventListener("click", () => window.presses++);
    });
    await doubleTap(tab, await tab.centre("#reveal"));
    assert.equal(await tab.page.evaluate(() => window.presses), 1);
  }, still);
}

scenario("a quick player ends a move and throws with two taps, and a script needs no pause", async (tab) => {
  await tab.visit("opponent=human&throws=2,3&speed=slow");
  await tab.play("#throw");
  const [x, y] = await tab.centre("#throw");
  const thaw = await tab.freeze();
  await tab.tap(9);
  for (let taps = 0; taps < 2; taps++) await tab.page.touchscreen.tap(x, y);
  await thaw();
  assert.equal((await tab.settled()).throw, 3);

  await tab.toggle("#real-sticks");
  await tab.paste("opponent=human&forced=off&light=28&dark=1&speed=instant");
  await tab.page.$eval("#entry :nth-child(2)", (two) => [two.click(), two.click()]);
  const { position, phase } = await tab.settled();
  assert.deepEqual([position.turn, phase], ["dark", "move"]);
}, PHONE);

scenario("Enter goes from the first name to the second, and from there starts the game", async (tab) => {
  await tab.visit("opponent=human&dark-name=Mo");
  await tab.menu("Play");
  await tab.page.fill("#name-of-light", "Ada");
  await tab.page.keyboard.press("Enter");
  assert.equal(await focused(tab), "name-of-dark");
  await tab.page.keyboard.type("Ben");
  await tab.page.keyboard.press("Enter");
  await tab.page.locator("#new-game").waitFor({ state: "detached" });
  assert.deepEqual(await tab.page.locator(".seat bdi").allTextContents(), ["Ada", "Ben"]);
});

scenario("keys meant for the next throw press nothing on the win screen", async (tab) => {
  await tab.visit("light=30&dark=1&throws=1&speed=instant");
  await tab.menu();
  await tab.page.keyboard.press("Escape");
  await tab.page.locator("#throw").focus();
  for (const name of ["Space", "Enter", "Space", "Space", "Enter"]) await tab.page.keyboard.press(name);
  assert.ok(await tab.page.getByRole("dialog", { name: "Light wins!" }).isVisible());
});

scenario("Space throws in the thrower, also after its setting was changed", async (tab) => {
  await tab.visit("open=thrower&speed=instant");
  for (const prepare of [() => tab.page.locator("#toss").waitFor(), () => tab.page.getByRole("button", { name: "5", exact: true }).click()]) {
    await prepare();
    await tab.page.$eval("#screen-voice", (voice) => voice.replaceChildren());
    await tab.page.keyboard.press("Space");
    await tab.page.locator("#screen-voice").getByText(/That is a/).waitFor();
  }
});
