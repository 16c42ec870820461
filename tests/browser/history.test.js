// Back, Forward and a reload, with screens open.
import assert from "node:assert/strict";
import { PHONE, REVIEWED, WHOLE_GAME } from "./support/site.js";
import { longScenario, scenario } from "./support/suite.js";

const press = (tab, name) => tab.page.getByRole("dialog").getByRole("button", { name, exact: true }).first().click();
const shows = (tab, name) => tab.page.getByRole("dialog", { name }).waitFor();
const showsTable = (tab) => tab.page.waitForFunction(() => window.senet && !document.querySelector("dialog[open]"));
const travel = (tab, steps) => tab.page.evaluate((count) => history.go(count), steps);
const scrolled = (tab) => tab.page.$eval("#screen-body", (body) => body.scrollTop);

scenario("Back closes one screen, Forward opens it again, and a reload returns to it", async (tab) => {
  await (await tab.visit("speed=instant")).play("#throw");
  await tab.menu("My games");
  await press(tab, "Review");
  await press(tab, "Share");
  await (await tab.reload()).page.locator("[data-page=share]").waitFor();
  await travel(tab, -1);
  await shows(tab, "My games");
  await travel(tab, 1);
  await tab.page.locator("[data-page=share]").waitFor();
  await travel(tab, -1);
  await shows(tab, "My games");
  await travel(tab, -1);
  await showsTable(tab);
  await showsTable(await tab.reload());
  for (const item of [undefined, "Play", "Learn"]) {
    await tab.menu(item);
    await travel(tab, -1);
    await showsTable(tab);
  }
  assert.equal(tab.page.url(), tab.url);
});

scenario("screens that were closed cost no press of Back", async (tab) => {
  await (await tab.visit("speed=instant")).play("#throw");
  for (let round = 0; round < 3; round++) {
    await tab.menu("My games");
    await press(tab, "Review");
    await press(tab, "Close");
  }
  await showsTable(await tab.reload());
  await travel(tab, -1);
  await tab.page.waitForURL("about:blank");
});

scenario("Back closes a screen that a link or a win opened, and follows no link again", async (tab) => {
  await tab.visit("open=about&light=30&dark=1&throws=1&speed=instant");
  await shows(tab, "Learn");
  await travel(tab, -1);
  await showsTable(tab);
  await tab.play("#throw", 30);
  await shows(tab, "Light wins!");
  await travel(tab, -1);
  await showsTable(tab);
  await tab.menu();
  await tab.paste("rules=kendall&open=puzzles");
  await shows(tab, "Puzzles");
  await travel(tab, -1);
  await showsTable(tab);
  const played = await tab.play("#throw");
  await travel(tab, 1);
  await shows(tab, "Puzzles");
  assert.deepEqual([await tab.state(), tab.page.url()], [played, tab.url]);
});

longScenario("the place in My games outlasts a review, closing and a reload", async (tab) => {
  await tab.visit("opponent=human&speed=instant&forced=off");
  await tab.page.evaluate((record) => window.senet.load(record), WHOLE_GAME);
  for (let game = 0; game < 12; game++) {
    await tab.paste("rules=classic");
    await tab.play("#throw");
  }
  await tab.menu("My games");
  await press(tab, "Show older games (7)");
  await tab.page.locator(".head").last().dispatchEvent("click");
  await tab.page.getByRole("button", { name: "Review" }).scrollIntoViewIfNeeded();
  const place = await scrolled(tab);
  assert.ok(place > 300, `${place}`);
  await press(tab, "Review");
  await tab.page.locator(REVIEWED).waitFor();
  assert.equal(await scrolled(tab), 0);
  for (const leave of [() => travel(tab, -1), () => tab.reload(), () => tab.page.keyboard.press("Escape").then(() => tab.menu("My games"))]) {
    await leave();
    await shows(tab, "My games");
    assert.deepEqual([await scrolled(tab), await tab.page.locator(".head").last().getAttribute("aria-expanded")], [place, "true"]);
  }
  await tab.page.$eval("#screen-body", (body) => (body.scrollTop = 123));
  await tab.page.waitForFunction(() => Object.values(localStorage).some((text) => text.includes("scroll=123")));
  await shows(await tab.reload(), "My games");
  assert.equal(await scrolled(tab), 123);
}, PHONE);

scenario("a reload in a lesson stays in the lessons, and one after them does not return", async (tab) => {
  await tab.visit("speed=instant");
  await tab.play("#learn", "#throw");
  await (await tab.reload()).page.getByText("Lesson 1 of 9").waitFor();
  await tab.play("#throw", 5);
  await (await tab.reload()).page.getByText("Lesson 2 of 9").waitFor();
  await tab.paste("rules=kendall");
  assert.equal((await (await tab.reload()).state()).rules, "kendall");
});
