// Plurals and numbers come from the browser's Intl, which the native tests cannot reach.
import assert from "node:assert/strict";
import { REVIEWED, WHOLE_GAME } from "./support/site.js";
import { scenario } from "./support/suite.js";

scenario("counts and chances are written as each language writes them, in the board's digits", async (_, __, another) => {
  for (const [language, chance, count, form] of [
    ["en", /^\d+\.\d%$/, 2, "The first 2 throws"],
    ["de", /^\d+,\d\s%$/, 2, "die ersten 2 Würfe"],
    ["ar", /^[0-9]+\.[0-9]\u200e?%/, 103, "103 رميات"],
  ]) {
    const tab = await another();
    await tab.visit(`lang=${language}&opponent=human&throws=${Array(count).fill(2)}`);
    assert.ok((await tab.status()).includes(form), await tab.status());
    await tab.paste("open=set-up");
    await tab.page.locator("#screen-body").getByRole("button", { name: "2", exact: true }).click();
    assert.match(await tab.page.locator(".ranking td").first().textContent(), chance);
  }
});

/** Each match of a pattern in the text of these elements, with its characters as they stand from left to right. */
function asSeen(tab, selector, pattern) {
  return tab.page.$$eval(selector, (elements, source) => elements.flatMap((element) => {
    const seen = [];
    const texts = document.createTreeWalker(element, NodeFilter.SHOW_TEXT);
    for (let text; (text = texts.nextNode()); ) {
      for (const { 0: match, index } of text.data.matchAll(new RegExp(source, "g"))) {
        const characters = [...match].map((character, offset) => {
          const range = new Range();
          range.setStart(text, index + offset);
          range.setEnd(text, index + offset + 1);
          return { character, box: range.getBoundingClientRect() };
        });
        const shown = characters.filter(({ character, box }) => box.width > 0 && !/[\s\p{Cf}]/u.test(character));
        if (shown.length > 0) seen.push(shown.sort((a, b) => a.box.x - b.box.x).map(({ character }) => character).join(""));
      }
    }
    return seen;
  }), pattern.source);
}

scenario("in Arabic a sign is left of its number and a percent sign right of it, and words and lists run from the right", async (tab) => {
  const assertFigures = async (selector, fewest) => {
    const figures = await asSeen(tab, selector, /[−+]\d+|[\d.]+\u200e?%/);
    assert.ok(figures.length >= fewest, `${selector}: ${figures}`);
    assert.deepEqual(figures.filter((figure) => !/^([−+]\d+|[\d.]+%)$/.test(figure)), [], selector);
  };
  await tab.visit("lang=ar&rules=classic&pieces=4&opponent=human");
  await tab.toggle("#chance-bar");
  await tab.page.locator("#chance-light").getByText("%").waitFor();
  assert.match((await asSeen(tab, "#chance-light", /.+/))[0], /^\d+%$/);
  await tab.page.evaluate((record) => window.senet.load(record), WHOLE_GAME);
  for (const [screen, part, fewest] of [["review", REVIEWED, 6], ["strategy", ".guide", 4], ["print", ".printable", 1]]) {
    await tab.paste(`open=${screen}`);
    await tab.page.locator(part).waitFor();
    await assertFigures("#screen-body", fewest);
  }
  await tab.paste("open=plan");
  await tab.page.locator("#screen .sorting").waitFor();
  const [answers] = await asSeen(tab, "#screen li", /1\D+3\D+6\D+7/);
  assert.equal(answers.replace(/\D/g, ""), "7631");
});
