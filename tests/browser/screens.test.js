// The screens: reviews, kept games, records, links, positions and puzzles.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { DESKTOP, LINKED_SCREENS, PHONE, Tab, WHOLE_GAME } from "./support/site.js";
import { assertNoViolation, focused, longScenario, scenario } from "./support/suite.js";

const RECORD = readFileSync(new URL("../fixtures/record-1.txt", import.meta.url), "utf8");
const load = (tab, text) => tab.page.evaluate((record) => window.senet.load(record), text);
const press = (tab, name) => tab.page.getByRole("dialog").getByRole("button", { name }).first().click();
const file = (buffer) => ({ name: "game.txt", mimeType: "text/plain", buffer });

async function review(tab) {
  await load(tab, WHOLE_GAME);
  await tab.click("#throw");
  await press(tab, "Review");
  await tab.page.locator("#luck-and-skill").waitFor();
}

async function downloaded(tab, name) {
  const [download] = await Promise.all([tab.page.waitForEvent("download"), press(tab, name)]);
  return readFileSync(await download.path());
}

scenario("a review is scrubbed by mouse and keyboard, and a game is played from a costly decision", async (tab) => {
  await review(await tab.visit("speed=instant"));
  const slider = tab.page.getByRole("slider");
  const board = tab.page.locator(".replay canvas");
  assert.doesNotMatch(await slider.getAttribute("aria-valuetext"), /The best move is/);
  await press(tab, "Show the answer");
  const opening = await slider.getAttribute("aria-valuetext");
  const best = /The best move is (\d+)/;
  assert.match(opening, /your costliest move\. Big mistake/, "it opens on the costliest decision");
  assert.equal(await focused(tab), "try-again");
  const first = await board.screenshot();
  const opened = Number(await slider.inputValue());
  for (const key of ["ArrowRight", "ArrowRight", "Shift+ArrowRight", "ArrowLeft"]) await tab.page.keyboard.press(key);
  assert.equal(Number(await slider.inputValue()), opened + 1, "the arrows work outside the slider too");
  assert.doesNotMatch(await slider.getAttribute("aria-valuetext"), /costliest/);
  await slider.click();
  const middle = Number(await slider.inputValue());
  assert.ok(Math.abs(2 * middle - Number(await slider.getAttribute("max"))) < 4);
  assert.notDeepEqual(await board.screenshot(), first);
  await tab.page.keyboard.press("ArrowLeft");
  assert.match(await slider.getAttribute("aria-valuetext"), new RegExp(`^Throw ${middle} of`));

  await press(tab, "My mistakes");
  assert.equal(Number(await slider.inputValue()), opened);
  await press(tab, "Play from here");
  assert.match(await tab.status(), /You threw a \d\./);
  const { position, throw: steps } = await tab.state();
  const [{ from }] = await tab.page.evaluate((values) => window.senet.analyse(...values), ["classic", position, steps]);
  assert.equal(from, Number(opening.match(best)[1]));
});

scenario("the names on a review's graph stand beside their pieces", async (tab) => {
  await review(await tab.visit("speed=instant"));
  const gaps = await tab.page.$$eval(".graph [data-side]", (labels) => labels.map((label) =>
    label.querySelector("bdi").getBoundingClientRect().left - label.querySelector(".piece").getBoundingClientRect().right));
  assert.deepEqual(gaps.map((gap) => gap > 0), [true, true]);
});

scenario("the list of moves is one stop for Tab, works before the engine comes, and keeps its row in sight", async (tab) => {
  let release;
  const held = new Promise((resolve) => (release = resolve));
  await tab.page.context().route("**/classic.bin*", (route) => held.then(() => route.continue()));
  await load(await tab.visit(), WHOLE_GAME);
  await tab.menu("My games");
  await press(tab, "Review");
  await tab.page.getByRole("progressbar").waitFor();
  const chosen = tab.page.locator("#moves :checked");
  const isInSight = () => chosen.evaluate((row) => {
    const [inner, outer] = [row, row.closest("#moves")].map((element) => element.getBoundingClientRect());
    return inner.top >= outer.top && inner.bottom <= outer.bottom;
  });
  assert.ok(await isInSight());
  await tab.page.getByRole("slider").fill("30");
  assert.ok(await isInSight());
  await tab.page.getByRole("button", { name: "My mistakes" }).press("Tab");
  await tab.page.keyboard.press("ArrowDown");
  assert.equal(await focused(tab), "throw-31");
  assert.match(await tab.page.textContent(".caption"), /^Throw 32 of/);
  await tab.page.keyboard.press("Tab");
  await tab.page.keyboard.press("Enter");
  assert.equal(await focused(tab), "throw-60", "the next stop leads to the next page");
  assert.ok(await isInSight());
  release();
  await tab.page.locator("#luck-and-skill").waitFor();
  await tab.page.getByRole("button", { name: "Back", exact: true }).click();
  await tab.page.getByRole("dialog", { name: "My games" }).waitFor();
});

