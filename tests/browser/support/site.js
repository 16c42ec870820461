// A browser and the served site, and the page as a player uses it.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { chromium } from "playwright-core";
import { serve } from "./server.js";

export const DESKTOP = { viewport: { width: 1280, height: 800 } };
export const PHONE = { viewport: { width: 360, height: 640 }, deviceScaleFactor: 2, hasTouch: true, isMobile: true };
export const LINKED_SCREENS = ["games", "review", "share", "set-up", "puzzles", "print", "thrower", "class", "experiment", "plan", "about", "strategy", "progress", "own-set", "daily"];
/** Matches once a review has been worked out. */
export const REVIEWED = "#screen-body:not(:has(progress)) .replay";
export const WHOLE_GAME = readFileSync(new URL("../../fixtures/whole-game.txt", import.meta.url), "utf8");
export const OFFLINE = { serviceWorkers: "allow" };
export const SCREENS = [[1920, 1080], [1280, 800], [1366, 650], [820, 1180], [390, 844], [360, 640], [320, 568], [844, 390], [780, 280], [480, 260]];

export async function launch() {
  const server = await serve();
  const browser = await chromium.launch({ executablePath: process.env.SENET_CHROMIUM, args: ["--disable-quic", "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1, EXCLUDE school.localhost, EXCLUDE localhost"] });
  return {
    server,
    /** A page in a browser profile of its own, not yet at the site. Without OFFLINE, every request reaches the network. */
    async tab(options = DESKTOP) {
      const context = await browser.newContext(options);
      if (options.serviceWorkers !== "allow") await context.addInitScript(() => delete Navigator.prototype.serviceWorker);
      return new Tab(await context.newPage(), server.url);
    },
    async close() {
      await browser.close();
      server.close();
    },
  };
}

/** Runs in the page. */
function middleOf(selector) {
  const box = document.querySelector(selector)?.getBoundingClientRect();
  return box?.width ? [box.x + box.width / 2, box.y + box.height / 2] : undefined;
}

export class Tab {
  constructor(page, url) {
    this.page = page;
    this.url = url;
    this.problems = [];
    page.setDefaultTimeout(15000);
    page.on("pageerror", (error) => this.problems.push(error.message));
    page.on("console", (line) => line.type() === "error" && this.problems.push(line.text()));
    page.on("response", (answer) => answer.status() >= 400 && this.problems.push(`${answer.status()} ${answer.url()}`));
    page.on("request", (asked) => asked.url().startsWith(url) || this.problems.push(`request for ${asked.url()}`));
  }

  /** Takes the errors that a step was meant to cause off the list. Each pattern must match one, and no other may be there. */
  expectProblems(...patterns) {
    const problems = this.problems.splice(0);
    for (const pattern of patterns) assert.ok(problems.some((problem) => pattern.test(problem)), `no ${pattern} among ${JSON.stringify(problems)}`);
    assert.deepEqual(problems.filter((problem) => !patterns.some((pattern) => pattern.test(problem))), []);
  }

  async visit(link = "") {
    await this.page.goto(link ? `${this.url}#${link}` : this.url);
    return this.ready();
  }

  async reload() {
    await this.page.reload();
    return this.ready();
  }

  async ready() {
    await this.page.waitForFunction(() => window.senet, null, { polling: 10 });
    return this;
  }

  /** Waits until the page has been told that it can do without the network. */
  async kept() {
    await this.page.waitForFunction(() => "offline" in document.documentElement.dataset, null, { polling: 50, timeout: 60_000 });
    return this;
  }

  /** Pastes a link into the open page. */
  paste(link) {
    return this.page.evaluate((fragment) => new Promise((resolve) => {
      addEventListener("hashchange", () => resolve(), { once: true });
      location.hash = fragment;
    }), link);
  }

  state() {
    return this.page.evaluate(() => window.senet.state());
  }

  record() {
    return this.page.evaluate(() => window.senet.record());
  }

  /** The state, once nothing is moving. */
  async settled() {
    // Playwright's waiting costs more than a move does, and at instant speed there is seldom anything to wait for.
    const state = await this.state();
    if (!state.busy) return state;
    await this.page.waitForFunction(() => !window.senet.state().busy, null, { polling: 10 });
    return this.state();
  }

