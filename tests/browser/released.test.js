// What players stored with a release still opens. Each fixture is all that a release's build left in a
// browser, with each game's record and the throws that the same build went on to give.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { scenario } from "./support/suite.js";

const fixture = (name) => readFileSync(new URL(`../fixtures/${name}`, import.meta.url), "utf8");
const [FIRST, SECOND] = ["storage-1.json", "storage-2.json"].map((name) => JSON.parse(fixture(name)));
const throwsOf = (record) => record.split("Moves:")[1].match(/(?<=[LD])\d/g).join("");

async function openStorage(tab, server, storage, current = storage.current) {
  await tab.page.route("**/favicon.ico", (route) => route.fulfill({ body: "" }));
  await tab.page.goto(`${tab.url}manifest.webmanifest`);
  await tab.page.evaluate(([prefix, entries]) => {
    sessionStorage.clear();
    for (const [key, text] of Object.entries(entries)) localStorage[prefix + key] = text;
  }, [`senet:${server.base}:`, { ...storage, current }]);
  return tab.visit();
}

async function assertSameGames(tab, server, { storage, games }, counts) {
  assert.deepEqual([games.length, games.filter((game) => game.comingThrows).length], counts);
  for (const { key, record, comingThrows } of games) {
    await openStorage(tab, server, storage, key);
    assert.equal(await tab.record(), record);
    const wanted = throwsOf(record) + comingThrows;
    for (let state = await tab.settled(); throwsOf(await tab.record()).length < wanted.length; state = await tab.settled()) {
      await tab.page.dispatchEvent(state.moves.length ? `[data-square="${state.moves.at(-1).from}"]` : "#throw", "click");
      // The game has been saved again, so this reads the newest format.
      if (throwsOf(await tab.record()).length % 7 === 0) await tab.reload();
    }
    assert.equal(throwsOf(await tab.record()).slice(0, wanted.length), wanted, key);
  }
  assert.deepEqual(Object.keys(await tab.storage()).filter((key) => key.includes("unreadable")), []);
}

scenario("each game of the first release has the same moves, and the same coming throws", (tab, server) => assertSameGames(tab, server, FIRST, [9, 5]));

scenario("each game of the second release has the same moves, and the same coming throws", (tab, server) => assertSameGames(tab, server, SECOND, [5, 3]));

scenario("the first release's settings, results and puzzles are as they were", async (tab, server) => {
  const { storage, games, results } = FIRST;
  await (await openStorage(tab, server, storage)).settings();
  for (const [name, isOn] of [["Instant", true], ["Show the chance of winning", true], ["Throw for me", false]]) {
    assert.equal(await tab.page.getByLabel(name).isChecked(), isOn, name);
  }
  assert.equal(await tab.page.inputValue("#volume"), "0");
  await tab.paste("open=games");
  await tab.page.getByRole("button", { name: `Show older games (${games.length - 6})` }).waitFor();
  assert.deepEqual((await tab.page.getByRole("row").allInnerTexts()).slice(1), ["Cat\t0\t0", ...results]);
  await tab.paste("open=puzzles");
  for (const [set, solved] of [["Easy", 1], ["Medium", 0], ["Hard", 1]]) {
    await tab.page.selectOption("#puzzle-set", set);
    await tab.page.getByText(new RegExp(`^${solved} of \\d+ solved`)).waitFor();
  }
});

scenario("the second release's settings, results, game with a friend, progress and puzzles are as they were", async (tab, server) => {
  await (await openStorage(tab, server, SECOND.storage)).settings();
  for (const [name, isOn] of [["Instant", true], ["Show the chance of winning", true], ["Throw for me", false]]) {
    assert.equal(await tab.page.getByLabel(name).isChecked(), isOn, name);
  }
  assert.equal(await tab.page.inputValue("#volume"), "0");
  await tab.paste("open=games");
  await tab.page.getByRole("button", { name: /You and Ben/ }).waitFor();
  assert.deepEqual((await tab.page.getByRole("row").allInnerTexts()).slice(1), SECOND.results);
  await tab.paste("open=progress");
  for (const text of ["played like an Apprentice", "most often here: Square 26", "of your 5 mistakes", "You have solved 1, and 0 of them"]) {
    await tab.page.getByText(text).waitFor();
  }
  await tab.paste("open=puzzles");
  await tab.page.selectOption("#puzzle-set", "Hard");
  await tab.page.getByText(/^1 of \d+ solved/).waitFor();
});

scenario("a release's export opens from UTF-8 and from marked UTF-16, and is refused in any other encoding", async (tab) => {
  const text = fixture("backup-2.txt").replaceAll("\n", "\r\n");
  const marked = (encoding) => Buffer.from(`\ufeff${text}`, encoding);
  await tab.visit("open=games");
  for (const [buffer, answer] of [
    [Buffer.from(text, "latin1"), "Line 18: This text is not UTF-8"],
    [marked("utf16le").swap16(), "1 game was imported."],
    [Buffer.from(text, "utf16le"), "Line 1: This text is not UTF-8"],
    [marked("utf8"), "1 was here already."],
  ]) {
    await tab.page.getByLabel("Import").setInputFiles({ name: "games.txt", mimeType: "text/plain", buffer });
    await tab.page.getByText(answer).waitFor();
  }
  assert.ok(Object.values(await tab.storage()).some((save) => save.includes("\nlight-name=Zoë\n")));
});
