// Nothing overlaps, is cut off or is too small to touch, at each size and in each language.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { crowding, squeezing } from "./support/crowding.js";
import { beat, revealRun, rewriteGame } from "./support/games.js";
import { expectDeadRelays } from "./support/relays.js";
import { DESKTOP, LINKED_SCREENS, SCREENS, withVoices } from "./support/site.js";
import { longScenario, scenario } from "./support/suite.js";

const INVITATION = readFileSync(new URL("../fixtures/invitation-1.txt", import.meta.url), "utf8").trim();
const NAMES = "light-name=Maximiliane+Luise&dark-name=عبد+الرحمن+الثاني";

/** Each leaves the table, or a screen, in a state to check. `true` says that the board has given up room for a strip. */
const STATES = {
  "first visit": () => {},
  lesson: (tab) => tab.play("#learn"),
  "lesson's task": (tab) => tab.play("#throw", 5, "#throw", "#throw"),
  "offer of a displaced game": async (tab) => {
    await tab.paste("throws=2&opponent=human");
    await tab.play("#throw");
    await tab.paste("opponent=apprentice&throws=2,3");
  },
  "longest note": async (tab) => {
    await tab.paste(`rules=kendall&light=1,26&dark=2&throws=2,1&${NAMES}`);
    await tab.play("#throw", 26);
    await tab.page.locator("#tip p").waitFor();
  },
  refusal: async (tab) => {
    await tab.paste("rules=kendall&light=9,20&dark=10,11,12&throws=4");
    await tab.play("#throw", 9);
  },
  "longest hint": async (tab) => {
    await tab.paste("light=11,12,18&dark=1,10&throws=3");
    await tab.play("#throw", "#hint");
  },
  coach: async (tab) => {
    await tab.paste("light=20,26&dark=3&throws=1");
    await tab.toggle("#coach");
    await tab.play("#throw", 26);
    await tab.page.locator("#coaching .advice p").last().waitFor();
  },
  "after the coach": (tab) => tab.page.keyboard.press("Escape").then(() => tab.toggle("#coach")),
  "throws taken back": async (tab) => {
    await tab.paste("opponent=human&light=28,29,30&dark=1,2,3&guides=off");
    await tab.page.evaluate(() => ["#throw", "#hand-over"].forEach((button) => document.querySelector(button).click()));
    await tab.settled();
  },
  "last throw": (tab) => tab.paste("opponent=apprentice&light=28&dark=1&throws=3&guides=on").then(() => tab.play("#throw", 28)),
  "step up the Nile": (tab) => beat(tab, "cat"),
  "offer of the next opponent": (tab) => tab.page.keyboard.press("Escape").then(() => tab.page.locator("[data-offer-first]").waitFor()),
  "journey's end": (tab) => beat(tab, "pharaoh"),
  certificate: (tab) => tab.page.dispatchEvent("#certificate", "click"),
  "end of the day's puzzles": (tab) => tab.paste("open=daily&day=2026-01-01").then(() => revealRun(tab)),
  "end of a match": async (tab) => {
    await tab.paste(`light=30&dark=1&throws=1&match=3&${NAMES}`);
    await rewriteGame(tab, "earlier-wins=0,0", "earlier-wins=2,1");
    await tab.play("#throw", 30);
    await tab.page.locator('#match-account[aria-busy="false"]').waitFor();
  },
  "match with a score": async (tab) => {
    await tab.paste(`light=1&dark=30&turn=dark&throws=1&match=3&${NAMES}`);
    await tab.play("#throw", 30);
    await tab.page.dispatchEvent("#rematch", "click");
  },
  "real sticks": async (tab) => {
    await tab.toggle("#real-sticks");
    await tab.page.keyboard.press("3");
    await tab.play(9);
  },
  "face to face": (tab) => tab.toggle("#face-to-face"),
  "chance bar": async (tab) => {
    await tab.toggle("#chance-bar");
    await tab.page.locator("#chance[aria-hidden=false]").waitFor();
    return true;
  },
  menu: (tab) => tab.page.dispatchEvent("#open-menu", "click"),
  settings: (tab) => tab.page.dispatchEvent("[data-open=settings]", "click"),
  "new game": async (tab) => {
    await tab.page.dispatchEvent("#open-menu", "click");
    await tab.page.dispatchEvent("[data-open=new-game]", "click");
    await tab.page.dispatchEvent("#computer", "click");
  },
  ...Object.fromEntries(LINKED_SCREENS.map((screen) => [screen, (tab) => tab.paste(`open=${screen}`).then(() => tab.page.locator("#screen").waitFor())])),
  "own set, unfolded and kept": async (tab) => {
    await tab.paste("open=own-set");
    for (const control of ["#happiness-pass", "#pieces-7", "#more-rules summary"]) await tab.page.dispatchEvent(control, "click");
    await tab.page.fill("#set-name", "Großmutters Holzkästchen");
    await tab.page.dispatchEvent("#keep-set", "click");
    // Further down, the line that names the closest set rightly lies over what scrolls under it.
    await tab.page.$eval("#screen-body", (body) => body.scrollTo(0, 0));
  },
  "own set in New game": (tab) => tab.page.dispatchEvent("#play-set", "click").then(() => tab.page.locator("#set-0").waitFor()),
  "leaving New game": (tab) => tab.page.keyboard.press("Escape").then(() => true),
  "a friend in New game": async (tab) => {
    for (const control of ["#open-menu", "[data-open=new-game]", "#online"]) await tab.page.dispatchEvent(control, "click");
  },
  "invitation to send": (tab) => tab.page.dispatchEvent("#start", "click").then(() => tab.page.locator("#friend .warning").waitFor()),
  "waiting for a friend": (tab) => tab.page.keyboard.press("Escape"),
  "invitation to accept": (tab) => tab.paste(INVITATION).then(() => tab.page.locator("#join").waitFor()),
  "turn that cannot be sent": (tab) => tab.page.dispatchEvent("#join", "click").then(() => tab.page.locator("#invitation").waitFor({ state: "detached" })),
  "reactions and the turn's link": (tab) => tab.page.dispatchEvent("#switch", "click").then(() => tab.page.locator("#resign").waitFor()),
  kiosk: async (tab, language) => {
    await tab.page.goto(`${tab.url}?kiosk#lang=${language}`);
    await tab.ready();
    return true;
  },
};

