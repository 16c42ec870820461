// The page for people who use a keyboard, a screen reader or their own colours.
import assert from "node:assert/strict";
import { beat } from "./support/games.js";
import { DESKTOP, PHONE, withVoices } from "./support/site.js";
import { assertNoViolation, focused, longScenario, scenario } from "./support/suite.js";

for (const [run, name, device] of [[scenario, "light", DESKTOP], [longScenario, "dark", { ...DESKTOP, colorScheme: "dark" }], [longScenario, "phone", PHONE]]) {
  run(`axe finds no violation: ${name}`, async (tab) => {
    await tab.visit("throws=2&speed=instant");
    await assertNoViolation(tab, "start");
    await tab.play("#throw");
    await assertNoViolation(tab, "note");
    await tab.paste("light=29&dark=1&throws=3,2,2&match=3");
    await tab.play("#throw", "#throw");
    await assertNoViolation(tab, "choosing");
    for (const item of [undefined, "Play", "Learn", "This game", "Settings"]) {
      await tab.menu(item);
      await assertNoViolation(tab, item ?? "menu");
      await tab.page.keyboard.press("Escape");
    }
    assert.equal((await tab.play(1, "#throw", 29)).winner, "light");
    await assertNoViolation(tab, "win");
    await tab.page.click("#rematch");
    await tab.toggle("#real-sticks");
    await assertNoViolation(tab, "real sticks and a score");
    await tab.toggle("#real-sticks");
    await beat(tab, "cat");
    await assertNoViolation(tab, "next opponent");
    await withVoices(tab);
    await tab.page.clock.install();
    await tab.page.goto(`${tab.url}?kiosk#opponent=human`);
    await tab.ready();
    if (device !== PHONE) await tab.toggle("#face-to-face");
    await assertNoViolation(tab, "kiosk, face to face");
    await tab.play("#learn");
    await assertNoViolation(tab, "lesson");
    await tab.page.clock.fastForward(85_000);
    await tab.page.locator("#still-there").waitFor();
    await assertNoViolation(tab, "still there");
  }, device);
}

scenario("squares and legal moves have names", async (tab) => {
  await tab.visit("light=3,10,26,30&dark=4&throws=1&speed=instant");
  await tab.play("#throw");
  for (const name of [
    "Square 3. Light’s cone. It can swap with the piece on 4.",
    "Square 4. Dark’s spool. The piece on 3 can move here.",
    "Square 10. Light’s cone. It can move to 11.",
    "Square 26, House of Happiness. Light’s cone. It can move into the Water and go back to 15.",
    "Square 28, House of Three Truths. Empty.",
    "Square 30. Light’s cone. It can leave the board.",
  ]) {
    assert.equal(await tab.page.getByRole("button", { name, exact: true }).count(), 1, name);
  }
  await tab.page.getByRole("img", { name: "Light has taken 1 piece of 5 off the board." }).waitFor();
});

scenario("Tab visits the pieces that can move, and dialogs give the focus back", async (tab) => {
  const press = async (key) => {
    await tab.page.keyboard.press(key);
    return focused(tab);
  };
  await tab.visit("light=3,10,12&dark=1&throws=2&speed=instant");
  assert.equal(await press("Space"), 3);
  const stops = [];
  for (let count = 0; count < 5; count++) stops.push(await press(count < 1 ? "Shift+Tab" : "Tab"));
  assert.deepEqual(stops, ["throw", 3, 12, "hint", "undo"]);
  await press("Tab");
  await press("Tab");
  await press("Space");
  await tab.page.locator("#menu").waitFor();
  for (let count = 0; count < 2; count++) await press("Tab");
  assert.equal(await press("Enter"), "screen-title");
  assert.equal(await press("Escape"), "open-menu");
  assert.equal(await press("ArrowDown"), 3);
});

scenario("arrows follow the screen when the board is upright", async (tab) => {
  await tab.visit();
  await tab.square(1).focus();
  const visited = [];
  for (const key of ["Up", "Right", "Right", "Right", "Down"]) {
    await tab.page.keyboard.press(`Arrow${key}`);
    visited.push(await focused(tab));
  }
  assert.deepEqual(visited, [2, 19, 22, 22, 21]);
}, PHONE);

scenario("with reduced motion nothing moves", async (tab) => {
  await tab.visit();
  await tab.click("#throw");
  assert.equal((await tab.state()).busy, false);
}, { reducedMotion: "reduce" });

scenario("with forced colours the board is painted in the system's", async (tab) => {
  await tab.visit();
  await tab.page.emulateMedia({ forcedColors: "active", colorScheme: "dark" });
  const [x, y] = await tab.centre(13);
  await tab.page.waitForFunction(
    (at) => document.querySelector("canvas").getContext("2d").getImageData(...at, 1, 1).data.join() === "0,0,0,255",
    [x, y],
  );
});
