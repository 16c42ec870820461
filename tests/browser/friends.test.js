// Games between two devices, through real relays on loopback.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { after, test } from "node:test";
import { BY_HAND, due, expectDeadRelays, isDue, linkOf, moves, open, playRounds, playToEnd, says, sitDown, startLine, startRelay, takeTurn, turn } from "./support/relays.js";
import { DIST } from "./support/server.js";
import { DESKTOP, PHONE, REVIEWED, Tab } from "./support/site.js";
import { assertNoViolation, focused, listen, longScenario, scenario } from "./support/suite.js";
import { drive, freePort } from "./support/webdriver.js";

/** One relay of each make, started when it is first needed. scripts/test installs the Python one only for `--all`. */
const shared = {};
const relayOf = (make) => (shared[make] ??= startRelay(make));
after(() => Promise.all(Object.values(shared).map(async (relay) => (await relay).end())));

/** A scenario's body with a second device, and a site that lists a relay of each of these makes. */
function withFriend(makes, body) {
  return async (ada, server, another) => {
    server.relays = (await Promise.all(makes.map(relayOf))).map((relay) => relay.address);
    await body(ada, await another(), { server, another });
  };
}

function socketsOf(tab) {
  const addresses = [];
  tab.page.on("websocket", (socket) => addresses.push(socket.url()));
  return addresses;
}

scenario("a whole game by touch, with reactions, the next game of its match and a resignation", withFriend(["rust"], async (ada, ben, { another }) => {
  const sockets = [ada, ben].map(socketsOf);
  await (await ada.visit("speed=instant")).menu("Play");
  await ada.page.check("#online");
  await ada.page.getByLabel("Short game").check();
  await ada.page.selectOption("#match", "First to 3");
  await ada.page.fill("#own-name", "<i>Ada</i>");
  assert.match(await ada.page.textContent(".relays"), /127\.0\.0\.1.*internet address.*grown-up/);
  await assertNoViolation(ada, "New game");
  assert.deepEqual(sockets[0], []);
  await ada.page.tap("#start");
  const invitation = await linkOf(ada);
  await ada.page.getByRole("img", { name: "QR code" }).waitFor();
  await assertNoViolation(ada, "the invitation");

  await open(await ben.visit("speed=instant"), invitation);
  await ben.page.getByText("<i>Ada</i> invites you").waitFor();
  await assertNoViolation(ben, "the invitation as it arrives");
  await (await ben.reload()).page.locator("#join").waitFor();
  assert.deepEqual(sockets[1], []);
  await ben.page.tap("#join");
  await ada.page.locator("#friend").waitFor({ state: "detached" });
  assert.deepEqual([await ada.page.title(), (await ben.page.title()).slice(0, 7)], ["Your turn · Senet", "Senet ·"]);
  assert.deepEqual((await ben.state()).seats, { light: "remote", dark: "person" });
  for (const tool of ["#hint", "#undo", "#redo", "#chance"]) assert.ok(await ada.page.isHidden(tool), tool);

  const eve = await open(await another(), invitation);
  await eve.page.tap("#join");
  await eve.page.getByText("This invitation has been used").waitFor();
  await (await open(ada, invitation)).page.getByText("your own invitation").waitFor();
  await ada.page.getByRole("button", { name: "Go to the game" }).tap();

  const heard = await listen(ben);
  await turn(ada);
  await says(ada, "Sent. It is waiting");
  await due(ben);
  assert.match((await heard()).join("|"), /<i>Ada<\/i> threw a \d.*<i>Ada<\/i> (moved|swapped)/);
  await ben.page.tap("#open-friend");
  await ben.page.locator("#react-hello").waitFor();
  await assertNoViolation(ben, "the reactions");
  await ben.page.tap("#react-hello");
  await ada.page.locator('#portrait-dark[href="#face-hello"]').waitFor({ state: "attached" });

  await playToEnd(ben, ada);
  assert.equal(await moves(ada), await moves(ben));
  await ben.page.click("#rematch");
  await ada.page.locator("#win", { hasText: "is ready for the next game" }).waitFor();
  await ada.page.click("#rematch");
  await ben.page.waitForFunction(() => window.senet.state().seats.light === "person");
  for (const tab of [ada, ben]) await tab.paste(BY_HAND);
  await playRounds(2, ben, ada);
  assert.equal(Number(await ada.page.textContent("#score-light")) + Number(await ada.page.textContent("#score-dark")), 1);
  for (const button of ["#open-friend", "#resign", "#resign-now"]) await ada.page.locator(button).dispatchEvent("click");
  await ben.page.locator("#win", { hasText: "has resigned" }).waitFor();
  assert.deepEqual([(await ada.state()).winner, (await ben.state()).winner], ["light", "light"]);
  await ben.page.click("[data-open=review]");
  await ben.page.locator("#screen-body:not(:has(progress)) .replay").waitFor();
}), PHONE);

