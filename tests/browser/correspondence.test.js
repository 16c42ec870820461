// Games over days: several at once, in more than one browser, through bad relays on loopback.
import assert from "node:assert/strict";
import { forgets, refuses, startMockRelay } from "./support/mock-relay.js";
import { BY_HAND, due, linkOf, moves, open, playRounds, says, sitDown, startLine, startRelay, turn } from "./support/relays.js";
import { OFFLINE, PHONE } from "./support/site.js";
import { assertNoViolation, longScenario, scenario } from "./support/suite.js";
import { eventually, freePort } from "./support/webdriver.js";

/** A scenario's body with a real relay, and a list to which it adds whatever else is to be ended. */
function withRelay(body) {
  return async (tab, server, another) => {
    const relay = await startRelay();
    const running = [relay];
    server.relays = [relay.address];
    try {
      await body(tab, { server, another, relay, running });
    } finally {
      await Promise.all(running.map((each) => each.end()));
    }
  };
}

const press = (tab, name) => tab.page.getByRole("button", { name }).click();

async function openWaitingGame(tab, sentence) {
  await tab.page.locator("#menu-dot").waitFor({ timeout: 45_000 });
  await tab.menu("My games");
  await press(tab, sentence);
}

scenario("three people, two games, another browser, a resignation and a rematch, with a slow relay and one that refuses", withRelay(async (ada, { server, another, relay, running }) => {
  const [slow, refusing] = await Promise.all([startLine(relay, 250), startMockRelay(refuses("blocked: members only"))]);
  running.push(slow, refusing);
  server.relays = [refusing.address, slow.address];
  const chat = await another();
  const invitation = await sitDown(ada, chat);
  await says(chat, "Sent. It is waiting for Ada.");
  await press(chat, "Your private link");
  await press(chat, "Show my link");
  const privateLink = await linkOf(chat);
  await assertNoViolation(chat, "the private link");
  await chat.page.keyboard.press("Escape");
  await playRounds(2, ada, chat);
  await turn(ada);
  await says(ada, "Sent. It is waiting for Ben.");
  await chat.page.goto("about:blank");

  const eve = await (await another()).visit(BY_HAND);
  await open(eve, await ada.page.evaluate(() => window.senet.invite({ rules: "classic&pieces=3", name: "Ada" })));
  await eve.page.fill("#own-name", "Eve");
  await eve.page.click("#join");
  await turn(ada);
  await says(ada, "Sent. It is waiting for Eve.");
  assert.ok(await ada.page.isHidden("#menu-dot"));

  const ben = await open(await (await another()).visit(BY_HAND), invitation);
  await ben.page.click("#join");
  await ben.page.getByText("choose Your private link").waitFor();
  await open(ben, privateLink);
  await ben.page.getByText("Continue your game with Ada").waitFor();
  await assertNoViolation(ben, "the private link as it arrives");
  await press(ben, "Continue");
  await turn(ben);
  await openWaitingGame(ada, "It is your turn against Ben.");
  assert.equal(await ada.page.title(), "Your turn · Senet");
  await playRounds(2, ada, ben);
  assert.equal(await moves(ada), await moves(ben));

  await eve.page.click("#open-friend");
  for (const name of ["Resign", "Yes, resign"]) await press(eve, name);
  // Rematch comes up under the finger, where a quick tap counts as the second of a double tap.
  await eve.page.waitForTimeout(600);
  await press(eve, "Rematch");
  await eve.page.locator("#win", { hasText: "You have asked Ada" }).waitFor();
  await ada.page.locator("#menu-dot").waitFor();
  await ada.menu("My games");
  await ada.page.getByText("Eve would like a rematch.").waitFor();
  await assertNoViolation(ada, "My games with games that wait");
  await press(ada, "Eve would like a rematch.");
  await ada.page.click("#rematch");
  await eve.page.waitForFunction(() => window.senet.state().seats.light === "person");
  await turn(eve);
  await due(ada);
  assert.equal(await moves(ada), await moves(eve));

  await (await chat.visit()).page.waitForFunction((played) => window.senet.record().endsWith(played), await moves(ben));
  const offered = refusing.heard.filter(([type]) => type === "EVENT").length;
  assert.ok(offered > 0 && offered <= 6, `the relay that refuses was offered ${offered} turns in five visits`);
}), PHONE);

