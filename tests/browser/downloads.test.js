// The loader: the empty board, progress, and downloads that are slow, stall, fail or arrive damaged.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as pause } from "node:timers/promises";
import { folderOf, laterRelease, unreachable } from "./support/releases.js";
import { DIST } from "./support/server.js";
import { SCREENS } from "./support/site.js";
import { assertNoViolation, longScenario, scenario } from "./support/suite.js";

const PATIENCE_MS = 3000;
const START = { light: [1, 3, 5, 7, 9], dark: [2, 4, 6, 8, 10], turn: "light" };
const bytesOf = (name) => readFileSync(join(DIST, name));
const button = (tab, name) => tab.page.getByRole("button", { name });
const told = (tab, text) => tab.page.getByRole("alert").filter({ hasText: text }).waitFor();

/** Makes the page give up on a silent download after PATIENCE_MS. */
const shortenPatience = (tab) => tab.page.addInitScript((patience) => {
  const wait = window.setTimeout;
  window.setTimeout = (action, delay, ...rest) => wait(action, delay === 20_000 ? patience : delay, ...rest);
}, PATIENCE_MS);

/** How a server spoils a file, what the player is told, and what the browser logs. */
const FAULTS = {
  unreachable: [unreachable, "Check your connection.", [/ERR_EMPTY_RESPONSE|ERR_CONNECTION/]],
  refused: [(_, response) => response.writeHead(503).end(), "The site answered with an error.", [/503/]],
  stalled: [(name, response) => response.writeHead(200).write(bytesOf(name).subarray(0, 200)), "The download has stopped.", []],
  // The browser keeps this one, so the next try has to go past its cache.
  damaged: [(name, response) => {
    const bytes = bytesOf(name);
    const type = name.endsWith(".js") ? "text/javascript" : "text/plain";
    const body = name.endsWith(".css") ? "<h1>Log in</h1>" : bytes.subarray(0, bytes.length >> 1);
    return response.writeHead(200, { "cache-control": "max-age=600", "content-type": type }).end(body);
  }, "The file arrived damaged.", []],
};

/** For each part: its files, how a player asks for it, how its failure begins, and what shows that it has come. */
const PARTS = {
  table: {
    files: ["table_bg.wasm", "table.js"],
    ask: (tab) => tab.page.goto(`${tab.url}#rules=kendall`),
    says: "The game could not be loaded.",
    check: async (tab) => assert.equal((await (await tab.ready()).state()).rules, "kendall"),
  },
  screens: {
    files: ["screens_bg.wasm", "screens.js", "screens.css"],
    ask: (tab) => tab.visit("open=puzzles"),
    says: "This part could not be loaded.",
    check: (tab) => tab.page.getByText("Find the best move.").first().waitFor(),
  },
  language: {
    files: ["de.txt"],
    ask: (tab) => tab.visit("lang=de"),
    says: "That language could not be loaded.",
    check: (tab) => tab.page.locator("html[lang=de]").waitFor(),
  },
  computer: {
    files: ["classic.bin", "engine-simd_bg.wasm", "engine-simd.js", "worker.js"],
    ask: (tab) => tab.visit("opponent=pharaoh&side=dark&throws=3&speed=instant"),
    says: "The computer player could not be loaded.",
    check: async (tab) => {
      assert.equal((await tab.settled()).position.turn, "dark");
      assert.doesNotMatch(await tab.status(), /simpler/);
    },
  },
  online: {
    files: ["online_bg.wasm", "online.js"],
    ask: async (tab, another) => {
      const host = await (await another()).visit();
      await tab.page.goto(await host.page.evaluate(() => window.senet.invite({ name: "Ada" })));
    },
    act: (tab) => tab.page.click("#join"),
    says: "Online play did not load, so nothing is sent.",
    check: (tab) => tab.page.waitForFunction(() => window.senet.state().seats.light === "remote"),
  },
};

/** The quick run has one file of each part, and each fault. */
const QUICK = ["table_bg.wasm damaged", "screens_bg.wasm stalled", "de.txt damaged", "classic.bin refused", "online_bg.wasm unreachable"];