/** Ways to press a square, given by its number, or the throw button. */
const byTouch = (tab, target) => tab.tap(target === "throw" ? "#throw" : target);
async function byKeyboard(tab, target) {
  for (let presses = 0; (await focused(tab)) !== target; presses++) {
    assert.ok(presses < 40, `Tab does not reach ${target}`);
    await tab.page.keyboard.press("Tab");
  }
  await tab.page.keyboard.press("Enter");
}

/** Plays to the end, with one reload. In the Water it rescues and throws by turns, and it returns how often it chose. */
async function playByHand(tab, press) {
  let choices = 0;
  for (let step = 0; ; step++) {
    if (step === 40) await tab.reload();
    await due(tab);
    const { phase, moves: legal, throw: count, rules } = await tab.state();
    if (phase === "over") return choices;
    // Until it has had both choices, a piece waits on 26 for the 1 that takes it into the Water.
    const isWanted = ({ from }) => rules !== "kendall1978" || choices > 1 || from < 26 || (from === 26 && count === 1);
    let target = (legal.findLast(isWanted) ?? legal.at(-1))?.from ?? "throw";
    if (phase === "throw" && legal.length && choices++ % 2) target = "throw";
    const before = await tab.record();
    await press(tab, target);
    await tab.page.waitForFunction((record) => window.senet.record() !== record, before, { polling: 10 });
  }
}

for (const [rules, first] of [["classic", "light"], ["kendall", "light"], ["jequier", "dark"], ["kendall1978", "dark"]]) {
  longScenario(`a whole game by touch against the keyboard, reloaded and reviewed: ${rules}`, withFriend(["rust"], async (ada, _, { another }) => {
    const ben = await another(DESKTOP);
    await sitDown(ada, ben, rules);
    assert.deepEqual([(await ada.state()).seats[first], (await ben.state()).seats[first], (await ben.state()).rules], ["person", "remote", rules]);
    const choices = await Promise.all([playByHand(ada, byTouch), playByHand(ben, byKeyboard)]);
    assert.equal(choices[0] + choices[1] > 0, rules === "kendall1978");
    assert.equal(await moves(ada), await moves(ben));
    for (const tab of [ada, ben]) {
      await tab.page.click("#win [data-open=review]");
      await tab.page.locator(REVIEWED).waitFor({ timeout: 120_000 });
    }
  }), PHONE, 480_000);
}

const noFirefox = process.env.SENET_LEFT_OUT?.split("\n").find((line) => /firefox/i.test(line));
if (noFirefox) test("a whole game between Chromium and Firefox", { skip: noFirefox });
else longScenario("a whole game between Chromium and Firefox", withFriend(["python"], async (ada) => {
  const firefox = await drive("firefox");
  try {
    const link = await (await ada.visit(BY_HAND)).page.evaluate(() => window.senet.invite({ rules: "classic&pieces=3" }));
    await firefox.visit(`${link}&${BY_HAND}`);
    await firefox.until(() => document.querySelector("#join")?.offsetHeight);
    await firefox.click("#join");
    while ((await turn(ada)).phase !== "over") {
      await firefox.until(isDue);
      await firefox.run(takeTurn);
    }
    await firefox.until(() => window.senet.state().phase === "over");
    assert.equal((await firefox.run(() => window.senet.record())).split("Moves:")[1], await moves(ada));
  } finally {
    await firefox.close();
  }
}));

longScenario("a reload in the middle of a turn loses nothing, and throws nothing again", withFriend(["rust"], async (ada, ben) => {
  await sitDown(ada, ben);
  for (const tab of [ada, ben, ada, ben, ada, ben]) {
    await due(tab);
    await tab.play("#throw");
    const before = await moves(tab);
    assert.equal(await moves(await tab.reload()), before);
    await tab.page.evaluate(takeTurn);
    await tab.reload();
  }
  await due(ada);
  assert.equal(await moves(ada), await moves(ben));
}));