scenario("the list follows a review to its costliest move, from a last page that is too short to scroll", async (tab) => {
  await review(await tab.visit("speed=instant"));
  const rowsAbove = await tab.page.$eval("#moves :checked", (row) => {
    const [inner, outer] = [row, row.closest("#moves")].map((element) => element.getBoundingClientRect());
    return Math.round((inner.top - outer.top) / inner.height);
  });
  assert.equal(rowsAbove, 1);
}, { viewport: { width: 1920, height: 1200 } });

scenario("record and load agree, and a bad record leaves the game alone", async (tab) => {
  await load(await tab.visit(), RECORD.replaceAll("\n", "\r\n").replaceAll("-", "–"));
  assert.equal(await (await tab.reload()).record(), RECORD);
  for (const [bad, cause] of [
    [RECORD.replace("17-20", "17-21"), /Line 8: .*goes to 20/],
    [RECORD.slice(0, -20), /Line 9: .*cut off/],
    [RECORD + " ".repeat(2 ** 20), /over 1 MB/],
    [null, /must be a string/],
  ]) {
    await assert.rejects(load(tab, bad), cause);
  }
  assert.equal(await tab.record(), RECORD);
  const ranking = await tab.page.evaluate((text) => {
    window.senet.load(text);
    const { rules, position, throw: steps } = window.senet.state();
    return window.senet.analyse(rules, position, steps);
  }, RECORD);
  assert.deepEqual(ranking.map(({ from }) => from), [21], "one call leaves the others working");
});

scenario("a game is copied, downloaded, opened from UTF-16, and shared as a short link", async (tab) => {
  await tab.page.context().grantPermissions(["clipboard-read", "clipboard-write"]);
  await tab.page.addInitScript(() => (navigator.share = async (data) => (window.shared = data)));
  await load(await tab.visit(), WHOLE_GAME);
  await tab.menu("This game", "Share");
  const copied = async (name) => {
    await press(tab, name);
    await tab.page.getByText("Copied.").waitFor();
    return tab.page.evaluate(() => navigator.clipboard.readText());
  };
  assert.deepEqual(await tab.page.locator("#screen-body").getByRole("button").allTextContents(), ["Share…"]);
  await tab.page.click("#other-ways summary");
  const link = await copied("Copy link");
  assert.ok(link.length < 600, link);
  assert.equal(await copied("Copy the moves"), WHOLE_GAME);
  assert.equal(String(await downloaded(tab, "Save as a file")), WHOLE_GAME);
  await press(tab, "Share…");
  assert.deepEqual(await tab.page.evaluate(() => window.shared), { url: link });

  await tab.page.keyboard.press("Escape");
  await tab.menu("My games");
  await tab.page.click("#opener summary");
  await tab.page.getByLabel("Open a file").setInputFiles(file(Buffer.alloc(2 ** 20 + 1)));
  await tab.page.getByText("over 1 MB").waitFor();
  await tab.page.getByLabel("Open a file").setInputFiles(file(Buffer.from(`\ufeff${RECORD}`, "utf16le")));
  await tab.page.getByText("Somebody shared this game with you.").waitFor();
  await tab.menu("This game", "Share");
  await tab.page.click("#other-ways summary");
  const named = await copied("Copy link");
  for (const [address, text] of [[link, WHOLE_GAME], [named, RECORD]]) {
    await tab.paste(new URL(address).hash);
    assert.equal(await tab.record(), text);
  }
});

scenario("all games are exported, deleted and imported again, and names stay text", async (tab) => {
  await load(await tab.visit(), WHOLE_GAME);
  await load(tab, RECORD.replace("Zoë", "<img>"));
  await tab.menu("My games");
  const backup = await downloaded(tab, "Export all");
  for (const unfold of [false, true]) {
    if (unfold) await tab.page.locator(".head").click();
    await press(tab, "Delete");
    await press(tab, "Delete for good");
  }
  await tab.reload();
  await tab.page.getByText("Play a game, and you will find it here.").waitFor();
  await tab.page.getByLabel("Import").setInputFiles(file(backup));
  await tab.page.getByText("2 games were imported.").waitFor();
  await tab.page.getByRole("button", { name: "<img>", expanded: true }).waitFor();
  await press(tab, "Resume");
  assert.match(await tab.record(), /<img>/);
  assert.equal(await tab.page.locator("img").count(), 0);
});

scenario("two tabs keep their own games, and each lists both", async (tab) => {
  await tab.visit("throws=2&speed=instant");
  const first = await tab.play("#throw", 9);
  await tab.menu("My games");
  const other = await new Tab(await tab.page.context().newPage(), tab.url).visit("throws=3");
  const second = await other.play("#throw", 1);
  await tab.page.locator(".head").nth(1).waitFor();
  assert.deepEqual([await (await tab.reload()).state(), await (await other.reload()).state()], [first, second]);
});

