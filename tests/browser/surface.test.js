// Links and window.senet, on which others rely.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { scenario } from "./support/suite.js";

scenario("a link starts a game once, and says that its throws are set", async (tab) => {
  await tab.visit("rules=classic&opponent=human&light=1%2C3,5&dark=2,4,6&turn=light&throws=3,1,2&speed=instant&lang=en");
  assert.match(await tab.status(), /first 3 throws are set/);
  assert.deepEqual(await tab.play("#throw"), {
    rules: "classic",
    position: { light: [1, 3, 5], dark: [2, 4, 6], turn: "light" },
    phase: "move",
    throw: 3,
    moves: [
      { from: 1, after: { light: [3, 4, 5], dark: [1, 2, 6] } },
      { from: 3, after: { light: [1, 5, 6], dark: [2, 3, 4] } },
      { from: 5, after: { light: [1, 3, 8], dark: [2, 4, 6] } },
    ],
    winner: null,
    busy: false,
    seats: { light: "person", dark: "person" },
  });
  const played = await tab.play(5);
  assert.deepEqual(await (await tab.reload()).state(), played);
  await tab.page.getByText("Set throws left: 2").waitFor();
  await tab.paste("opponent=scribe&side=light");
  assert.deepEqual((await tab.state()).seats, { light: "person", dark: "computer" });
});

scenario("a pasted link keeps the game that it displaces, and a bad one changes nothing", async (tab) => {
  await tab.visit("throws=2&speed=instant");
  const played = await tab.play("#throw", 9);
  await tab.paste("rules=kendall&light=40&dark=2");
  assert.match(await tab.status(), /no square 40/);
  assert.deepEqual(await tab.state(), played);

  await tab.paste("rules=kendall");
  assert.equal((await tab.state()).rules, "kendall");
  await (await tab.reload()).menu("My games");
  await tab.page.getByRole("button", { name: "Resume" }).click();
  assert.deepEqual(await tab.state(), played);
});

scenario("legalMoves agrees with the vectors", async (tab) => {
  await tab.visit();
  for (const rules of ["classic", "kendall", "switches"]) {
    const text = readFileSync(new URL(`../vectors/moves-${rules}.jsonl`, import.meta.url), "utf8");
    const vectors = text.trim().split("\n").map((line) => JSON.parse(line));
    const found = await tab.page.evaluate(
      ([name, cases]) => cases.map((vector) => window.senet.legalMoves(vector.rules ?? name, vector.position, vector.throw)),
      [rules, vectors],
    );
    assert.deepEqual(found, vectors.map((vector) => vector.moves.map(({ from, after }) => ({ from, after }))));
  }
});

scenario("the rescue is listed, weighed and played, and the throw button throws instead", async (tab) => {
  const position = { light: [3, 27], dark: [8, 9], turn: "light" };
  await tab.visit("rules=kendall1978&light=3,27&dark=8,9&turn=light&throws=2&speed=instant");
  const { phase, moves } = await tab.state();
  assert.deepEqual([phase, moves], ["throw", [{ from: 27, after: { light: [3, 15], dark: [8, 9] } }]]);
  const weigh = (pieces) => tab.page.evaluate((it) => window.senet.analyse("kendall1978", it, null), pieces);
  const [best, other] = await weigh(position);
  assert.deepEqual([best.from, other.from, best.win > other.win], [27, null, true]);
  assert.deepEqual((await weigh({ ...position, dark: [15] })).map(({ from }) => from), [null]);

  assert.deepEqual((await tab.play(27)).position, { light: [3, 15], dark: [8, 9], turn: "dark" });
  await tab.page.getByRole("button", { name: "Undo" }).click();
  assert.deepEqual((await tab.play("#throw")).position, { ...position, turn: "dark" });
});

scenario("bad arguments throw an Error that names the cause, and the game runs on", async (tab) => {
  await tab.visit("throws=2&speed=instant");
  const good = { light: [1], dark: [2], turn: "light" };
  for (const [values, cause] of [
    [[], /rules must be a name/],
    [["chess", good, 1], /rules: `chess` is not/],
    [["classic&peices=3", good, 1], /no switch `peices`/],
    [["kendall1978&clear=both", good, 1], /thousands of throws/],
    [["classic", null, 1], /position must be an object/],
    [["classic", { ...good, light: "1" }, 1], /position.light must be an array/],
    [["classic", { ...good, dark: [1.5] }, 1], /position.dark must be an array/],
    [["classic", { ...good, dark: [27] }, 1], /square 27/],
    [["classic", { ...good, dark: [1] }, 1], /two pieces stand on square 1/],
    [["classic", { ...good, dark: Array(99).fill(3) }, 1], /dark has more than 5/],
    [["classic", { ...good, turn: 0 }, 1], /position.turn/],
    [["classic", good, 5], /throw must be 1, 2, 3, 4 or 6/],
    [["kendall", good, NaN], /throw must be 1, 2, 3, 4 or 5/],
  ]) {
    const message = await tab.page.evaluate((given) => {
      try {
        return window.senet.legalMoves(...given);
      } catch (error) {
        return error instanceof Error && error.message;
      }
    }, values);
    assert.match(message, cause);
  }
  assert.equal((await tab.play("#throw", 9)).position.turn, "dark");
});