longScenario("the two are never online together", withFriend(["rust", "python"], async (ada, ben) => {
  const link = await (await ada.visit(BY_HAND)).page.evaluate(() => window.senet.invite());
  await ada.page.goto("about:blank");
  await (await open(ben, `${link}&${BY_HAND}`)).page.click("#join");
  let played;
  for (const [leaving, coming] of [[ben, ada], [ada, ben], [ben, ada], [ada, ben], [ben, ada]]) {
    await says(leaving, "Sent. It is waiting");
    played = await moves(leaving);
    await leaving.page.goto("about:blank");
    await due(await coming.visit());
    assert.equal(await moves(coming), played);
    await turn(coming);
  }
  assert.ok(played.match(/[LD]\d/g).length >= 4);
}));

longScenario("the game goes on while one of two relays is down, wiped, rate-limiting or silent", withFriend([], async (ada, ben, { server }) => {
  const [shaky, steady] = await Promise.all([startRelay(), startRelay()]);
  const line = await startLine(shaky);
  try {
    server.relays = [line.address, steady.address];
    await sitDown(ada, ben, "classic");
    const troubles = [() => shaky.stop(), () => shaky.wipe(), () => shaky.stop().then(() => shaky.start(1)), () => (line.isSilent = true)];
    for (const trouble of troubles) {
      await trouble();
      await playRounds(3, ada, ben);
      await says(ben, "Sent. It is waiting");
    }
    await steady.stop();
    await turn(ada);
    await says(ada, "Not sent");
    // The wiped relay is now the only one, and has to be given the turn.
    await shaky.wipe();
    line.isSilent = false;
    for (const tab of [ada, ben]) await tab.page.evaluate(() => dispatchEvent(new Event("online")));
    await due(ben, 90_000);
    assert.equal(await moves(ada), await moves(ben));
    expectDeadRelays(ada, ben);
  } finally {
    line.end();
    await Promise.all([shaky.end(), steady.end()]);
  }
}));

longScenario("a relay that limits the rate delays a turn, and the table says that it waits", withFriend([], async (ada, ben, { server }) => {
  const relay = await startRelay();
  try {
    await relay.stop().then(() => relay.start(20));
    server.relays = [relay.address];
    await sitDown(ada, ben, "classic");
    await ada.page.evaluate(() => new MutationObserver(() => (window.said ??= new Set()).add(document.querySelector("#tag").textContent))
      .observe(document.querySelector("#tag"), { childList: true }));
    await playRounds(24, ada, ben);
    assert.equal(await moves(ada), await moves(ben));
    assert.deepEqual((await ada.page.evaluate(() => [...window.said])).sort(), ["", "Sending…", "Sent. It is waiting for Ben."]);
  } finally {
    await relay.end();
  }
}));

longScenario("a wrong clock is named", withFriend(["python"], async (ada, ben) => {
  await sitDown(ada, ben);
  await due(ada);
  await ada.page.evaluate(() => {
    window.trueNow = Date.now;
    Date.now = () => window.trueNow() + 86_400_000;
  });
  await turn(ada);
  await says(ada, "clock is wrong");
  await ada.page.evaluate(() => (Date.now = window.trueNow));
  await due(ben);
}));

longScenario("a whole game by links alone, in which an old link changes nothing", withFriend([], async (ada, ben) => {
  await sitDown(ada, ben);
  const links = [];
  for (let [from, to] = [ben, ada]; (await to.state()).phase !== "over"; [from, to] = [to, from]) {
    await from.page.getByRole("button", { name: "Send your turn" }).last().dispatchEvent("click");
    links.push(await linkOf(from));
    await from.page.keyboard.press("Escape");
    await open(to, links.at(-1));
    if ((await turn(to)).phase === "over" && (await from.state()).phase === "over") break;
  }
  const played = await moves(ada);
  assert.equal(await moves(ben), played);
  for (const link of [links[0], links[2], links.at(-1)]) {
    await open(ada, link);
    await ada.page.locator("#turn").waitFor({ state: "detached" });
    assert.equal(await moves(ada), played);
  }
}));