async function resize(tab, [width, height]) {
  await tab.page.setViewportSize({ width, height });
  await tab.page.evaluate(() => new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve))));
}

/** Sets the browser's own default font size. */
async function setFontSize(tab, pixels) {
  await (await tab.page.context().newCDPSession(tab.page)).send("Page.setFontSizes", { fontSizes: { standard: pixels } });
}

async function faultsAtEachSize(tab, sizes, keepsSquares) {
  const faults = [];
  for (const size of sizes) {
    await resize(tab, size);
    const found = [...(await tab.page.evaluate(crowding, keepsSquares(size) ? 44 : 0)), ...(await tab.page.evaluate(squeezing))];
    faults.push(...found.map((fault) => `${size.join("×")}: ${fault}`));
  }
  await resize(tab, SCREENS[1]);
  return faults;
}

function everythingHasItsPlace(language, sizes, fontSize = 16) {
  return async (tab, server) => {
    // Browsers refuse this port without trying it.
    server.relays = ["ws://127.0.0.1:1"];
    await withVoices(tab);
    await setFontSize(tab, fontSize);
    await tab.visit(`speed=instant&lang=${language}`);
    const faults = [];
    for (const [state, arrange] of Object.entries(STATES)) {
      const hasStrip = (await arrange(tab, language)) === true;
      // Ten squares of 44 need 466 px by 280, with nothing below them and no more than the usual status above.
      const keepsSquares = (size) => fontSize === 16 && Math.max(...size) >= 568 && (!hasStrip || size[1] >= 640);
      faults.push(...(await faultsAtEachSize(tab, sizes, keepsSquares)).map((fault) => `${state}, ${fault}`));
    }
    assert.deepEqual(faults, []);
    expectDeadRelays(tab);
  };
}

const STILL_DESKTOP = { ...DESKTOP, reducedMotion: "reduce" };

scenario("everything has its place on a small phone, in German", everythingHasItsPlace("de", [[360, 640]]), STILL_DESKTOP);

for (const language of ["en", "de", "es", "fr", "ar"]) {
  longScenario(`everything has its place at each size: ${language}`, everythingHasItsPlace(language, SCREENS), STILL_DESKTOP);
}

