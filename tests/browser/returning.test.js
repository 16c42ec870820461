// A player who comes back: the journey, the table's offer, the daily puzzles and matches.
import assert from "node:assert/strict";
import { beat, finishMatch, revealRun } from "./support/games.js";
import { DESKTOP, OFFLINE, PHONE } from "./support/site.js";
import { assertNoViolation, focused, longScenario, scenario } from "./support/suite.js";

const offer = (tab, name) => tab.page.locator("[data-offer-first]").getByRole("button", { name });

scenario("with no network, a return visit offers the next opponent, and the day's puzzles are worked by keyboard", async (tab) => {
  await beat(await (await tab.visit()).kept(), "cat");
  await tab.page.getByRole("button", { name: /Skill|Your skill/ }).waitFor();
  await tab.page.keyboard.press("Escape");
  await offer(tab, "Play the Apprentice").waitFor();
  await tab.page.context().setOffline(true);
  await tab.reload();
  await offer(tab, "Play the Apprentice").waitFor();
  assert.match(await tab.status(), /Your boat has come to Giza/);
  await assertNoViolation(tab, "the offer");
  await offer(tab, "Play the Apprentice").press("Enter");
  assert.match(await tab.status(), /^Apprentice says/);

  await tab.menu("Play");
  await tab.page.getByRole("radio", { name: /Apprentice.*you are here/, checked: true }).press("ArrowRight");
  await tab.page.getByText("Hermopolis").waitFor();
  await assertNoViolation(tab, "the journey");
  await tab.paste("open=daily");
  for (let puzzle = 0; puzzle < 3; puzzle++) {
    await tab.page.locator("#reveal").press("Enter");
    assert.equal(await focused(tab), "next-puzzle");
    await tab.page.keyboard.press("Enter");
  }
  assert.equal(await focused(tab), "run-end");
  await assertNoViolation(tab, "the day's result");
}, { ...PHONE, ...OFFLINE });

scenario("a day's result is copied with a link that opens the same puzzles in another time zone", async (tab, server, another) => {
  const squares = (each) => each.page.$eval(".diagram", (board) => [...board.querySelectorAll("[data-cell]")].map((cell) => cell.ariaLabel));
  await tab.page.clock.setFixedTime("2026-12-30T20:00:00Z");
  await (await tab.visit("open=daily")).page.locator("#reveal").waitFor();
  const first = await squares(tab);
  await revealRun(tab);
  await tab.page.getByRole("button", { name: "Copy my result" }).click();
  await tab.page.getByText("Copied.").waitFor();
  const lines = (await tab.page.evaluate(() => navigator.clipboard.readText())).split("\n");
  assert.deepEqual([lines[0], lines[4]], ["Senet puzzles, Dec 31, 2026", `${server.url}#open=daily&day=2026-12-31`]);

  const friend = await another({ ...DESKTOP, timezoneId: "America/Los_Angeles" });
  await friend.page.clock.setFixedTime("2026-12-30T20:00:00Z");
  await (await friend.visit(lines[4].split("#")[1])).page.locator("#reveal").waitFor();
  assert.deepEqual(await squares(friend), first);
}, { ...DESKTOP, timezoneId: "Pacific/Auckland", permissions: ["clipboard-read", "clipboard-write"] });

longScenario("a match outlasts a reload, and ends with luck against skill", async (tab) => {
  await (await tab.visit("opponent=scribe&pieces=3&match=3&speed=instant")).playOut();
  await tab.page.locator("#win-score").waitFor();
  await tab.page.keyboard.press("Escape");
  await tab.reload();
  await offer(tab, "Next game").click();
  assert.deepEqual((await tab.page.locator(".seat b").allTextContents()).sort(), ["0", "1"]);
  assert.match(await tab.record(), /turn dark/);
  await finishMatch(tab);
  assert.match(await tab.page.textContent("#win-title"), /the match!/);
  await assertNoViolation(tab, "the match's summary");
});

longScenario("the certificate prints on one page", async (tab) => {
  await beat(await tab.visit(), "pharaoh");
  await tab.page.click("#certificate");
  await tab.page.fill("#holder", "<b>Maximiliane Luise von Hohenberg</b>");
  await assertNoViolation(tab, "the certificate");
  assert.equal(await tab.page.textContent("#print .holder"), "<b>Maximiliane Luise von Hohenberg</b>");
  for (const format of ["A4", "Letter"]) {
    assert.equal((await tab.page.pdf({ format })).toString("latin1").match(/\/Type \/Page\b/g).length, 1, format);
  }
});
