// A museum's screen, reading aloud, and two people face to face.
import assert from "node:assert/strict";
import { withVoices } from "./support/site.js";
import { scenario } from "./support/suite.js";

const TABLET = { viewport: { width: 1180, height: 820 }, hasTouch: true };

scenario("a kiosk stores nothing, asks, forgets its visitor and plays until the next touch", async (tab) => {
  await (await tab.visit("throws=2&speed=instant")).play("#throw");
  const stored = () => tab.page.evaluate(() => [{ ...localStorage }, { ...sessionStorage }, document.cookie]);
  const before = await stored();
  const address = `${tab.url}?kiosk#pieces=3&opponent=cat&lang=fr`;
  await tab.page.clock.install();
  await tab.page.goto(address);
  const first = await (await tab.ready()).state();
  assert.equal(first.phase, "throw");

  await tab.page.getByRole("button", { name: "English" }).tap();
  await tab.menu("Play");
  await tab.page.check("#human");
  await tab.page.fill("#name-of-light", "Ada");
  await tab.page.click("#start");
  const played = await tab.play("#throw");
  await tab.page.clock.fastForward(85_000);
  await tab.page.getByRole("dialog", { name: "Are you still playing?" }).waitFor();
  await tab.tap("#throw");
  assert.deepEqual([await tab.state(), await tab.page.locator("dialog[open]").count()], [played, 0]);

  for (const wait of [85_000, 25_000]) await tab.page.clock.fastForward(wait);
  await tab.page.getByText("Touche pour jouer.").first().waitFor();
  assert.doesNotMatch(await tab.page.textContent("#table"), /Ada/);
  await tab.page.waitForFunction(() => window.senet.state().position.turn === "dark");
  await tab.tap("#throw");
  assert.deepEqual(await tab.state(), first);
  assert.deepEqual([await stored(), tab.page.url()], [before, address]);
  await tab.play("#learn");
  assert.deepEqual(await (await tab.reload()).state(), first);
}, TABLET);

/** Opens a kiosk whose clock the test moves. */
async function openKiosk(tab, link) {
  await tab.page.clock.install();
  await tab.page.goto(`${tab.url}?kiosk#${link}`);
  return tab.ready();
}

async function untilAsked(tab) {
  await tab.page.clock.fastForward(85_000);
  await tab.page.locator("#still-there").waitFor();
}

async function untilCleared(tab) {
  await untilAsked(tab);
  await tab.page.clock.fastForward(25_000);
  await tab.page.locator("#still-there").waitFor({ state: "detached" });
}

scenario("a kiosk's languages work beside a dialog, and it returns to the browser's", async (tab) => {
  await (await openKiosk(tab, "pieces=3")).tap("#open-menu");
  await tab.page.locator("#menu").waitFor();
  await tab.tap("#languages [lang=es]");
  await tab.page.getByRole("dialog", { name: "Menú" }).waitFor();
  await untilAsked(tab);
  await tab.tap("#languages [lang=en]");
  await tab.page.getByRole("dialog", { name: "Menu", exact: true }).waitFor();
  await untilCleared(tab);
  assert.equal(await tab.page.getAttribute("html", "lang"), "de");
  await tab.tap("#languages [lang=de]");
  await tab.tap("#open-menu");
  await tab.page.getByRole("dialog", { name: "Menü" }).waitFor();
}, { ...TABLET, locale: "de-DE" });

