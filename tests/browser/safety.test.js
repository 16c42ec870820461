// What a link, a record, a script or an old browser cannot do to the game.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { DESKTOP, OFFLINE, REVIEWED, LINKED_SCREENS, WHOLE_GAME } from "./support/site.js";
import { assertNoViolation, longScenario, scenario } from "./support/suite.js";

async function visitEveryScreen(tab, atEach) {
  for (const screen of LINKED_SCREENS) {
    await tab.paste(`open=${screen}`);
    await tab.page.locator(screen === "review" ? REVIEWED : "#screen-body > *").waitFor();
    await atEach(screen);
    await tab.page.keyboard.press("Escape");
  }
}

scenario("no request leaves the site: not the page's, the engine's or the service worker's", async (tab) => {
  const asked = [];
  tab.page.context().on("request", (request) => asked.push(request.url()));
  await (await tab.visit("lang=de")).kept();
  await tab.page.evaluate((record) => window.senet.load(record), WHOLE_GAME);
  await visitEveryScreen(tab, () => {});
  assert.ok(["classic.bin", "screens.js"].every((file) => asked.some((address) => address.endsWith(file))));
  assert.deepEqual(asked.filter((address) => !address.startsWith(tab.url)), []);
  assert.deepEqual(await tab.page.context().cookies(), []);
}, OFFLINE);

scenario("the policy refuses scripts and styles in markup, eval, and any other origin", async (tab, server) => {
  await tab.visit();
  // The same server under another name is another origin.
  const elsewhere = `${tab.url.replace("127.0.0.1", "localhost")}preview.jpg`;
  await tab.page.evaluate((address) => {
    window.refused = new Set();
    addEventListener("securitypolicyviolation", (event) => window.refused.add(`${event.effectiveDirective} ${event.blockedURI.split(":")[0]}`));
    document.body.append(document.createRange().createContextualFragment(`<script>window.ran = 1</script>
      <script src="${address}"></script><style>p { color: red }</style><p style="color: red" onclick="window.ran = 1"></p>
      <img src="${address}"><iframe src="${address}"></iframe><base href="${address}">`));
    document.querySelector("[onclick]").click();
    setTimeout("window.ran = 1");
    fetch(address).catch(() => {});
  }, elsewhere);
  await tab.page.waitForFunction(() => window.refused.size === 10);
  assert.deepEqual(await tab.page.evaluate(() => [window.ran, ...[...window.refused].sort()]), [
    undefined, "base-uri http", "connect-src http", "frame-src http", "img-src http", "script-src eval", "script-src-attr inline",
    "script-src-elem http", "script-src-elem inline", "style-src-attr inline", "style-src-elem inline",
  ]);
  assert.ok(server.sent.every(({ name }) => name !== "preview.jpg"));
  // Playwright tells of a request even if the policy stops it.
  tab.expectProblems(/Content Security Policy/, /^request for http:\/\/localhost:.*preview\.jpg$/);
});

scenario("names that hold markup stay text on the table, in the screens, on paper and in files", async (tab) => {
  const names = ["<em>a</em>&lt;", "'\"><q id=x>"];
  const assertText = async (where) => assert.equal(await tab.page.locator("em, q").count(), 0, where);
  const assertNamed = async (selector) => {
    const text = await tab.page.textContent(selector);
    assert.ok(names.some((name) => text.includes(name)), `${selector}: ${text}`);
    await assertText(selector);
  };
  await tab.visit(`${new URLSearchParams({ "light-name": names[0], "dark-name": names[1] })}&opponent=human&light=20,24&dark=21,25&speed=instant`);
  await assertNamed("#status");
  await tab.playOut();
  await assertNamed("#win");
  await tab.page.keyboard.press("Escape");
  await tab.menu("This game");
  await assertNamed("#screen");

  const record = await tab.record();
  await visitEveryScreen(tab, async (screen) => {
    await tab.page.emulateMedia({ media: "print" });
    await assertText(screen);
    await tab.page.emulateMedia({ media: "screen" });
    if (["games", "review"].includes(screen)) await assertNamed("#screen");
    if (!["games", "share"].includes(screen)) return;
    if (screen === "share") await tab.page.click("#other-ways summary");
    const [file] = await Promise.all([tab.page.waitForEvent("download"), tab.page.getByRole("button", { name: /Export all|Save as a file/ }).click()]);
    assert.match(file.suggestedFilename(), /^senet-\w+\.txt$/);
    assert.ok(readFileSync(await file.path(), "utf8").includes(names[0]));
  });
  await tab.page.evaluate((text) => window.senet.load(text), record);
  await assertNamed("#name-dark");
  await tab.paste("rules=<em>a</em>b");
  assert.match(await tab.status(), /cannot be “<em>a<\/em>b”/);
  await assertText("a bad link");
});