scenario("with storage blocked, a displaced game can still be resumed", async (tab) => {
  await tab.page.addInitScript(() => Object.defineProperty(window, "localStorage", { get: () => undefined.blocked }));
  await tab.visit("throws=2&speed=instant");
  const played = await tab.play("#throw", 9);
  await tab.paste("rules=kendall");
  await tab.menu("My games");
  await press(tab, "Resume");
  assert.deepEqual(await tab.state(), played);
});

scenario("a position is set up and weighed by keyboard alone", async (tab) => {
  await (await tab.visit()).menu("This game", "Set up");
  await press(tab, "Clear");
  await tab.page.locator("#cell-1").focus();
  for (const key of ["ArrowDown", "Enter", "ArrowDown", ...Array(5).fill("ArrowRight"), "Space", "Tab", "Tab", "Enter"]) {
    await tab.page.keyboard.press(key);
  }
  for (const key of ["Shift+Tab", "Shift+Tab", "ArrowUp", "ArrowUp", "Enter"]) await tab.page.keyboard.press(key);
  await tab.page.getByRole("button", { name: "1", exact: true }).press("Enter");
  await tab.page.locator("#chances summary").press("Enter");
  await tab.page.getByRole("row", { name: /26 to 27 \d+\.\d%/ }).waitFor();
  await tab.page.getByRole("dialog").getByRole("button", { name: "Same device" }).press("Enter");
  assert.deepEqual([(await tab.state()).position, await focused(tab)], [{ light: [20, 26], dark: [6], turn: "light" }, "throw"]);
});

/** Drags with the mouse between two elements. */
async function drag(tab, from, to) {
  await tab.page.mouse.move(...(await tab.centre(from)));
  await tab.page.mouse.down();
  await tab.page.mouse.move(...(await tab.centre(to)), { steps: 4 });
  await tab.page.mouse.up();
}

const diagram = (tab) => tab.page.$eval(".diagram canvas", (canvas) => canvas.toDataURL());

for (const [run, name, device] of [[scenario, "desktop", DESKTOP], [longScenario, "upright", { viewport: PHONE.viewport }]]) {
  run(`the boards in screens take drags and explain refusals as the table does: ${name}`, async (tab) => {
    await tab.visit("light=3,12,20&dark=4,5&throws=1&speed=instant");
    await tab.play("#throw", 20);
    await tab.paste("open=review");
    await press(tab, "Mistakes");
    await tab.page.locator(".verdict").waitFor();
    await tab.page.getByRole("slider").fill("0");
    await tab.click("#cell-3");
    await tab.page.locator("#screen-note").getByText("Those two guard each other.").waitFor();
    await drag(tab, "#cell-20", "#cell-23");
    await tab.page.locator("#screen-note").getByText("That piece goes to 21 with this throw.").waitFor();

    await tab.paste("open=set-up");
    await drag(tab, "#cell-21", "#cell-29");
    await drag(tab, "#cell-4", "#screen-title");
    await tab.page.getByRole("img", { name: /3, 12, and 29\b.*\b5\b/ }).waitFor();
    await press(tab, "Same device");
    assert.deepEqual((await tab.state()).position, { light: [3, 12, 29], dark: [5], turn: "light" });
  }, device);
}

scenario("a board in a screen is painted again when its canvas is dropped or the colours change", async (tab) => {
  await tab.visit("open=puzzles");
  await tab.page.locator(".diagram").waitFor();
  const painted = await diagram(tab);
  await tab.page.$eval(".diagram canvas", (canvas) => {
    canvas.getContext("2d").reset();
    canvas.dispatchEvent(new Event("contextrestored"));
  });
  assert.ok((await diagram(tab)) === painted);
  await tab.page.emulateMedia({ forcedColors: "active" });
  await tab.page.waitForFunction((before) => document.querySelector(".diagram canvas").toDataURL() !== before, painted);
});

scenario("closing the chooser of files leaves My games open", async (tab) => {
  await (await tab.visit()).menu("My games");
  await tab.page.getByLabel("Import").dispatchEvent("cancel", { bubbles: true });
  assert.ok(await tab.page.getByRole("dialog", { name: "My games" }).isVisible());
});

scenario("the day's first puzzle is solved by touch, and stays solved until the next day", async (tab) => {
  await tab.page.clock.setFixedTime(new Date(2027, 0, 1, 23));
  await (await tab.visit()).menu("Puzzles");
  await tab.page.locator("[data-cell]").first().waitFor();
  for (let index = 0; !(await tab.page.textContent(".task")).startsWith("Yes, "); index++) {
    await tab.page.locator("[data-cell]").nth(index).tap();
  }
  await tab.reload();
  await tab.page.getByRole("heading", { name: "Medium: 2 of 3" }).waitFor();
  await tab.page.clock.setFixedTime(new Date(2027, 0, 2, 1));
  await (await tab.reload()).page.getByRole("heading", { name: "Warm-up: 1 of 3" }).waitFor();
}, PHONE);

