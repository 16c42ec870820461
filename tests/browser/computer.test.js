// The computer player: games against it, hints, the bar, and `analyse`.
import assert from "node:assert/strict";
import { PHONE, withoutVectors } from "./support/site.js";
import { focused, listen, scenario } from "./support/suite.js";

const START = { light: [1, 3, 5, 7, 9], dark: [2, 4, 6, 8, 10], turn: "light" };
const analyse = (tab, ...question) => tab.page.evaluate((values) => window.senet.analyse(...values), question);

function requests(tab) {
  const names = [];
  tab.page.context().on("request", (request) => names.push(new URL(request.url()).pathname.split("/").at(-1)));
  return names;
}

scenario("a first visit plays a whole game against the apprentice, fetched only once it has begun", async (tab) => {
  const asked = requests(tab);
  await tab.visit("speed=instant");
  await tab.page.getByRole("img", { name: /^Apprentice has taken 0/ }).waitFor();
  assert.deepEqual(asked.filter((name) => /worker|engine|\.bin/.test(name)), []);
  const heard = await listen(tab);
  const { winner } = await tab.playOut();
  await tab.page.getByRole("dialog", { name: winner === "light" ? "You win!" : "Apprentice wins!" }).waitFor();
  assert.match((await heard()).join("|"), /You threw.*Apprentice threw.*Apprentice (moved|swapped)/);
  assert.deepEqual(asked.filter((name) => /engine.*wasm|\.bin/.test(name)), ["engine-simd_bg.wasm", "classic.bin"]);
});

scenario("two players are one tap away, and are remembered", async (tab) => {
  await tab.visit();
  await tab.tap("#switch");
  assert.match(await tab.status(), /Light, throw/);
  await (await tab.reload()).menu("Play");
  assert.ok(await tab.page.getByRole("radio", { name: "Same device" }).isChecked());
}, PHONE);

scenario("New game sets the level and the side, and remembers them", async (tab) => {
  await (await tab.visit("speed=instant")).menu("Play");
  await tab.page.getByRole("radio", { name: "Vizier" }).check();
  await tab.page.getByRole("radio", { name: "Dark" }).check();
  await tab.page.getByRole("button", { name: "Start" }).click();
  assert.equal((await tab.settled()).position.turn, "dark");
  assert.match(await tab.status(), /^Vizier .* Your turn/);
  await (await tab.reload()).menu("Play");
  for (const name of ["Computer", "Vizier", "Dark"]) {
    assert.ok(await tab.page.getByRole("radio", { name }).isChecked(), name);
  }
});

scenario("the top level plays the move that analyse puts first, with or without vector instructions", async (tab) => {
  await tab.visit("opponent=pharaoh&side=dark&throws=3&speed=instant");
  const ranking = await analyse(tab, "classic", START, 3);
  assert.deepEqual(ranking.map(({ from }) => from).slice(0, 3), [1, 3, 5]);
  assert.ok(Math.abs(ranking[0].win - 0.51321) < 0.003, `${ranking[0].win} is near the solved value`);
  assert.deepEqual((await tab.settled()).position.light, [3, 4, 5, 7, 9]);
  assert.deepEqual(await analyse(tab, "classic", { light: [25], dark: [1], turn: "light" }, 3), []);
  assert.deepEqual(await analyse(tab, "kendall", { light: [1], dark: [30], turn: "dark" }, 1), [{ from: 30, win: 1 }]);
  await assert.rejects(analyse(tab, "classic", START, 5), /throw must be/);

  const asked = requests(tab);
  await withoutVectors(tab);
  assert.deepEqual(await analyse(await tab.reload(), "classic", START, 3), ranking);
  assert.ok(asked.includes("engine_bg.wasm"));
});

scenario("a hint names the best move and its reason, and takes the keyboard there", async (tab) => {
  await tab.visit("light=20,26&dark=3,9&throws=1&speed=instant");
  await tab.play("#throw");
  const plain = await tab.picture();
  await tab.page.keyboard.press("h");
  await tab.settled();
  assert.match(await tab.status(), /^Move the starred piece, on 20. It keeps your piece out of the Water/);
  assert.equal(await focused(tab), 20);
  assert.notEqual(await tab.picture(), plain);
});

scenario("the bar is off at first, and follows the game under any rules", async (tab) => {
  await tab.visit("opponent=scribe&light=30&dark=1&speed=instant");
  assert.ok(await tab.page.locator("#chance").isHidden());
  await tab.settings();
  await tab.page.getByLabel("Show the chance of winning").check();
  await tab.page.keyboard.press("Escape");
  await tab.page.getByRole("img", { name: /Your chance of winning is 9\d%. Scribe’s chance of winning is \d%/ }).waitFor();
  await tab.paste("pieces=7");
  await tab.page.getByRole("img", { name: /Your chance of winning is [45]\d%/ }).waitFor();
});

scenario("an answer that comes after an undo moves nothing", async (tab) => {
  let release;
  const held = new Promise((resolve) => (release = resolve));
  await tab.page.context().route("**/classic.bin*", (route) => held.then(() => route.continue()));
  await tab.visit("opponent=pharaoh&throws=3,3&speed=instant");
  const choosing = await tab.play("#throw");
  await tab.click(1);
  await tab.page.getByText("Pharaoh threw a 3.").waitFor();
  assert.ok((await tab.state()).busy);
  await tab.click("#undo");
  release();
  await analyse(tab, "classic", START, 1);
  assert.deepEqual(await tab.settled(), choosing);
});