scenario("any sign of a visitor keeps a kiosk from asking, or answers it", async (tab) => {
  await (await openKiosk(tab, "speed=instant")).play("#throw");
  await tab.menu("Learn");
  const asking = tab.page.locator("#still-there");
  const signs = {
    mouse: () => tab.page.mouse.move(600, 400).then(() => tab.page.mouse.move(620, 400)),
    wheel: () => tab.page.mouse.wheel(0, 50),
    key: () => tab.page.keyboard.press("Shift"),
    "screen reader's click": () => tab.page.$eval("dialog[open] h2", (title) => title.click()),
    scroll: () => tab.page.$eval("#screen-body", (body) => new Promise((resolve) => {
      body.addEventListener("scroll", () => resolve());
      body.scrollTop += 200;
    })),
    focus: () => tab.page.focus("#screen [data-close]:not(:focus), #screen-body:not(:focus)"),
  };
  for (const [name, sign] of Object.entries(signs)) {
    // The second wait is for the page to settle after any timer that the first has set off.
    for (const wait of [55_000, 5000]) await tab.page.clock.fastForward(wait);
    await sign();
    await tab.page.waitForTimeout(300);
    await tab.page.clock.fastForward(60_000);
    assert.equal(await asking.count(), 0, name);
    await signs.key();
  }
  for (const name of ["mouse", "wheel", "key", "screen reader's click"]) {
    await untilAsked(tab);
    await tab.page.clock.fastForward(5000);
    assert.equal(await asking.count(), 1, "its own focus is no visitor");
    await signs[name]();
    await tab.page.locator("#rules").waitFor();
  }
});

for (const [kind, device] of [["tablet", { ...TABLET, isMobile: true }], ["desktop", TABLET]]) {
  scenario(`a kiosk undoes a pinch for the next visitor, who can zoom again: ${kind}`, async (tab) => {
    const first = await (await openKiosk(tab, "pieces=3")).state();
    const browser = await tab.page.context().newCDPSession(tab.page);
    const pinch = async () => {
      const fingers = (apart) => [-apart, apart].map((offset, id) => ({ x: 500 + offset, y: 400, id }));
      await browser.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: fingers(30) });
      for (let apart = 40; apart < 100; apart += 10) await browser.send("Input.dispatchTouchEvent", { type: "touchMove", touchPoints: fingers(apart) });
      await browser.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
      await tab.page.waitForFunction(() => visualViewport.scale > 1.2);
    };
    await pinch();
    await untilCleared(tab);
    await tab.page.waitForFunction(() => visualViewport.scale === 1 && !document.querySelector("[name=viewport]").content.includes("maximum"));
    await (await tab.ready()).page.keyboard.press("Shift");
    assert.deepEqual(await tab.state(), first);
    await pinch();
  }, device);
}

scenario("a kiosk tries a failed start and a failed download again, and starts again after a crash", async (tab, server) => {
  const refuse = (file) => (server.intercept = (name, response) => name.endsWith(file) && response.writeHead(503).end());
  refuse("table_bg.wasm");
  await tab.page.clock.install();
  await tab.page.goto(`${tab.url}?kiosk#lang=de`);
  await tab.page.locator("#retry").waitFor();
  refuse("de.txt");
  // The loader's guess at the language has put the words in the browser's cache.
  await (await tab.page.context().newCDPSession(tab.page)).send("Network.clearBrowserCache");
  await tab.page.clock.fastForward(16_000);
  await tab.page.locator("#waiting-retry").waitFor();
  await tab.page.waitForTimeout(500);
  server.reset();
  await tab.page.clock.fastForward(16_000);
  await tab.page.locator("html[lang=de]").waitFor();
  assert.equal(await tab.page.locator("dialog[open]").count(), 0);
  tab.expectProblems(/503/);

  await tab.page.evaluate(() => dispatchEvent(new CustomEvent("senet-crash")));
  await tab.page.locator("#crash").waitFor();
  await Promise.all([tab.page.waitForEvent("load"), tab.page.clock.fastForward(16_000)]);
  assert.equal(await (await tab.ready()).page.locator("dialog[open]").count(), 0);
});

