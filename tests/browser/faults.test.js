// The faults that games like this one ship with.
import assert from "node:assert/strict";
import { PHONE, Tab } from "./support/site.js";
import { listen, longScenario, scenario } from "./support/suite.js";

scenario("every file loads from the sub-path, with or without index.html", async (tab) => {
  assert.equal((await fetch(new URL("/index.html", tab.url))).status, 404);
  await tab.visit("throws=2&speed=instant");
  const played = await tab.play("#throw", 9);
  await tab.page.goto(`${tab.url}index.html`);
  assert.deepEqual(await (await tab.ready()).state(), played);
});

/** The canvas has a pixel for each of the screen's, and the spool on 10 is painted under its element. */
async function assertSharpAndAligned(tab) {
  await tab.page.waitForFunction(() => {
    const canvas = document.querySelector("canvas");
    const { width, height } = canvas.getBoundingClientRect();
    const isSharp = Math.abs(canvas.width - width * devicePixelRatio) <= 0.5 && Math.abs(canvas.height - height * devicePixelRatio) <= 0.5;
    return isSharp && width === innerWidth;
  });
  const colours = await tab.page.evaluate(() => [10, 11, 28].map((square) => {
    const { x, y, width } = document.querySelector(`[data-square="${square}"]`).getBoundingClientRect();
    const [across, down] = square === 10 ? [0.6, 0.78] : [0.94, square === 28 ? 0.1 : 0.94];
    const [red, green, blue] = document.querySelector("canvas").getContext("2d")
      .getImageData((x + across * width) * devicePixelRatio, (y + down * width) * devicePixelRatio, 1, 1).data;
    if (red > 180) return "ivory";
    return blue > 1.3 * green ? "lapis" : green > 2 * red && "faience";
  }));
  assert.deepEqual(colours, ["lapis", "ivory", "faience"]);
}

scenario("the canvas is sharp and clicks land right after zoom, resize and rotation", async (tab) => {
  await tab.visit("opponent=human&speed=instant");
  const devtools = await tab.page.context().newCDPSession(tab.page);
  for (const [width, height, ratio] of [[1280, 800, 1], [1280, 800, 2], [640, 400, 2], [1023, 641, 1.25], [411, 731, 2.625], [731, 411, 2.625]]) {
    await devtools.send("Emulation.setDeviceMetricsOverride", { width, height, deviceScaleFactor: ratio, mobile: false });
    await tab.paste("throws=2");
    await assertSharpAndAligned(tab);
    assert.deepEqual((await tab.play("#throw", 11)).position.light, [1, 3, 5, 7, 11]);
  }
});

scenario("one tap is one action", async (tab) => {
  await tab.visit("light=25,20&dark=1&throws=4,4,4&speed=instant");
  const heard = await listen(tab);
  for (const target of ["#throw", 20, "#mat"]) await tab.tap(target);
  await tab.page.waitForTimeout(500);
  assert.equal((await heard()).length, 3);
}, PHONE);

scenario("keys and taps during a toss play nothing, and during a move only finish it", async (tab) => {
  await tab.visit("throws=2,3&speed=slow");
  const piece = await tab.centre(9);
  const before = await tab.state();
  const thaw = await tab.freeze();
  await tab.square(9).focus();
  await tab.page.keyboard.press("Space");
  await tab.page.keyboard.press("Enter");
  await tab.page.keyboard.press("Space");
  await tab.page.mouse.click(...piece);
  assert.equal((await tab.state()).busy, true);
  await thaw();
  assert.deepEqual((await tab.settled()).position, before.position);

  const hurried = await tab.page.evaluate(() => {
    for (const selector of ['[data-square="9"]', "#throw"]) document.querySelector(selector).click();
    return window.senet.state();
  });
  assert.deepEqual([hurried.phase, hurried.busy, hurried.position.turn], ["throw", false, "dark"]);
});

scenario("a hidden tab neither stalls nor skips turns", async (tab) => {
  // Without guides there is no note for forced play to wait at.
  await tab.visit("opponent=human&light=1&dark=10&guides=off");
  // A hidden tab gets no frames; headless Chromium never hides one, so both are imitated.
  await tab.page.evaluate(() => {
    const waiting = [];
    const request = window.requestAnimationFrame;
    window.setHidden = (hidden) => {
      Object.defineProperty(document, "hidden", { value: hidden, configurable: true });
      window.requestAnimationFrame = hidden ? (callback) => waiting.push(callback) : request;
      waiting.splice(0).forEach((callback) => request(callback));
      document.dispatchEvent(new Event("visibilitychange"));
    };
    document.querySelector("#throw").click();
    window.setHidden(true);
  });
  const thrown = await tab.settled();
  await tab.page.waitForTimeout(1000);
  assert.deepEqual((await tab.state()).position, { light: [1], dark: [10], turn: "light" });
  await tab.page.evaluate(() => window.setHidden(false));
  const moved = await tab.page.waitForFunction(() => window.senet.state().position.light.find((square) => square > 1));
  assert.equal(await moved.jsonValue(), 1 + thrown.throw, "forced play makes the only move");
});

