// Storage as browsers really have it: full, shared between tabs and frames, and erased at their will.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { exportOf, importText } from "./support/games.js";
import { DESKTOP, Tab } from "./support/site.js";
import { scenario } from "./support/suite.js";

const BACKUP = { name: "games.txt", mimeType: "text/plain", buffer: readFileSync(new URL("../fixtures/backup-1.txt", import.meta.url)) };
const press = (tab, name) => tab.page.getByRole("dialog").getByRole("button", { name }).first().click();
const secondTab = async (tab) => new Tab(await tab.page.context().newPage(), tab.url).visit();
const savedGames = async (tab) => Object.keys(await tab.storage()).filter((key) => key.includes(":game/"));

/** Runs in the page. */
function fillStorage() {
  for (let size = 1 << 22, key = 0; size >= 1;) {
    try { localStorage.setItem(key++, "x".repeat(size)); } catch { size >>= 1; }
  }
}

scenario("games that do not fit the store are saved in the archive", async (tab, _, another) => {
  const text = await exportOf(2, await another());
  await (await tab.visit()).page.evaluate(fillStorage);
  await importText(tab, text);
  await (await tab.reload()).page.locator(".games .game").nth(1).waitFor();
});

scenario("with no database, an import that did not fit is saved when it is tried again with room", async (tab) => {
  await tab.page.addInitScript(() => Object.defineProperty(window, "indexedDB", { value: undefined }));
  await (await tab.visit()).menu("My games");
  await tab.page.evaluate(fillStorage);
  await tab.page.getByLabel("Import").setInputFiles(BACKUP);
  await tab.page.getByText("could not save that").waitFor();
  await tab.page.evaluate(() => localStorage.removeItem(0));
  await tab.page.getByLabel("Import").setInputFiles(BACKUP);
  await tab.page.getByText("1 game was imported.", { exact: true }).waitFor();
  await (await tab.reload()).page.getByText("Player = 1 and Zoë").waitFor();
});

scenario("games that would overfill the store are imported, listed in a second tab, deleted and exported", async (tab, _, another) => {
  const text = await exportOf(6000, await another());
  assert.ok(text.length > 5.3e6, "more than localStorage holds");
  const other = await secondTab(await tab.visit());
  await other.paste("open=games");
  await importText(tab, text);
  await other.page.getByRole("button", { name: "Show older games (5994)" }).click();
  await other.page.locator(".games .head").last().click();
  for (const name of ["Delete", "Delete for good"]) await press(other, name);
  await tab.page.getByText("Show older games (5993)").waitFor();

  await tab.reload();
  const [download] = await Promise.all([tab.page.waitForEvent("download", { timeout: 60_000 }), press(tab, "Export all")]);
  assert.equal(readFileSync(await download.path(), "utf8").split("senet-game").length - 1, 5999);
  assert.ok((await savedGames(tab)).length <= 50);
});

scenario("the archive of the first database opens", async (tab) => {
  await tab.page.goto(`${tab.url}manifest.webmanifest`);
  await tab.page.evaluate((entries) => new Promise((resolve) => {
    const request = indexedDB.open(`senet:${location.pathname.replace("manifest.webmanifest", "")}:`, 1);
    request.onupgradeneeded = () => {
      const games = request.result.createObjectStore("games");
      for (const [key, text] of Object.entries(entries)) games.put(text, key);
    };
    request.onsuccess = () => resolve();
  }), JSON.parse(readFileSync(new URL("../fixtures/archive-1.json", import.meta.url), "utf8")));
  await tab.visit("open=games");
  await tab.page.getByText("Unfinished").waitFor();
  assert.equal(await tab.page.locator(".games .game").count(), 2);
});