longScenario("window.senet answers or throws an Error for any argument, and the game is untouched", async (tab) => {
  await tab.visit("throws=2&speed=instant");
  const { calls, faults } = await tab.page.evaluate(async () => {
    const hostile = () => { throw "hostile"; };
    const revoked = Proxy.revocable([], {});
    revoked.revoke();
    const values = [
      undefined, null, true, -1, 0.5, NaN, Infinity, 2 ** 53, 3n, Symbol(), "", "\ud800", "x".repeat(2 ** 28), "classic&".repeat(1e5),
      [], [[1]], [1, 1], Array(2 ** 32 - 1), new Uint8Array(3), {}, Object.create(null), hostile, window, document.all, revoked.proxy,
      new Proxy([1], { get: hostile }), new Proxy([1], { get: () => 3n }), Object.defineProperty([1], 0, { get: hostile }),
      { toString: hostile, valueOf: hostile }, { get light() { return window.senet.state().position.light; } },
    ];
    const good = { light: [1], dark: [2], turn: "light" };
    const lists = values.flatMap((value) => [
      [value], [value, good, 1], ["classic", value, 1], ["classic", good, value],
      ...Object.keys(good).map((key) => ["classic", { ...good, [key]: value }, 1]),
    ]);
    const found = { calls: 0, faults: [] };
    for (const name of Object.keys(window.senet)) {
      for (const [index, list] of lists.entries()) {
        found.calls++;
        const state = JSON.stringify(window.senet.state());
        try {
          await window.senet[name](...list);
          if (name !== "invite" && JSON.stringify(window.senet.state()) !== state) found.faults.push(`${name}, list ${index}: the game changed`);
        } catch (error) {
          if (JSON.stringify(window.senet.state()) !== state) found.faults.push(`${name}, list ${index}: refused, but the game changed`);
          if (error?.constructor !== Error || !error.message) found.faults.push(`${name}, list ${index}: ${String(error)}`);
        }
      }
    }
    return found;
  });
  assert.deepEqual([calls, faults], [1470, []]);
  await tab.page.goto("about:blank");
  await tab.visit("opponent=human&throws=2&speed=instant");
  assert.equal((await tab.play("#throw", 9)).position.turn, "dark");
});

scenario("a refusal that nobody catches is no crash", async (tab) => {
  await tab.visit("throws=2&speed=instant");
  await tab.page.evaluate(() => {
    document.addEventListener("refuse", () => window.senet.load("junk"));
    document.dispatchEvent(new Event("refuse"));
  });
  assert.equal((await tab.play("#throw", 9)).position.turn, "dark");
  tab.expectProblems(/record/);
});

scenario("a link past the limit is refused", async (tab) => {
  await tab.visit(`rules=kendall&${"a=%20&".repeat(300_000)}`);
  assert.match(await tab.status(), /over 256 KB/);
  assert.equal((await tab.state()).rules, "classic");
});

/** Each `crash` runs in the page, and breaks the next painting. */
const CRASHES = {
  "a panic": {
    // Asking for a new painter in the middle of a painting is a true panic.
    crash: () => (CanvasRenderingContext2D.prototype.fill = () => document.querySelector("#canvas").dispatchEvent(new Event("contextrestored"))),
    // WebAssembly ends a panic with the instruction `unreachable`.
    errors: [/panicked at/, /^unreachable$/],
  },
  "an exception from the browser": {
    crash: () => (CanvasRenderingContext2D.prototype.fill = () => { throw new RangeError("broken"); }),
    errors: [/broken/],
  },
};

for (const [name, { crash, errors }] of Object.entries(CRASHES)) {
  scenario(`after ${name} the player is told, and gets the game back`, async (tab) => {
    await tab.visit("throws=2,3&speed=instant&lang=de");
    await tab.play("#throw", 9);
    // The next painting must be the throw's.
    await tab.page.hover("#throw");
    await tab.picture();
    await tab.page.evaluate(crash);
    await tab.click("#throw");
    await tab.page.getByRole("alertdialog", { name: "Etwas ist schiefgegangen" }).waitFor();
    await assertNoViolation(tab, "crash");
    await Promise.all([tab.page.waitForEvent("load"), tab.page.getByRole("button", { name: "Zurück zu meiner Partie" }).click()]);
    const state = await (await tab.ready()).state();
    assert.deepEqual([state.position.light, state.throw], [[1, 3, 5, 7, 11], 3]);
    tab.expectProblems(...errors);
  });
}

scenario("a game that crashes each time that it opens can be left, and is kept", async (tab) => {
  await tab.visit("light-name=Crash&throws=2&speed=instant");
  await tab.play("#throw");
  await tab.page.addInitScript(() => {
    const { replaceChildren } = Element.prototype;
    Element.prototype.replaceChildren = function (child) {
      if (this.id === "status" && child.textContent.includes("Crash")) throw new Error("broken");
      replaceChildren.call(this, child);
    };
  });
  await tab.page.reload();
  await tab.page.getByRole("alertdialog").getByRole("button", { name: "New game" }).click();
  await (await tab.ready()).menu("My games");
  await tab.page.getByText("Crash").waitFor();
  tab.expectProblems(/broken/);
});

const visibleText = (tab) => tab.page.locator("body").innerText();

scenario("with no JavaScript there is a plain message", async (tab) => {
  await tab.page.goto(tab.url);
  assert.equal(await visibleText(tab), "Senet needs JavaScript to be turned on.");
}, { ...DESKTOP, javaScriptEnabled: false });

for (const lack of ["WebAssembly", "HTMLDialogElement"]) {
  scenario(`with no ${lack} there is a plain message`, async (tab) => {
    await tab.page.addInitScript((name) => delete window[name], lack);
    await tab.page.goto(tab.url);
    assert.match(await visibleText(tab), /^Senet needs a newer browser, with WebAssembly .* or later\.$/);
  });
}
