// What the table and its dialogs do.
import assert from "node:assert/strict";
import { DESKTOP, PHONE, SCREENS } from "./support/site.js";
import { focused, longScenario, scenario } from "./support/suite.js";

scenario("a piece is dragged by mouse to a square and off the board", async (tab) => {
  const drag = async (from, to) => {
    await tab.page.mouse.move(...(await tab.centre(from)));
    await tab.page.mouse.down();
    await tab.page.mouse.move(...(await tab.centre(to)), { steps: 4 });
    await tab.page.mouse.up();
    return (await tab.settled()).position.light;
  };
  await tab.visit("light=3,30&dark=20&throws=1,1&speed=fast");
  await tab.play("#throw");
  assert.deepEqual(await drag(3, 6), [3, 30]);
  assert.deepEqual(await drag(3, 4), [4, 30]);
  await tab.play("#throw");
  assert.deepEqual(await drag(30, "#tray-light"), [4]);
});

scenario("a piece is dragged by finger, and the way out can be tapped", async (tab) => {
  await tab.visit("light=3,30&dark=20&throws=4,1&speed=instant");
  await tab.tap("#throw");
  const devtools = await tab.page.context().newCDPSession(tab.page);
  for (const [type, square] of [["touchStart", 3], ["touchMove", 5], ["touchMove", 7], ["touchEnd"]]) {
    const touchPoints = square ? [await tab.centre(square)].map(([x, y]) => ({ x, y })) : [];
    // The finger rests before it lifts: after a fling, the browser takes the next tap only to stop it.
    if (!square) await tab.page.waitForTimeout(200);
    await devtools.send("Input.dispatchTouchEvent", { type, touchPoints });
  }
  assert.deepEqual((await tab.settled()).position.light, [7, 30]);
  await tab.tap("#throw");
  await tab.tap("#exit");
  assert.deepEqual((await tab.settled()).position.light, [7]);
}, PHONE);

scenario("hover and focus preview the same result, and a refusal shows on the board", async (tab) => {
  // Edges are smoothed a little differently when only a part is painted.
  const picture = () => tab.page.dispatchEvent("#canvas", "contextrestored").then(() => tab.picture());
  await tab.visit("light=3,12&dark=5,6,14&throws=2&speed=instant");
  await tab.play("#throw");
  const plain = await picture();
  await tab.square(14).hover();
  const hovered = await picture();
  assert.notEqual(hovered, plain);
  await tab.page.locator("#throw").hover();
  assert.ok((await picture()) === plain);
  await tab.page.keyboard.press("ArrowRight");
  assert.ok((await picture()) === hovered);
  await tab.play(3);
  assert.match(await tab.status(), /^Those two guard each other/);
  assert.ok(![plain, hovered].includes(await picture()));
});

longScenario("painting only what moves leaves nothing behind", async (tab) => {
  // Once the menu has come, the loader sets no more timers.
  await (await tab.visit("light=22,26&dark=24,29&throws=6,2&speed=slow")).menu();
  await tab.page.keyboard.press("Escape");
  // At each frame, count strongly changed pixels against the same frame painted whole.
  const worst = await tab.page.evaluate(async () => {
    const canvas = document.querySelector("canvas");
    const pixels = () => canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height).data;
    const frame = () => new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
    const counts = [];
    let time = performance.now();
    performance.now = () => time;
    window.setTimeout = ((wait) => (callback, delay) => (delay ? ((window.wake = callback), 0) : wait(callback)))(window.setTimeout);
    for (const selector of ["#throw", '[data-square="26"]', "#throw", '[data-square="22"]']) {
      document.querySelector(selector).click();
      for (let step = 1; window.senet.state().busy; step++) {
        time += 45;
        window.wake();
        await frame();
        if (step % 5) continue;
        const partial = pixels();
        canvas.dispatchEvent(new Event("contextrestored"));
        await frame();
        counts.push(pixels().filter((value, index) => Math.abs(value - partial[index]) > 90).length);
      }
    }
    return { most: Math.max(...counts), compared: counts.length };
  });
  assert.ok(worst.compared > 12 && worst.most < 30, JSON.stringify(worst));
}, { viewport: { width: 640, height: 360 } });

for (const [name, device] of Object.entries({ desktop: DESKTOP, phone: PHONE, frame: { viewport: { width: 480, height: 260 } } })) {
  longScenario(`ways and previews that come and go leave nothing behind: ${name}`, async (tab) => {
    const throws = "2,1,3,1,4,2,1,3,2,6,1,2,3,1,2,4";
    await tab.visit(`opponent=human&light=8,9,17,23,26&dark=10,11,19,24,25&throws=${throws}&speed=instant`);
    const stale = () => tab.page.evaluate(async () => {
      const canvas = document.querySelector("#canvas");
      const pixels = () => new Promise((resolve) => requestAnimationFrame(() => resolve(canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height).data)));
      const partial = await pixels();
      canvas.dispatchEvent(new Event("contextrestored"));
      return (await pixels()).reduce((count, value, index) => count + (Math.abs(value - partial[index]) > 90), 0);
    });
    const counts = [];
    for (const turn of throws.split(",").keys()) {
      const { moves } = await tab.play("#throw");
      counts.push(await stale());
      if (!moves.length) continue;
      await tab.page.mouse.move(...(await tab.centre(moves[turn % moves.length].from)));
      counts.push(await stale());
      await tab.play(moves[turn % moves.length].from);
      counts.push(await stale());
    }
    assert.ok(counts.length > 30 && Math.max(...counts) < 30, counts.join());
  }, device);
}