scenario("a screen that is left open follows the date, and the end of a teacher's ban", async (tab) => {
  await tab.page.clock.install({ time: new Date(2027, 0, 1, 23) });
  await (await tab.visit("online=off")).menu("Puzzles");
  const position = () => tab.page.getAttribute(".diagram canvas", "aria-label");
  const before = await position();
  await tab.page.clock.fastForward("01:01:00");
  assert.notEqual(await position(), before);
  await tab.page.keyboard.press("Escape");
  await tab.menu("Play");
  await tab.page.locator("#start").waitFor();
  assert.equal(await tab.page.locator("#online").count(), 0);
  await tab.page.clock.fastForward("05:00:00");
  await tab.page.locator("#online").waitFor({ state: "attached" });
});

for (const [run, name, device] of [[longScenario, "dark", { ...DESKTOP, colorScheme: "dark" }], [scenario, "phone", PHONE]]) {
  run(`the screens pass axe and fit the width: ${name}`, async (tab) => {
    const check = async (where) => {
      await tab.page.getByRole("dialog", { name: where }).waitFor();
      await assertNoViolation(tab, where);
      assert.ok(await tab.page.$eval("#screen-body", (body) => body.scrollWidth <= body.clientWidth), where);
      await tab.page.keyboard.press("Escape");
    };
    await review(await tab.visit("speed=instant"));
    await check("This game");
    const pages = [["My games"], ["My games", "Progress"], ["This game", "Share"], ["This game", "Set up"], ["Puzzles"], ["Learn", "Strategy"]];
    for (const [entry, page] of pages) {
      await tab.menu(entry, page);
      await check(entry);
    }
  }, device);
}

/** Runs in the page: what makes the open dialog scroll sideways, and each word of a control that is broken in two. */
function misfits() {
  const dialog = document.querySelector("dialog[open]");
  const found = [...dialog.querySelectorAll(".body")].filter((body) => body.scrollWidth > body.clientWidth).map(() => "it scrolls sideways");
  for (const element of dialog.querySelectorAll(":is(button, label, th, h2, .columns) :not(:has(*)), :is(button, th, h2):not(:has(*))")) {
    if (!element.firstChild || element.closest(".paper, .unseen")) continue;
    for (const { 0: word, index } of element.firstChild.textContent.matchAll(/\p{L}+/gu)) {
      const range = new Range();
      range.setStart(element.firstChild, index);
      range.setEnd(element.firstChild, index + word.length);
      if (new Set([...range.getClientRects()].map(({ top }) => top)).size > 1) found.push(word);
    }
  }
  return found;
}

for (const language of ["en", "de", "es", "fr", "ar"]) {
  longScenario(`at 320 and 390 px no screen scrolls sideways or breaks a word: ${language}`, async (tab) => {
    // A review then stays at its start.
    await tab.page.context().route("**/kendall.bin*", () => {});
    await load(await tab.visit(`lang=${language}&opponent=human&speed=instant`), WHOLE_GAME);
    await tab.paste("rules=kendall");
    await tab.play("#throw");
    const found = [];
    for (const width of [320, 390]) {
      await tab.page.setViewportSize({ width, height: 640 });
      for (const screen of [...LINKED_SCREENS, "menu", "new-game", "rules"]) {
        if (LINKED_SCREENS.includes(screen)) await tab.paste(`open=${screen}`);
        else await tab.page.click("#open-menu");
        await tab.page.locator("#screens dialog").waitFor();
        if (!LINKED_SCREENS.includes(screen) && screen !== "menu") await tab.page.click(`[data-open=${screen}]`);
        found.push(...(await tab.page.evaluate(misfits)).map((misfit) => `${screen} at ${width}: ${misfit}`));
        await tab.page.keyboard.press("Escape");
      }
    }
    assert.deepEqual(found, []);
  });
}

longScenario("in Arabic the words under a chart read from right to left", async (tab) => {
  await tab.visit("lang=ar&opponent=human&speed=instant");
  await tab.playOut(0);
  await tab.paste("open=games");
  await tab.page.click("#fairness summary");
  const [six, five] = await tab.page.locator(".columns b").last().evaluate((label) => {
    label.style.whiteSpace = "nowrap";
    return ["6", "5"].map((digit) => {
      const range = new Range();
      const at = label.textContent.indexOf(digit);
      range.setStart(label.firstChild, at);
      range.setEnd(label.firstChild, at + 1);
      return range.getBoundingClientRect().left;
    });
  });
  assert.ok(six > five);
});