for (const [run, language, fontSize] of [[scenario, "en", 32], [longScenario, "en", 24], [longScenario, "de", 24], [longScenario, "de", 32], [longScenario, "ar", 32]]) {
  run(`everything has its place in a font of ${fontSize} px: ${language}`, everythingHasItsPlace(language, [[360, 640], [1280, 800]], fontSize), STILL_DESKTOP);
}

scenario("in a low window the menu and New game show all their choices at once", async (tab) => {
  const hidden = () => tab.page.$$eval("dialog[open] :is(button, label, summary)", (controls) => controls.filter((control) => {
    const { x, y, width, height } = control.getBoundingClientRect();
    const isInSight = [y + 2, y + height - 2].every((edge) => control.contains(document.elementFromPoint(x + width / 2, edge)));
    return control.checkVisibility({ visibilityProperty: true }) && !isInSight;
  }).map((control) => control.textContent));
  await (await tab.visit("throws=2")).play("#throw", 9);
  await tab.menu();
  assert.deepEqual(await hidden(), []);
  for (const control of ["[data-open=new-game]", "#human", "#computer"]) {
    await tab.page.dispatchEvent(control, "click");
    assert.deepEqual(await hidden(), [], control);
  }
}, { viewport: { width: 780, height: 280 }, reducedMotion: "reduce" });

scenario("the check sees a dialog that scrolls sideways, has little room to scroll in, or breaks a word", async (tab) => {
  await (await tab.visit()).menu("Play");
  await tab.page.evaluate(() => {
    document.querySelector("#players").style.width = "900px";
    document.querySelector("#new-game").style.height = "200px";
    document.querySelector("#other-rules").style.width = "50px";
  });
  const faults = (await tab.page.evaluate(squeezing)).join("\n");
  for (const fault of [/scrolls sideways/, /only \d+ px/, /“Other” is broken/]) assert.match(faults, fault);
});

scenario("the check sees an overlap, a text that is cut off and a small target", async (tab) => {
  await tab.visit();
  await tab.page.evaluate(() => {
    document.querySelector("#aside").style.top = "200px";
    document.querySelector("#status").style.height = "10px";
    document.querySelector("#open-menu").style.width = "30px";
  });
  const faults = (await tab.page.evaluate(crowding, 44)).join("\n");
  for (const fault of [/learn.* overlaps/, /cut off by status/, /open-menu.* is 30 by 44/]) assert.match(faults, fault);
});

longScenario("a first visit shows the name and its choices at each size, and the menu fits a small phone", async (tab) => {
  await tab.visit();
  for (const size of SCREENS) {
    await resize(tab, size);
    for (const part of ["#title", "#learn", "#switch", "#throw"]) assert.ok((await tab.page.locator(part).boundingBox()).width > 100, `${part} at ${size}`);
  }
  await resize(tab, [360, 640]);
  for (const language of ["en", "de", "es", "fr", "ar"]) {
    await tab.paste(`lang=${language}`);
    await tab.page.locator(`html[lang=${language}]`).waitFor();
    await tab.page.dispatchEvent("#open-menu", "click");
    assert.ok((await tab.page.locator("#menu").boundingBox()).height < 640 - 12, language);
  }
});

longScenario("the status follows the browser's font size", async (tab) => {
  const typeSize = () => tab.page.$eval("#status", (status) => parseFloat(getComputedStyle(status).fontSize));
  await tab.visit();
  const usual = await typeSize();
  await setFontSize(tab, 24);
  await tab.reload();
  assert.ok((await typeSize()) >= 1.2 * usual);
  for (const size of SCREENS) {
    await resize(tab, size);
    assert.deepEqual(await tab.page.evaluate(crowding, 0), [], String(size));
  }
});

scenario("a long refusal and a long note keep the browser's font size, and scroll to their ends", async (tab) => {
  await setFontSize(tab, 32);
  await tab.visit("speed=instant");
  for (const [state, text, place] of [["longest note", "#tip p", "#aside"], ["refusal", "#status span", "#status"]]) {
    await STATES[state](tab);
    await tab.page.locator(`${place}[tabindex="0"]`).press("End");
    assert.ok((await tab.page.$eval(text, (element) => parseFloat(getComputedStyle(element).fontSize))) >= 23, state);
    await tab.page.waitForFunction((selector) => {
      const { scrollTop, clientHeight, scrollHeight } = document.querySelector(selector);
      return scrollTop > 0 && scrollTop + clientHeight >= scrollHeight - 1;
    }, place);
  }
}, { viewport: { width: 360, height: 640 } });