scenario("For a class writes the kiosk's link, from which nothing leads out", async (tab) => {
  await tab.visit("open=class");
  await tab.page.click("#kiosk-link summary");
  await tab.page.goto(await tab.page.inputValue("#kiosk-link textarea"));
  await (await tab.ready()).menu();
  assert.deepEqual(await tab.page.locator("#menu").locator("a, [data-open=share], [data-open=games], [data-open=print], [data-open=class]").count(), 0);
  for (const page of ["rules", "about"]) await tab.page.click(`[data-open=${page}]`);
  await tab.page.getByText("Brooklyn Museum").waitFor();
  assert.equal(await tab.page.locator("a").count(), 0);
  assert.equal(await tab.page.evaluate(() => document.body.dispatchEvent(new MouseEvent("contextmenu", { bubbles: true, cancelable: true }))), false);
});

scenario("the first lesson offers to read aloud, with a voice of the device's own alone", async (tab) => {
  await withVoices(tab, ["en-GB"]);
  await (await tab.visit("speed=instant")).play("#learn");
  await tab.page.getByRole("button", { name: "Read aloud", pressed: false }).click();
  await tab.play("#throw");
  const spoken = await tab.page.evaluate(() => window.spoken);
  assert.deepEqual(spoken.map(({ lang, localService }) => [lang, localService]), Array(2).fill(["en-GB", true]));
  assert.match(spoken[1].text, /^You threw a 3. Three blank sides!/);
  await tab.paste("lang=de");
  await tab.page.locator("#voice").waitFor({ state: "hidden" });
  await tab.play(5);
  await tab.settings();
  assert.deepEqual([await tab.page.locator("#read-aloud").count(), await tab.page.evaluate(() => window.spoken.length)], [0, 2]);
});

scenario("of Safari's voices, which are all the default, an ordinary one reads", async (tab) => {
  await withVoices(tab);
  await tab.page.addInitScript(() => {
    const names = ["speech.synthesis.voice.Albert", "voice.compact.en-US.Samantha", "speech.synthesis.voice.Zarvox"];
    speechSynthesis.getVoices = () => names.map((name) => ({ voiceURI: `com.apple.${name}`, lang: "en-US", localService: true, default: true }));
  });
  await (await tab.visit("speed=instant")).play("#learn", "#voice");
  assert.match(await tab.page.evaluate(() => window.spoken[0].voiceURI), /Samantha/);
});

scenario("face to face, the throw button and the light go to the edge of the side whose turn it is", async (tab) => {
  await tab.visit("opponent=human&throws=2,3&speed=instant");
  await tab.toggle("#face-to-face");
  const edge = (selector) => tab.page.$eval(selector, (part) => {
    const isTurned = new DOMMatrix(getComputedStyle(part).transform).a < 0;
    return `${part.getBoundingClientRect().y < innerHeight / 2 ? "far" : "near"}${isTurned ? ", turned" : ""}`;
  });
  const edges = (...selectors) => Promise.all(selectors.map(edge));
  assert.deepEqual(await edges("#throw", "#lamp", "#status", "#seat-light"), Array(4).fill("near"));
  await tab.play("#throw", 9);
  assert.deepEqual(await edges("#throw", "#far-status", "#seat-dark", "#lamp"), [...Array(3).fill("far, turned"), "far"]);
  assert.equal(await tab.page.textContent("#far-status"), await tab.page.textContent("#status"));
  assert.equal((await (await tab.reload()).play("#throw")).throw, 3);
}, TABLET);

scenario("Back closes a kiosk's screen, and never leaves the page", async (tab) => {
  await tab.page.goto(`${tab.url}?kiosk#speed=instant`);
  const played = await (await tab.ready()).play("#throw");
  await tab.settings();
  await tab.page.locator("#settings").waitFor();
  for (let press = 0; press < 5; press++) {
    await tab.page.evaluate(() => new Promise((resolve) => (addEventListener("popstate", resolve, { once: true }), history.back())).then(() => {}));
    assert.equal(await tab.page.locator("dialog[open]").count(), 0);
  }
  assert.deepEqual(await tab.state(), played);
});
