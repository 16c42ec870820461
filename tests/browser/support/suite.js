// One browser for a test file. Every test also fails on a page error or a request outside the site.
import assert from "node:assert/strict";
import { after, test } from "node:test";
import axe from "axe-core";
import { launch } from "./site.js";

const site = await launch();
after(() => site.close());

/** Runs `body` with a tab that has not yet visited the site, and the server as it was at first. */
export function scenario(name, body, device, timeout = 240_000) {
  test(name, { timeout }, async () => {
    const tab = await site.tab(device);
    try {
      await body(tab, site.server.reset());
      assert.deepEqual(tab.problems, []);
    } finally {
      await tab.page.context().close();
    }
  });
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
  const { violations } = await tab.page.evaluate(() => window.axe.run());
  assert.deepEqual(violations.map(({ id, nodes }) => `${where}: ${id} at ${nodes.map((node) => node.target)}`), []);
}