const STORAGE_FAULTS = {
  blocked: () => Object.defineProperty(window, "localStorage", { get() { throw new DOMException("no", "SecurityError"); } }),
  full: () => {
    for (let size = 1 << 22, key = 0; size >= 1;) {
      try { localStorage.setItem(key++, "x".repeat(size)); } catch { size >>= 1; }
    }
  },
};
for (const [name, fault] of Object.entries(STORAGE_FAULTS)) {
  scenario(`with ${name} storage the game plays, says that it is not saved, and outlasts a reload`, async (tab) => {
    await tab.page.addInitScript(fault);
    await tab.visit("throws=2,2&speed=instant");
    assert.match(await tab.status(), /can’t save/);
    const heard = await listen(tab);
    assert.deepEqual((await tab.play("#throw", 9, "#throw", 10)).position.dark, [2, 4, 6, 8, 12]);
    assert.doesNotMatch((await heard()).join(), /can’t save/);
    await tab.page.getByText("Not saved").waitFor();
    assert.deepEqual((await (await tab.reload()).state()).position.dark, [2, 4, 6, 8, 12]);
    await tab.page.getByRole("button", { name: "Export", exact: true }).click();
    await tab.page.getByRole("button", { name: "Export all" }).waitFor();
  });
}

longScenario("throws do not depend on the moves, an undo or a reload; a new game has others", async (tab) => {
  const twelveThrows = async (pick, between) => {
    const throws = [];
    while (throws.length < 12) {
      const { moves } = await tab.play("#throw");
      throws.push((await tab.status()).match(/threw a (\d)/)[1]);
      if (moves.length) await tab.play(moves.at(pick).from);
      await between?.();
    }
    return throws;
  };
  await tab.visit("opponent=human&speed=instant&forced=off");
  const first = await twelveThrows(0);
  for (let undos = 0; undos < 13; undos++) await tab.page.keyboard.press("Control+z");
  assert.deepEqual(await twelveThrows(-1, () => tab.reload()), first);
  await tab.paste("rules=classic");
  assert.notDeepEqual(await twelveThrows(0), first);
});

scenario("equal texts in a row are each announced", async (tab) => {
  await tab.visit("light=25&dark=1&throws=4,4&speed=instant");
  const heard = await listen(tab);
  await tab.play("#throw", "#throw");
  const texts = await heard();
  assert.deepEqual(texts.map((text) => text.replace(/\s/g, " ")), Array(2).fill("Light threw a 4, but no piece can move. Light, throw again!"));
  assert.notEqual(texts[0], texts[1], "screen readers drop an exact repeat");
});

scenario("two tabs on one game follow each other", async (tab) => {
  await tab.visit("throws=2,2&speed=instant");
  const other = await new Tab(await tab.page.context().newPage(), tab.url).visit();
  const played = await other.play("#throw", 9);
  await tab.page.waitForFunction(() => window.senet.state().position.turn === "dark", null, { polling: 10 });
  assert.deepEqual(await tab.state(), played);
});

const AGAINST_COMPUTER = "opponent=scribe&light=1&dark=10&throws=2,3,2,3,2,3&speed=fast";
const darkStandsOn = (tab, square) => tab.page.waitForFunction((at) => window.senet.state().position.dark[0] === at, square, { polling: 10 });

/** Counts the throws and moves that each tab makes itself, by its saves. */
const countSaves = (tab) => tab.page.context().addInitScript(() => {
  const { setItem } = Storage.prototype;
  window.saves = 0;
  Storage.prototype.setItem = function (key, text) {
    if (key.includes(":game/")) window.saves++;
    setItem.call(this, key, text);
  };
});
const takeSaves = (tab) => tab.page.evaluate(() => [window.saves, (window.saves = 0)][0]);

for (const [run, name, hasLocks] of [[scenario, "with Web Locks", true], [longScenario, "over plain HTTP", false]]) {
  run(`the computer plays in the tab that was touched last, and only there: ${name}`, async (first, server) => {
    await countSaves(first);
    // Only a name other than localhost's makes a page insecure. Its requests are answered from the test's server.
    const url = hasLocks ? first.url : `http://school.test${server.base}`;
    await first.page.context().route("http://school.test/**", async (route) => route.fulfill({
      response: await route.fetch({ url: route.request().url().replace(url, first.url) }),
    }));
    const open = async (link) => new Tab(await first.page.context().newPage(), url).visit(link);
    const tabs = [await open(AGAINST_COMPUTER), await open()];
    assert.equal(await tabs[0].page.evaluate(() => "locks" in navigator), hasLocks);
    await takeSaves(tabs[0]);
    for (const [turn, [used, other]] of [tabs, tabs.toReversed(), tabs].entries()) {
      await used.play("#throw", 1 + 2 * turn);
      await darkStandsOn(other, 13 + 3 * turn);
      assert.deepEqual([await takeSaves(used), await takeSaves(other)], [4, 0]);
    }
    assert.deepEqual(tabs.flatMap((tab) => tab.problems), []);
  });
}

longScenario("when the tab that plays is closed in the computer's turn, the other takes over", async (tab) => {
  await tab.visit(AGAINST_COMPUTER);
  const other = await new Tab(await tab.page.context().newPage(), tab.url).visit();
  await other.play("#throw");
  await other.freeze();
  await other.click(1);
  await tab.page.getByText("The game went on in another tab. You moved").waitFor();
  await tab.page.waitForTimeout(1500);
  assert.equal((await tab.state()).phase, "throw");
  await other.page.close();
  await darkStandsOn(tab, 13);
});
