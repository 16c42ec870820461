// Plurals and numbers come from the browser's Intl, which the native tests cannot reach.
import assert from "node:assert/strict";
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