scenario("an invitation is in the address while its screen is open, and Back or Not now takes it off", withRelay(async (ada, { another }) => {
  const invitation = await (await ada.visit()).page.evaluate(() => window.senet.invite());
  const ben = await another();
  for (const leave of [() => ben.page.goBack(), () => press(ben, "Not now"), () => ben.page.click("#join")]) {
    await (await open(ben, invitation)).page.locator("#join").waitFor();
    assert.equal(new URL(ben.page.url()).hash, new URL(invitation).hash);
    await leave();
    await ben.page.locator("#invitation").waitFor({ state: "detached" });
    assert.equal(new URL(ben.page.url()).hash, "");
  }
}));

longScenario("a reload brings back an invitation whose download was given up", withRelay(async (ada, { server, another }) => {
  await (await ada.visit()).menu();
  const invitation = await ada.page.evaluate(() => window.senet.invite());
  server.intercept = (name, response) => name.includes("screens_bg") && Boolean(response.destroy());
  const ben = await open(await another(), invitation);
  await press(ben, "Go on without it");
  server.intercept = () => false;
  await (await ben.reload()).page.locator("#join").waitFor();
  ben.problems = [];
}));

longScenario("the player's check says which relays work", withRelay(async (ada, { server, relay, running }) => {
  const mocks = await Promise.all([refuses("pow: 28 bits"), forgets].map(startMockRelay));
  running.push(await startRelay("python"), ...mocks);
  server.relays = [...running.map((each) => each.address), `ws://127.0.0.1:${await freePort()}`];
  await (await ada.visit()).menu("Play");
  await ada.page.check("#online");
  await press(ada, "Check the connection");
  await ada.page.locator(".relay-check ul:has(li):not(:has-text('Trying'))").waitFor();
  assert.deepEqual(await ada.page.locator(".relay-check b").allTextContents(), ["Works", "Works", "Does not keep moves", "Does not keep moves", "No answer"]);
  assert.match(await ada.page.textContent(".relay-check li"), new RegExp(`:${relay.port} `));
  await assertNoViolation(ada, "the check");
  ada.problems = ada.problems.filter((problem) => !problem.startsWith("WebSocket connection to"));
}));

longScenario("a tab out of sight sets the badge, and has the service worker notify once asked", withRelay(async (ada, { another }) => {
  await ada.page.addInitScript(() => {
    navigator.setAppBadge = async (count) => void (window.badge = count);
    // Headless Chromium shows no notifications, and refuses them all.
    Object.defineProperty(Notification, "permission", { get: () => window.permission });
    Notification.requestPermission = async () => (window.permission = "granted");
  });
  const ben = await another();
  await sitDown(ada, ben);
  await ada.kept();
  const [worker] = ada.page.context().serviceWorkers();
  await worker.evaluate(() => {
    self.registration.showNotification = async (sentence) => void (self.shown = sentence);
    Object.defineProperty(self.WindowClient.prototype, "visibilityState", { value: "hidden" });
  });
  await turn(ada);
  assert.equal(await ada.page.evaluate(() => window.permission), undefined);
  await ada.page.click("#open-friend");
  await ada.page.click("#notify");
  await ada.page.locator("#notify:checked").waitFor();
  await ada.page.evaluate(() => {
    Object.defineProperty(document, "hidden", { value: true });
    document.dispatchEvent(new Event("visibilitychange", { bubbles: true }));
  });
  await turn(ben);
  await eventually(() => worker.evaluate(() => self.shown === "It is your turn against Ben."), "the notification");
  assert.equal(await ada.page.evaluate(() => window.badge), 1);
}), OFFLINE);