for (const { files, ask, act, says, check } of Object.values(PARTS)) {
  for (const file of files) {
    for (const [fault, [spoil, cause, logged]] of Object.entries(FAULTS)) {
      const isQuick = QUICK.includes(`${file} ${fault}`);
      if (!isQuick && file !== files[0] && fault !== "damaged") continue;
      (isQuick ? scenario : longScenario)(`${file} is ${fault}: the page says so, and another try loses nothing`, async (tab, server, another) => {
        if (fault === "stalled") await shortenPatience(tab);
        if (act) await ask(tab, another);
        server.intercept = (name, response) => name.endsWith(`/${file}`) && Boolean(spoil(name, response) ?? true);
        await (act ?? ask)(tab);
        await told(tab, says);
        await tab.page.getByText(cause).filter({ visible: true }).waitFor();
        if (isQuick) await assertNoViolation(tab, file);
        server.intercept = () => false;
        await button(tab, "Try again").click();
        await check(tab);
        tab.expectProblems(...logged);
      });
    }
  }
}

scenario("an empty board lies where the real one will, before any program has come", async (tab, server) => {
  let release;
  const held = new Promise((resolve) => (release = () => resolve(false)));
  server.intercept = (name) => name.endsWith("table_bg.wasm") && held;
  await tab.page.goto(tab.url);
  const around = (elements) => {
    const boxes = elements.map((element) => element.getBoundingClientRect());
    const edges = (side) => boxes.map((box) => box[side]);
    return { left: Math.min(...edges("left")), top: Math.min(...edges("top")), right: Math.max(...edges("right")), bottom: Math.max(...edges("bottom")) };
  };
  const atEachSize = async (measure) => {
    const boxes = [];
    for (const [width, height] of [...SCREENS, [600, 700], [900, 900], [600, 400]]) {
      await tab.page.setViewportSize({ width, height });
      await tab.page.evaluate(() => new Promise(requestAnimationFrame));
      boxes.push([`${width}x${height}`, await tab.page.$$eval(measure, around)]);
    }
    return boxes;
  };
  const empty = await atEachSize("#empty-board div");
  await tab.page.getByRole("progressbar").waitFor();
  release();
  await tab.ready();
  const real = await atEachSize("[data-square]");
  const isOff = ([, box], index) => Object.keys(box).some((side) => Math.abs(box[side] - real[index][1][side]) > 2);
  assert.deepEqual(empty.filter(isOff), [], JSON.stringify(real));
});

scenario("a slow download shows its progress, and is never given up while bytes come", async (tab, server) => {
  const PIECES = 20;
  await shortenPatience(tab);
  server.intercept = async (name, response) => {
    if (!name.endsWith("screens_bg.wasm")) return false;
    const bytes = bytesOf(name);
    const size = Math.ceil(bytes.length / PIECES);
    for (let start = 0; start < bytes.length; start += size) {
      response.write(bytes.subarray(start, start + size));
      await pause((1.5 * PATIENCE_MS) / PIECES);
    }
    return Boolean(response.end());
  };
  await (await tab.visit()).click("#open-menu");
  await tab.page.waitForFunction(() => {
    const bar = document.querySelector("#waiting[open] progress");
    return bar?.value > 0.3 && bar.value < 0.9;
  });
  await tab.page.locator("#menu").waitFor();
});

scenario("without its engine a game goes on if the player says so, and the engine plays again once it comes", async (tab, server) => {
  server.intercept = (name, response) => name.endsWith(".bin") && unreachable(name, response);
  await tab.visit("opponent=pharaoh&side=dark&throws=3,3,3,3,3,3&speed=instant");
  await button(tab, "Go on without it").click();
  assert.equal((await tab.settled()).position.turn, "dark");
  assert.match(await tab.status(), /playing a simpler one/);
  const analyse = () => tab.page.evaluate((position) => window.senet.analyse("classic", position, 1), START);
  await assert.rejects(analyse(), /The computer player could not be loaded. Check your connection/);
  assert.ok(await tab.page.locator("#waiting").isHidden());

  server.intercept = () => false;
  const { moves } = await tab.play("#throw");
  await tab.play(moves[0].from);
  await tab.page.locator("#name-light").getByText("Pharaoh", { exact: true }).waitFor();
  assert.equal((await analyse()).length, 5);
  tab.expectProblems(...FAULTS.unreachable[2]);
});

scenario("with no service worker, a tab whose release is withdrawn mixes nothing, and its retry brings the new one", async (tab, server) => {
  const later = laterRelease("b");
  server.intercept = (file) => void (file.endsWith("screens_bg.wasm") && (server.sites[server.base] = later));
  await (await tab.visit()).click("#open-menu");
  await Promise.all([tab.page.waitForEvent("load"), button(tab, "Try again").click()]);
  await tab.page.locator("#menu").waitFor();
  assert.equal(await tab.page.getAttribute("html", "data-folder"), folderOf(later));
  tab.expectProblems(/404/);
});
