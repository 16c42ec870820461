// Getting better: explanations, the coach, a second try in the review, and progress.
import assert from "node:assert/strict";
import { PHONE, REVIEWED, WHOLE_GAME } from "./support/site.js";
import { assertNoViolation, focused, scenario } from "./support/suite.js";

const BY_THE_WATER = { light: [20, 26], dark: [3, 9], turn: "light" };
const explain = (tab, ...values) => tab.page.evaluate((list) => window.senet.explain(...list), values);

scenario("senet.explain gives the best move, the loss, the sentence and the facts, in the page's language", async (tab) => {
  await tab.visit();
  const { best, loss, text, facts } = await explain(tab, "classic", BY_THE_WATER, 1, 26);
  const ranking = await tab.page.evaluate((position) => window.senet.analyse("classic", position, 1), BY_THE_WATER);
  assert.deepEqual([best, facts[0]], [20, { kind: "into-water", played: 1, best: 0 }]);
  assert.ok(Math.abs(loss - (ranking[0].win - ranking[1].win)) < 1e-6);
  assert.match(text, /keeps your piece out of the Water/);
  assert.deepEqual(await explain(tab, "classic", BY_THE_WATER, 1, 20), { best: 20, loss: 0, text: "It is the best move.", facts: [] });
  await assert.rejects(explain(tab, "classic", BY_THE_WATER, 1, 3), /square of a legal move/);
  await tab.paste("lang=de");
  await tab.page.locator("html[lang=de]").waitFor();
  assert.match((await explain(tab, "classic", BY_THE_WATER, 1, 26)).text, /aus dem Wasser/);
});

scenario("the coach is worked by keyboard, and survives a reload and Back", async (tab) => {
  await (await tab.visit("light=20,26&dark=3,9&throws=1&speed=instant")).toggle("#coach");
  await tab.play("#throw", 26);
  const advice = tab.page.locator("#coaching").getByText("keeps your piece out of the Water");
  await advice.waitFor();
  await assertNoViolation(tab, "coach");
  await tab.page.keyboard.press("Space");
  await tab.reload();
  await advice.waitFor();
  for (let presses = 0; (await focused(tab)) !== "take-back"; presses++) {
    assert.ok(presses < 4);
    await tab.page.keyboard.press("Tab");
  }
  await tab.page.keyboard.press("Enter");
  assert.deepEqual((await tab.settled()).position, BY_THE_WATER);

  await tab.paste("light=21,26&dark=3,9&throws=1");
  await tab.play("#throw", 26);
  await advice.waitFor();
  await tab.page.goBack();
  await advice.waitFor({ state: "detached" });
  assert.deepEqual((await tab.settled()).position.light, [15, 21]);
});

scenario("a mistake is tried again inside the review, by keyboard, and leads on to the next", async (tab) => {
  await (await tab.visit("speed=instant")).page.evaluate((record) => window.senet.load(record), WHOLE_GAME);
  await tab.menu("This game");
  await tab.page.locator(REVIEWED).waitFor();
  const record = await tab.record();
  await tab.page.getByRole("button", { name: "My mistakes" }).press("Enter");
  for (const key of ["Tab", "ArrowDown", "Tab", "a"]) await tab.page.keyboard.press(key);
  const [, from] = (await tab.page.textContent(".task")).match(/The best move is (\d+)/);
  await (await tab.reload()).page.locator(REVIEWED).waitFor();
  await tab.page.locator("#try-again").press("Enter");
  assert.equal(await tab.page.locator(".ranking tr").count(), 1);
  assert.equal(await tab.page.locator(".replay .movable:focus").count(), 1);
  await tab.page.locator(`.replay [data-cell="${from}"]`).press("Enter");
  await tab.page.locator("#screen-voice").getByText(/is better than/).waitFor();
  await tab.page.getByRole("button", { name: "Try the next one" }).press("Enter");
  assert.ok(await tab.page.getByRole("radio").nth(2).isChecked());
  assert.equal(await tab.record(), record);
  await assertNoViolation(tab, "a second try");
});

scenario("a finished game is rated, shows in another tab's progress, and brings a mistake back", async (tab) => {
  // The first move falls into the Water, so that there is a costly mistake whatever the sticks give after it.
  await (await tab.visit("opponent=scribe&light=1,3,5,7,26&dark=2,4,6,8,25&throws=1&speed=instant")).playOut();
  await tab.page.locator("#win-verdict").getByText(/\./).waitFor();
  await assertNoViolation(tab, "the win screen");
  const other = await tab.page.context().newPage();
  await other.goto(`${tab.url}#open=progress`);
  await other.getByRole("img", { name: /: \d+ \(\d+–\d+\)/ }).waitFor();
  await other.getByRole("button", { name: "My mistakes" }).click();
  await other.getByRole("heading", { name: "From one of your games" }).waitFor();
  await other.goBack();
  await other.getByRole("dialog", { name: "My games" }).waitFor();
}, PHONE);
