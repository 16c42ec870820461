// The game in Firefox and WebKit. Their screenshots go to target/screenshots/engines.
import assert from "node:assert/strict";
import { mkdirSync } from "node:fs";
import { test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { fileURLToPath } from "node:url";
import { laterRelease, unreachable } from "./support/releases.js";
import { serve } from "./support/server.js";
import { REVIEWED, LINKED_SCREENS } from "./support/site.js";
import { LEFT_TO_ALL } from "./support/suite.js";
import { drive, ENGINES } from "./support/webdriver.js";

const PICTURES = fileURLToPath(new URL("../../target/screenshots/engines/", import.meta.url));
const ENTER = "\uE007";
const ESCAPE = "\uE00C";
const wanted = process.env.SENET_ENGINES?.split(",") ?? Object.keys(ENGINES);
/** scripts/test --all gives a sentence for each engine that it leaves out. */
const leftOut = process.env.SENET_LEFT_OUT?.split("\n") ?? [];

const settled = (browser) => browser.until(() => window.senet?.state().busy === false && window.senet.state());
const shown = (browser, selector) => browser.until((wanted) => document.querySelector(wanted)?.offsetHeight, selector);

async function playWholeGame(browser, photograph) {
  await browser.press(" ");
  assert.equal((await settled(browser)).throw, 3, "Space throws once");
  await photograph("choosing");
  await browser.press(ENTER);
  let state = await settled(browser);
  assert.match(await browser.run(() => window.senet.record()), /L3 1-4/);
  await browser.run(() => (location.hash = "speed=instant"));
  for (; state.phase !== "over"; state = await settled(browser)) {
    await browser.click(state.phase === "throw" ? "#throw" : `[data-square="${state.moves.at(-1).from}"]`);
  }
  await shown(browser, "#win[open]");
  assert.equal(await browser.run(() => document.querySelector("#name-dark").textContent), "Pharaoh", "no fallback played");
  await photograph("win");
  await browser.click("[data-open=review]");
  await shown(browser, REVIEWED);
  await photograph("review");
  await browser.press(ESCAPE);
}

async function photographOnPhone(browser, photograph) {
  await browser.resize(500, 900);
  await browser.run(() => (location.hash = "light=6,13,14,26&dark=9,17,18,28,29&throws=2"));
  await browser.until(() => window.senet.state().phase === "throw" && innerWidth < innerHeight);
  await browser.press(" ");
  await photograph("upright");
  for (const dialog of ["rules", "new-game"]) {
    await browser.click("#open-menu");
    await shown(browser, "#menu[open]");
    await photograph("menu");
    await browser.click(`[data-open=${dialog}]`);
    await shown(browser, `dialog[open]#${dialog}, dialog[open] #${dialog}`);
    await photograph(dialog);
    await browser.press(ESCAPE);
  }
  for (const screen of LINKED_SCREENS) {
    await browser.run((name) => (location.hash = `open=${name}`), screen);
    await photograph(`screen-${screen}`);
    const spilling = await browser.run(() => [...document.querySelectorAll("#screen-body :is(svg, canvas, table, button, textarea)")]
      .filter((part) => part.getBoundingClientRect().width > part.parentElement.getBoundingClientRect().width + 1).length);
    assert.equal(spilling, 0, `${screen} has parts that are wider than their place`);
  }
  await browser.press(ESCAPE);
}

async function goOfflineAndUpdate(browser, server) {
  await browser.until(() => "offline" in document.documentElement.dataset);
  const before = await settled(browser);
  assert.ok(before.moves.length > 1);
  server.intercept = unreachable;
  await browser.visit("about:blank");
  await browser.visit(server.url);
  await settled(browser);
  await browser.reload();
  assert.deepEqual(await settled(browser), before);
  assert.equal((await browser.run((state) => window.senet.analyse("classic", state.position, 2), before)).length, before.moves.length);
  await browser.run(() => (location.hash = "open=print&lang=fr"));
  await shown(browser, "html[lang=fr] #screen .set");

  Object.assign(server, { intercept: () => false, sites: { [server.base]: laterRelease("b") } });
  // The first reload fetches the server's release, and the second opens it.
  await browser.reload();
  await browser.until(() => "offline" in document.documentElement.dataset);
  await browser.reload();
  assert.deepEqual(await settled(browser), before);
  assert.equal(await browser.run(() => document.documentElement.dataset.folder), "release/b/");
}

for (const engine of Object.keys(ENGINES)) {
  const reason = leftOut.find((line) => line.toLowerCase().startsWith(engine)) ?? (!wanted.includes(engine) && "left out by SENET_ENGINES");
  const skip = LEFT_TO_ALL || reason;
  test(`${engine} plays a whole game against the top level, goes offline, and takes a new release`, { timeout: 400_000, skip }, async (context) => {
    mkdirSync(PICTURES, { recursive: true });
    const server = await serve();
    context.after(server.close);
    const browser = await drive(engine);
    context.after(browser.close);
    context.diagnostic(`${engine} ${browser.version}`);
    const photograph = (name) => sleep(400).then(() => browser.photograph(`${PICTURES}${engine}-${name}.png`));

    let requests = 0;
    // The service worker asks for it too, but only after it has asked for the release's list.
    server.intercept = (name) => void (requests += name.endsWith("table_bg.wasm") && !server.sent.some((file) => file.name.endsWith("files.json")));
    await browser.resize(1280, 880);
    await browser.visit(`${server.url}#opponent=pharaoh&throws=3`);
    await settled(browser);
    assert.equal(requests, 1, "the table's program is fetched once");
    await browser.run(() => {
      window.problems = [];
      for (const name of ["error", "unhandledrejection", "securitypolicyviolation"]) {
        addEventListener(name, (event) => window.problems.push(`${name}: ${event.message ?? event.reason ?? event.blockedURI}`));
      }
    });
    await playWholeGame(browser, photograph);
    await photographOnPhone(browser, photograph);
    assert.deepEqual(await browser.run(() => window.problems), []);
    await goOfflineAndUpdate(browser, server);
  });
}