scenario("no frame is asked for while nothing moves", async (tab) => {
  await tab.visit("throws=2&speed=fast");
  await tab.play("#throw", 9);
  await tab.picture();
  await tab.page.evaluate(() => (window.requestAnimationFrame = () => (window.asked = true)));
  await tab.page.waitForTimeout(700);
  assert.deepEqual(await tab.page.evaluate(() => [window.asked ?? false, document.getAnimations().length]), [false, 0]);
});

scenario("a reload in mid-toss resumes with that throw, and undo and redo survive one", async (tab) => {
  await tab.visit("opponent=human&forced=off");
  await tab.freeze();
  await tab.click("#throw");
  const tossed = await tab.state();
  assert.equal(tossed.busy, true);
  assert.deepEqual(await (await tab.reload()).state(), { ...tossed, busy: false });
  const moved = await tab.play(tossed.moves[0].from);
  assert.deepEqual(await tab.play("#undo"), { ...tossed, busy: false });
  assert.deepEqual(await (await tab.reload()).play("#redo"), moved);
});

scenario("saves that cannot be read are kept, and the player is told", async (tab) => {
  await tab.visit("opponent=human&speed=instant");
  await tab.play("#throw");
  const damaged = await tab.page.evaluate(() => Object.keys(localStorage).map((key) => (localStorage[key] = `damaged ${key}`)));
  assert.match(await (await tab.reload()).status(), /could not be read/);
  await tab.play("#throw");
  const kept = Object.values(await tab.storage());
  assert.deepEqual(damaged.filter((text) => kept.includes(text)), damaged);
});

scenario("a new game asks before leaving one, and names stay text", async (tab) => {
  await tab.visit("throws=2&speed=instant&forced=off");
  const played = await tab.play("#throw", 9);
  await tab.menu("Play");
  await tab.page.getByRole("button", { name: "Keep playing" }).click();
  assert.deepEqual(await tab.state(), played);

  await tab.menu("Play");
  await tab.page.getByLabel("Light cones").fill("<img src=x>");
  await tab.page.getByLabel("Dark spools").fill("Nefer tari");
  await tab.page.getByRole("button", { name: "Start" }).click();
  assert.equal(await focused(tab), "throw");
  await tab.play((await tab.play("#throw")).moves[0].from);
  await (await tab.reload()).menu("This game");
  await tab.page.locator("#throw-0").check();
  assert.match(await tab.page.textContent(".caption"), /<img src=x> (moved|swapped) from/);
  assert.equal(await tab.page.locator("img").count(), 0);
});

scenario("sound plays until it is muted, and the mute is remembered", async (tab) => {
  await tab.page.addInitScript(() => {
    const { start } = AudioBufferSourceNode.prototype;
    window.notes = 0;
    AudioBufferSourceNode.prototype.start = function (when) {
      window.notes++;
      start.call(this, when);
    };
  });
  const notes = () => tab.page.evaluate(() => window.notes);
  await tab.visit("throws=2&speed=fast");
  await tab.play("#throw");
  assert.ok((await notes()) > 0);
  await tab.settings();
  await tab.page.getByLabel("Volume").fill("0");
  await tab.page.keyboard.press("Escape");
  await (await tab.reload()).play(9);
  assert.equal(await notes(), 0);
});

scenario("an audio context that has been closed is replaced", async (tab) => {
  await tab.page.addInitScript(() => {
    const { createBufferSource } = BaseAudioContext.prototype;
    BaseAudioContext.prototype.createBufferSource = function () {
      window.lastContext = this;
      return createBufferSource.call(this);
    };
  });
  await tab.visit("throws=2&speed=fast");
  await tab.play("#throw");
  await tab.page.evaluate(() => window.lastContext.close());
  await tab.play(9);
  assert.notEqual(await tab.page.evaluate(() => window.lastContext.state), "closed");
});

longScenario("on every screen all fits without scrolling, even the longest messages", async (tab) => {
  await tab.visit("opponent=human&speed=instant&forced=off");
  for (const [width, height] of SCREENS) {
    await tab.page.setViewportSize({ width, height });
    const assertFits = async () => {
      await tab.picture();
      const found = await tab.page.evaluate(() => {
        const box = (selector) => document.querySelector(selector).getBoundingClientRect();
        const text = box("#status > *");
        const room = box("#status");
        const root = document.documentElement;
        return {
          scrolls: root.scrollWidth > innerWidth || root.scrollHeight > innerHeight,
          smallSquares: box("[data-square]").width < (innerWidth * innerHeight >= 360 * 640 ? 48 : innerWidth > 480 || innerHeight > 480 ? 44 : 30),
          statusOverflows: text.height > room.height + 1,
        };
      });
      assert.deepEqual(found, { scrolls: false, smallSquares: false, statusOverflows: false }, `${width}x${height}: ${await tab.status()}`);
    };
    await tab.paste("throws=1");
    await tab.play("#throw");
    await tab.paste("throws=1,2,3");
    await assertFits();
    await tab.paste(`light=${"9".repeat(99)}`);
    await assertFits();

    await tab.menu("Play");
    await tab.page.getByLabel("Light cones").fill("Hatshepsut Mamma");
    await tab.page.getByLabel("Dark spools").fill("Tutankhamun Baba");
    await tab.page.keyboard.press("Enter");
    await tab.play((await tab.play("#throw")).moves[0].from);
    await assertFits();
    await tab.reload();
    await assertFits();
  }
});
