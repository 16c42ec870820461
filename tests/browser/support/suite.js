// One browser for a test file. Every test also fails on a page error or a request outside the site.
import assert from "node:assert/strict";
import { after, test } from "node:test";
import axe from "axe-core";
import { launch } from "./site.js";

/** Why a long test is skipped, or false if it is to run. `scripts/test` sets SENET_QUICK unless it is given `--all`. */
export const LEFT_TO_ALL = Boolean(process.env.SENET_QUICK) && "left to scripts/test --all";

let launched;
after(async () => (await launched)?.close());

/** Runs `body` with a tab that has not yet visited the site, the server as it was at first, and a way to get other devices. */
export function scenario(name, body, device, timeout = 240_000) {
  test(name, { timeout }, async () => {
    const site = await (launched ??= launch());
    const tabs = [];
    const another = async (options = device) => tabs[tabs.push(await site.tab(options)) - 1];
    const tab = await another();
    try {
      await body(tab, site.server.reset(), another);
      assert.deepEqual(tabs.flatMap((each) => each.problems), []);
    } finally {
      await Promise.all(tabs.map((each) => each.page.context().close()));
    }
  });
}

/** A scenario that `scripts/test` leaves to `--all`: a slow one, or one more variant of a flow that a `scenario` covers. */
export function longScenario(name, ...rest) {
  if (LEFT_TO_ALL) test(name, { skip: LEFT_TO_ALL });
  else scenario(name, ...rest);
}

/** Starts collecting each change of the status; the function returned gives them so far. */
export async function listen(tab) {
  await tab.page.evaluate(() => {
    const status = document.querySelector("[role=status]");
    window.heard = [];
    new MutationObserver((changes) => changes.forEach(() => window.heard.push(status.textContent)))
      .observe(status, { childList: true, characterData: true, subtree: true });
  });
  return () => tab.page.evaluate(() => window.heard);
}

/** The selector of whatever has the focus. */
export function focused(tab) {
  return tab.page.evaluate(() => {
    const element = document.activeElement;
    return element.dataset.square ? Number(element.dataset.square) : element.id || element.tagName;
  });
}

export async function assertNoViolation(tab, where) {
  if (!(await tab.page.evaluate(() => "axe" in window))) await tab.page.evaluate(axe.source);
  await tab.page.evaluate(() => document.getAnimations().forEach((animation) => animation.finish()));
  // Describing every element that passes, and sending that here, would take longer than the checks.
  const violations = await tab.page.evaluate(async () => (await window.axe.run({ resultTypes: ["violations"] })).violations);
  assert.deepEqual(violations.map(({ id, nodes }) => `${where}: ${id} at ${nodes.map((node) => node.target)}`), []);
}
