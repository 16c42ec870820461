// The service worker: play with no network, and the way from one release to the next.
import assert from "node:assert/strict";
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { emptySite, folderOf, laterRelease, unreachable } from "./support/releases.js";
import { DIST } from "./support/server.js";
import { DESKTOP, OFFLINE, Tab } from "./support/site.js";
import { longScenario, scenario } from "./support/suite.js";

const [FIRST, SECOND, THIRD] = [folderOf(DIST), laterRelease("b"), laterRelease("c")];
const offline = (name, body) => scenario(name, body, OFFLINE);
const longOffline = (name, body) => longScenario(name, body, OFFLINE);
const deploy = (server, site) => (server.sites[server.base] = site);
const running = (tab) => tab.page.evaluate(() => document.documentElement.dataset.folder);
const keptFolders = (tab) => tab.page.evaluate(async () => {
  const keys = await (await caches.open("senet:/games/senet/")).keys();
  return [...new Set(keys.flatMap(({ url }) => url.match(/release\/\w+\//) ?? []))].sort();
});

async function comeBack(tab) {
  await tab.page.goto("about:blank");
  return tab.visit();
}

/** The first reload fetches the server's release, and the second opens it. */
const update = async (tab) => (await (await tab.reload()).kept()).reload();

/** Leaves the service worker as the only source. */
async function cutOff(tab, server) {
  server.intercept = unreachable;
  await (await tab.page.context().newCDPSession(tab.page)).send("Network.clearBrowserCache");
}

/** Uses the screens and the engine, and checks that every file came from the page's own release. */
async function assertWhole(tab, folder) {
  await tab.paste("open=puzzles");
  await tab.page.getByText("Find the best move.").first().waitFor();
  await tab.page.keyboard.press("Escape");
  await tab.page.evaluate(() => window.senet.analyse("classic", window.senet.state().position, 2));
  const used = await tab.page.evaluate(() => performance.getEntries().flatMap(({ name }) => name.match(/release\/\w+\//) ?? []));
  const styled = await tab.page.$eval("html", (root) => getComputedStyle(root).getPropertyValue("--release"));
  assert.deepEqual([await running(tab), ...new Set(used), styled ? `release/${styled}/` : FIRST], [folder, folder, folder]);
}

offline("the rest is fetched only once the board is playable, each file once", async (tab, server) => {
  await tab.page.addInitScript(() => addEventListener("senet-playable", () => fetch("preview.jpg")));
  await (await tab.visit()).kept();
  const names = server.sent.map(({ name }) => name);
  assert.deepEqual(names.slice(0, names.indexOf("preview.jpg")).sort(), ["index.html", `${FIRST}table.js`, `${FIRST}table_bg.wasm`]);
  const files = readdirSync(join(DIST, FIRST), { recursive: true }).filter((name) => name.includes(".") && !/weights.(?!classic\.)/.test(name));
  assert.deepEqual(names.filter((name) => name.startsWith(FIRST)).sort(), files.map((name) => FIRST + name).sort());
});

offline("a network is fetched only once its rules are played, and is then there offline, in the next release too", async (tab, server) => {
  const fetched = () => [...new Set(server.sent.flatMap(({ name }) => name.match(/\w+\.bin/) ?? []))];
  const weigh = (rules) => tab.page.evaluate((name) => {
    return window.senet.analyse(name, { light: [1, 3], dark: [2], turn: "light" }, 3).then(({ length }) => length, String);
  }, rules);
  await (await tab.visit()).kept();
  assert.deepEqual(fetched(), ["classic.bin"]);
  await tab.paste("rules=kendall1978&opponent=human");
  await tab.kept();
  assert.deepEqual(fetched(), ["classic.bin", "kendall1978.bin"]);

  await tab.paste("rules=classic");
  deploy(server, SECOND);
  await (await update(tab)).kept();
  await cutOff(tab, server);
  await comeBack(tab);
  assert.deepEqual([await running(tab), await weigh("kendall1978")], ["release/b/", 2]);
  assert.match(await weigh("classic&pieces=7"), /could not be loaded/);
  tab.expectProblems(/./);
});

offline("after one visit the top level, the lessons, printing and every language work with no network", async (tab, server) => {
  await (await tab.visit("rules=kendall")).kept();
  await tab.paste("rules=classic");
  await cutOff(tab, server);
  await tab.page.goto("about:blank");
  await tab.visit("speed=instant");
  await tab.play("#learn", "#throw", 5);
  await tab.page.getByText("Lesson 1 of 9").waitFor();
  for (const rules of ["classic", "kendall"]) {
    await tab.paste(`rules=${rules}&opponent=pharaoh&side=dark&throws=3`);
    assert.equal((await tab.settled()).position.turn, "dark");
    assert.equal(await tab.page.textContent("#name-light"), "Pharaoh");
  }
  await (await tab.reload()).menu("Teachers and real sets", "Print a set");
  await tab.page.locator("#print .paper").first().waitFor({ state: "attached" });
  assert.match((await tab.page.pdf()).toString("latin1"), /\/Count 2\b/);
  for (const language of ["ar", "de", "es", "fr"]) {
    await tab.paste(`lang=${language}`);
    await tab.page.locator(`html[lang=${language}]`).waitFor();
  }
  await tab.page.goto(`${tab.url}index.html?embed`);
  await tab.ready();
});

offline("a new release comes whole, with the game; an open tab stays with its own", async (tab, server) => {
  await (await tab.visit("throws=2&speed=instant")).kept();
  const played = await tab.play("#throw", 9);
  const other = await new Tab(await tab.page.context().newPage(), tab.url).visit();
  await other.page.evaluate(() => (window.isUndisturbed = true));
  for (const site of [SECOND, THIRD]) {
    deploy(server, site);
    server.sent.length = 0;
    assert.deepEqual(await (await update(tab)).state(), played);
    await tab.kept();
    assert.deepEqual(server.sent.map(({ name }) => name.split("/").at(-1)), ["index.html", "files.json", "screens.css"], "only what has changed");
  }
  await cutOff(tab, server);
  await assertWhole(tab, "release/c/");
  await assertWhole(other, FIRST);
  assert.ok(await other.page.evaluate(() => window.isUndisturbed));
  assert.deepEqual(other.problems, []);
});

longOffline("a return visit opens at once, fetches the new release behind the game, and drops older ones", async (tab, server) => {
  await (await tab.visit()).kept();
  deploy(server, SECOND);
  await (await comeBack(tab)).kept();
  await assertWhole(tab, FIRST);
  deploy(server, THIRD);
  await (await comeBack(tab)).kept();
  await assertWhole(tab, "release/b/");
  assert.deepEqual(await keptFolders(tab), ["release/b/", "release/c/"]);
});

for (const [name, spoil] of Object.entries({
  missing: (response) => response.writeHead(404).end(),
  "not the right one": (response) => response.writeHead(200, { "cache-control": "max-age=600" }).end("<h1>Log in</h1>"),
})) {
  longOffline(`while a file of a new release is ${name}, the old release goes on`, async (tab, server) => {
    await (await tab.visit()).kept();
    deploy(server, SECOND);
    server.intercept = (file, response) => file.endsWith("screens.css") && spoil(response);
    await assertWhole(await (await update(tab)).kept(), FIRST);
    server.intercept = (file, response) => file.endsWith("files.json") && spoil(response);
    deploy(server, THIRD);
    await assertWhole(await (await update(tab)).kept(), FIRST);
    server.intercept = () => false;
    await assertWhole(await update(tab), "release/c/");
  });
}

longOffline("a second window that brings a newer release leaves the first its own", async (tab, server) => {
  await (await tab.visit()).kept();
  deploy(server, SECOND);
  await (await comeBack(tab)).kept();
  deploy(server, THIRD);
  const other = await (await update(await new Tab(await tab.page.context().newPage(), tab.url).visit())).kept();
  await cutOff(tab, server);
  await assertWhole(other, "release/c/");
  await assertWhole(tab, FIRST);
});

longOffline("a tab that is gone before its update is answered does not cost the last tab its release", async (tab, server) => {
  await (await tab.visit()).kept();
  deploy(server, SECOND);
  const other = await new Tab(await tab.page.context().newPage(), tab.url).visit();
  await (await update(other)).kept();
  const asked = new Promise((resolve) => (server.intercept = () => new Promise(resolve)));
  await other.page.evaluate(() => dispatchEvent(new Event("online")));
  const answer = await asked;
  server.intercept = () => false;
  await other.page.close();
  answer(false);
  // The service worker works in turn, so its answer to this tab comes after all it did for the other.
  await tab.page.evaluate(() => new Promise((resolve) => {
    navigator.serviceWorker.addEventListener("message", () => resolve());
    dispatchEvent(new Event("online"));
  }));
  await cutOff(tab, server);
  await assertWhole(tab, FIRST);
});

longOffline("a filter's notice in place of the page does not cost the kept release", async (tab, server) => {
  // Under this name the site is as on any host, and not on a developer's machine.
  const hosted = new Tab(await tab.page.context().newPage(), tab.url.replace("127.0.0.1", "school.localhost"));
  await tab.page.close();
  await (await hosted.visit()).kept();
  server.intercept = (_, response) => response.writeHead(200, { "content-type": "text/html" }).end("<h1>Blocked</h1>");
  await assertWhole(await update(hosted), FIRST);
});

for (const [name, intercept] of [["hangs", () => true], ["answers 503", (_, response) => Boolean(response.writeHead(503).end())]]) {
  offline(`a kept page and an invitation open without the server, which ${name}`, async (tab, server, another) => {
    await (await tab.visit()).kept();
    const host = await (await another(DESKTOP)).visit();
    const invitation = await host.page.evaluate(() => window.senet.invite({ name: "Ada" }));
    await host.page.close();
    await cutOff(tab, server);
    server.intercept = intercept;
    await assertWhole(await tab.reload(), FIRST);
    await tab.page.goto("about:blank");
    await tab.page.goto(invitation, { waitUntil: "commit" });
    await tab.page.locator("#join").waitFor();
  });
}

longOffline("a first download that breaks off is taken up when the network returns", async (tab, server) => {
  const broken = new Promise((resolve) => {
    server.intercept = (file, response) => file.endsWith("fr.txt") && unreachable(resolve(), response);
  });
  await tab.visit();
  await broken;
  await tab.page.evaluate(() => navigator.serviceWorker.ready);
  await tab.menu();
  assert.ok(await tab.page.locator("#offline").isHidden());
  server.intercept = () => false;
  await tab.page.evaluate(() => dispatchEvent(new Event("online")));
  await tab.page.getByText("Ready to play with no network.").waitFor();
  await cutOff(tab, server);
  await assertWhole(await tab.reload(), FIRST);
});

longOffline("two copies on one origin keep apart, and leave a neighbour's things alone", async (tab, server) => {
  const neighbour = emptySite();
  writeFileSync(join(neighbour, "index.html"), '<link rel="icon" href="data:,"><h1>Neighbour</h1>');
  Object.assign(server.sites, { "/neighbour/": neighbour, "/": SECOND });
  const outer = new Tab(await tab.page.context().newPage(), new URL("/", tab.url).href);
  await (await outer.visit("rules=kendall")).kept();
  await outer.page.evaluate(() => Promise.all([caches.open("neighbour"), localStorage.setItem("settings", "theirs")]));
  await (await tab.visit("pieces=3")).kept();
  deploy(server, THIRD);
  await assertWhole(await update(tab), "release/c/");
  await assertWhole(await outer.reload(), "release/b/");
  assert.deepEqual([(await tab.state()).rules, (await outer.state()).rules], ["classic&pieces=3", "kendall"]);
  assert.deepEqual((await tab.page.evaluate(() => caches.keys())).sort(), ["neighbour", "senet:/", "senet:/games/senet/"]);
  assert.deepEqual(Object.entries(await tab.storage()).filter(([key]) => !key.startsWith("senet:/")), [["settings", "theirs"]]);
  await outer.page.goto(`${outer.url}neighbour/`);
  await outer.page.getByRole("heading", { name: "Neighbour" }).waitFor();
});

longOffline("a development server at the same address is not hidden by a kept release", async (tab, server) => {
  const development = emptySite();
  writeFileSync(join(development, "index.html"), '<link rel="icon" href="data:,"><h1>Under way</h1>');
  await (await tab.visit()).kept();
  deploy(server, development);
  await tab.page.goto("about:blank");
  await tab.page.goto(tab.url, { waitUntil: "commit" });
  await tab.page.getByRole("heading", { name: "Under way" }).waitFor();
  assert.deepEqual(await tab.page.evaluate(async () => [await caches.keys(), await navigator.serviceWorker.getRegistrations()]), [[], []]);
});

offline("the site can be installed, and a link to it has a preview", async (tab) => {
  await (await tab.visit()).kept();
  const devtools = await tab.page.context().newCDPSession(tab.page);
  const { errors, manifest } = await devtools.send("Page.getAppManifest");
  assert.deepEqual([errors, manifest.id, manifest.startUrl, manifest.scope], [[], tab.url, tab.url, tab.url]);
  const { name, display, icons } = JSON.parse(readFileSync(join(DIST, "manifest.webmanifest")));
  assert.deepEqual([name, display], ["Senet", "standalone"]);
  assert.ok(["192x192", "512x512"].every((size) => icons.some(({ sizes }) => sizes === size)));

  const preview = { src: await tab.page.getAttribute('[property="og:image"]', "content"), sizes: "1200x630" };
  for (const { src, sizes } of [...icons, preview]) {
    const size = await tab.page.evaluate(async (name) => {
      const picture = await createImageBitmap(await (await fetch(name)).blob());
      return `${picture.width}x${picture.height}`;
    }, src.replace(/^https?:.*\//, ""));
    assert.equal(size, sizes, src);
  }
});

offline("a link that the kept release refuses is tried once more in the server's newer one", async (tab, server) => {
  await (await tab.visit()).kept();
  let loads = 0;
  tab.page.on("load", () => loads++);
  await tab.paste("opponent=sphinx");
  await tab.page.evaluate(() => new Promise((resolve) => navigator.serviceWorker.addEventListener("message", () => resolve())));
  assert.deepEqual([loads, await running(tab)], [0, FIRST]);
  deploy(server, SECOND);
  await tab.paste("opponent=sphinx");
  await tab.page.waitForFunction((folder) => window.senet && document.documentElement.dataset.folder === folder, folderOf(SECOND));
  await tab.kept();
  assert.match(await tab.status(), /cannot be “sphinx”/);
  assert.equal(loads, 1);
});