scenario("a setting outlasts a throw in another tab, and a deleted game stays deleted", async (tab) => {
  await tab.visit("opponent=human&speed=instant");
  const other = await secondTab(tab);
  await tab.settings();
  await tab.page.getByLabel("Show the chance of winning").check();
  await other.page.locator("#chance").waitFor();
  await other.play("#throw");
  assert.ok(await (await tab.reload()).page.getByLabel("Show the chance of winning").isChecked());

  const [deleted] = await savedGames(tab);
  await tab.paste("open=games");
  for (const name of ["Delete", "Delete for good"]) await press(tab, name);
  await other.page.getByText("That game was deleted in another tab.").waitFor();
  await other.play("#throw");
  assert.ok(!(await savedGames(other)).includes(deleted));
});

for (const [browser, userAgent, asksAtOnce] of [["Chromium", undefined, 1], ["Firefox, which would prompt", "Mozilla/5.0 Gecko/20100101 Firefox/140.0", 0]]) {
  scenario(`persistent storage is asked for after a throw or by a button, and My games says how it stands: ${browser}`, async (tab) => {
    await tab.page.addInitScript(() => {
      Object.assign(window, { asked: 0, isGranted: false });
      Object.assign(StorageManager.prototype, { persist: async () => ++window.asked && window.isGranted, persisted: async () => window.isGranted });
    });
    const asked = () => tab.page.evaluate(() => window.asked);
    await tab.visit("opponent=human&throws=2&speed=instant");
    assert.equal(await asked(), 0);
    await tab.play("#throw", 9, "#throw");
    assert.equal(await asked(), asksAtOnce);
    await tab.menu("My games");
    await tab.page.getByText("a browser may erase them").waitFor();
    await press(tab, "Ask the browser to keep them");
    await tab.page.getByText("The browser said no.").waitFor();
    await tab.page.evaluate(() => (window.isGranted = true));
    await press(tab, "Ask the browser to keep them");
    await tab.page.getByText("has promised to keep").waitFor();
  }, { ...DESKTOP, userAgent });
}

async function museum(tab, frames, attributes = "") {
  const body = frames.map((link) => `<iframe src="${tab.url}?embed#${link}" width="600" height="500" ${attributes}></iframe>`).join("");
  await tab.page.route("**/museum.html", (route) => route.fulfill({ contentType: "text/html", body }));
  await tab.page.goto(`${tab.url}museum.html`);
}

async function frames(tab) {
  const all = await Promise.all((await tab.page.$$("iframe")).map((element) => element.contentFrame()));
  for (const frame of all) await frame.waitForFunction(() => window.senet?.state().busy === false);
  return all;
}

scenario("embeds on one page each keep their own game and language, and leave Back alone", async (tab) => {
  const shown = async () => Promise.all((await frames(tab)).map((frame) => frame.evaluate(() => [document.documentElement.lang, window.senet.record()])));
  await museum(tab, ["lang=fr&opponent=human&speed=instant", "lang=de&rules=kendall&opponent=human&speed=instant", "lang=fr&opponent=human&speed=instant"]);
  const entries = await tab.page.evaluate(() => history.length);
  for (const frame of (await frames(tab)).slice(0, 2)) await frame.click("#throw");
  const before = await shown();
  assert.deepEqual([before.map(([language]) => language), new Set(before.map(([, record]) => record)).size], [["fr", "de", "fr"], 3]);
  await tab.page.reload();
  assert.deepEqual(await shown(), before);
  const [, second] = await frames(tab);
  await Promise.all([second.waitForNavigation(), second.evaluate(() => location.reload())]);
  assert.deepEqual(await shown(), before);
  await second.click("#open-menu");
  await second.locator("#menu").waitFor();
  assert.equal(await tab.page.evaluate(() => history.length), entries);
});

scenario("a game starts in a sandboxed frame that allows no forms", async (tab) => {
  await museum(tab, ["speed=instant"], 'sandbox="allow-scripts allow-same-origin"');
  const [frame] = await frames(tab);
  for (const start of [() => frame.click("#start"), () => frame.getByLabel("Dark spools").press("Enter")]) {
    for (const selector of ["#open-menu", "[data-open=new-game]", "#human"]) await frame.click(selector);
    await start();
    await frame.locator("#new-game").waitFor({ state: "detached" });
  }
  assert.deepEqual(await frame.evaluate(() => window.senet.state().seats), { light: "person", dark: "person" });
});