  /** Plays the person's side to the end, taking the move at this index each time. */
  playOut(index = -1) {
    return this.page.evaluate(async (choice) => {
      for (;;) {
        const state = window.senet.state();
        if (!state.busy && state.phase === "over") return state;
        if (!state.busy) document.querySelector(state.phase === "throw" ? "#throw" : `[data-square="${state.moves.at(choice).from}"]`).click();
        // Observers see each step, but only the computer's answer is worth a timer.
        await new Promise((resolve) => (state.busy ? setTimeout(resolve) : resolve()));
      }
    }, index);
  }

  /** Stops the page's clock, so that an animation cannot end, until the function returned is called. */
  async freeze() {
    await this.page.evaluate(() => {
      const stopped = performance.now();
      performance.now = () => stopped;
    });
    return () => this.page.evaluate(() => delete performance.now);
  }

  async status() {
    return (await this.page.textContent("[role=status]")).replaceAll("\u00a0", " ");
  }

  square(number) {
    return this.page.locator(`[data-square="${number}"]`);
  }

  /** The middle of a square, or of the first element that a CSS selector matches, once that is shown. */
  async centre(target) {
    const selector = typeof target === "number" ? `[data-square="${target}"]` : target;
    return (await this.page.evaluate(middleOf, selector)) ?? (await this.page.waitForFunction(middleOf, selector)).jsonValue();
  }

  /** Clicks where a square or an element is, whatever state it is in. */
  async click(target, options) {
    await this.page.mouse.click(...(await this.centre(target)), options);
  }

  async tap(target) {
    await this.page.touchscreen.tap(...(await this.centre(target)));
  }

  /** Clicks each target in turn, waiting for the table after each. */
  async play(...targets) {
    for (const target of targets) {
      await this.click(target);
      await this.settled();
    }
    return this.state();
  }

  /** Opens the menu, one of its entries, and one of that entry's tabs. */
  async menu(entry, tab) {
    await this.page.getByRole("button", { name: "Menu" }).click();
    await this.page.locator("#menu").waitFor();
    if (entry) await this.page.locator("#menu").getByRole("button", { name: new RegExp(`^${entry}`) }).click();
    if (tab) await this.page.locator("#screen nav").getByRole("button", { name: tab }).click();
  }

  async settings() {
    await this.page.click("#open-menu");
    await this.page.click("[data-open=settings]");
  }

  /** Turns a setting on or off, and goes back to the table. */
  async toggle(checkbox) {
    await this.page.dispatchEvent("#open-menu", "click");
    await this.page.dispatchEvent("[data-open=settings]", "click");
    await this.page.dispatchEvent(checkbox, "click");
    await this.page.dispatchEvent("#settings [data-close]", "click");
  }

  /** The canvas as it is now, after any frame that is due. */
  picture() {
    return this.page.evaluate(() => new Promise((resolve) => {
      requestAnimationFrame(() => resolve(document.querySelector("#canvas").toDataURL()));
    }));
  }

  storage() {
    return this.page.evaluate(() => ({ ...localStorage }));
  }
}

/** Gives the tab a voice of the device's own for these languages, and a server's for all. `window.spoken` holds what is said. */
export function withVoices(tab, local = ["en-GB", "de-DE", "es-ES", "fr_FR", "ar"]) {
  return tab.page.addInitScript((tags) => {
    const voice = (localService) => (lang) => ({ lang, localService, default: !localService });
    const voices = [...["en-US", "de-DE", "es-ES", "fr-FR", "ar"].map(voice(false)), ...tags.map(voice(true))];
    window.spoken = [];
    window.SpeechSynthesisUtterance = class {
      constructor(text) {
        this.text = text;
      }
    };
    speechSynthesis.getVoices = () => voices;
    speechSynthesis.speak = (utterance) => {
      window.spoken.push({ text: utterance.text, ...utterance.voice });
      setTimeout(() => utterance.onend?.(), 30);
    };
  }, local);
}

/** Makes the page find no vector instructions, as in an old browser. */
export function withoutVectors(tab) {
  return tab.page.addInitScript(() => (WebAssembly.validate = () => false));
}
