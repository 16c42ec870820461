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
  await tab.menu("New game");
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

scenario("For a class writes the kiosk's link, from which nothing leads out", async (tab) => {
  await tab.visit("open=class");
  await tab.page.click("#kiosk-link summary");
  await tab.page.goto(await tab.page.inputValue("#kiosk-link textarea"));
  await (await tab.ready()).menu();
  assert.deepEqual(await tab.page.locator("#menu").locator("a, [data-open=share], [data-open=games], [data-open=print], [data-open=class]").count(), 0);
  await tab.page.click("[data-open=about]");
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
  for (let press = 0; press < 5; press++) {
    await tab.page.evaluate(() => new Promise((resolve) => (addEventListener("popstate", resolve, { once: true }), history.back())).then(() => {}));
    assert.equal(await tab.page.locator("dialog[open]").count(), press < 1 ? 1 : 0);
  }
  assert.deepEqual(await tab.state(), played);
});