longScenario("of two moves made at once in two tabs the friend gets one, and both tabs come to that", withFriend(["rust"], async (ada, ben) => {
  await sitDown(ada, ben, "classic");
  const second = await new Tab(await ada.page.context().newPage(), ada.url).visit();
  for (let races = 0; races < 5;) {
    await Promise.all([due(ada), due(second)]);
    const state = await ada.play("#throw");
    await second.page.waitForFunction((record) => window.senet.record() === record && !window.senet.state().busy, await ada.record());
    if (state.moves.length > 1 && [2, 3].includes(state.throw)) {
      const at = Date.now() + 100;
      const click = ([from, time]) => {
        while (Date.now() < time);
        document.querySelector(`[data-square="${from}"]`).click();
      };
      await Promise.all([ada.page.evaluate(click, [state.moves[0].from, at]), second.page.evaluate(click, [state.moves[1].from, at])]);
      await due(ben);
      const received = (await moves(ben)).replace(/\nEnd\n$/, "");
      await turn(ben);
      for (const tab of [ada, second]) await tab.page.waitForFunction((played) => window.senet.record().endsWith(played), await moves(ben));
      assert.ok((await moves(ada)).startsWith(received));
      races++;
    } else {
      await ada.page.evaluate(takeTurn);
      await turn(ben);
    }
  }
  assert.deepEqual(second.problems, []);
}));

scenario("it is hidden by online=off, in a frame and in a kiosk, and no link adds a relay", withFriend(["rust"], async (ada, ben, { server }) => {
  const unlisted = `ws://127.0.0.1:${await freePort()}`;
  const sockets = socketsOf(ben);
  const link = await (await ada.visit()).page.evaluate(() => window.senet.invite());
  for (const place of ["?embed#rules=classic", "?kiosk#rules=classic", "#online=off"]) {
    await (await open(ben, ben.url + place)).menu("Play");
    await ben.page.locator("#start").waitFor();
    assert.equal(await ben.page.locator("#online").count(), 0, place);
    await assert.rejects(ben.page.evaluate(() => window.senet.invite()), /turned off/);
    await ben.paste(link.split("#")[1]);
    await ben.page.getByText("turned off here").waitFor();
  }
  await (await open(ben, `${link}&online=on&relay=${unlisted}&relays=${unlisted}`)).page.click("#join");
  await due(ada);
  assert.deepEqual(sockets, [`${server.relays[0]}/`]);
  for (const options of [3, { rules: "chess" }, { name: {} }]) await assert.rejects(ada.page.evaluate((it) => window.senet.invite(it), options), /invite takes|rules|name must/);
}));

longScenario("a change of the site's relays is put to the player before any is contacted", withFriend(["rust"], async (ada, ben, { server }) => {
  await sitDown(ada, ben);
  await turn(ada);
  await due(ben);
  const python = await relayOf("python");
  server.relays = [python.address];
  const sockets = socketsOf(ada);
  await says(await ada.reload(), "Not connected");
  await ada.page.click("#switch");
  await ada.page.getByText(`127.0.0.1:${python.port}`).waitFor();
  assert.deepEqual(sockets, []);
  await ada.page.locator("#friend").getByRole("button", { name: "Connect", exact: true }).click();
  await says(ada, "Sent. It is waiting");
}));

scenario("the online program is at most 85 KB, and comes only when wanted", withFriend(["rust"], async (ada, _, { server }) => {
  await (await ada.visit()).menu("Play");
  await ada.page.check("#online");
  const fetched = () => server.sent.filter(({ name }) => name.includes("online"));
  assert.deepEqual(fetched(), []);
  await ada.page.evaluate(() => window.senet.invite());
  const bytes = fetched().reduce((sum, file) => sum + file.bytes, 0);
  assert.ok(fetched().length === 2 && bytes <= 85_000, `${bytes} bytes`);
}));

test("the policy allows exactly the listed relays", () => {
  const page = readFileSync(`${DIST}/index.html`, "utf8");
  const list = process.env.SENET_RELAYS ?? readFileSync(new URL("../../www/relays.txt", import.meta.url), "utf8").replace(/#.*/g, "");
  assert.deepEqual(page.match(/connect-src ([^;]*)/)[1].split(" "), ["'self'", ...(list.match(/[^\s,]+/g) ?? [])]);
});
