// Kept games: real wins, and many made from one that has really been played.

/** The text of an export with so many finished games against the computer, a minute apart. It uses up the tab. */
export async function exportOf(count, tab) {
  await (await tab.visit("opponent=apprentice&speed=instant")).playOut();
  const save = Object.values(await tab.storage()).find((text) => text.startsWith("senet-game"));
  await tab.page.close();
  const game = (_, index) => save.replace(/^id=.*$/m, `id=${1.7e12 + 60_000 * index}-1`).replace(/^seed=.*$/m, `seed=${index}`);
  return `senet-backup 2\n${Array.from({ length: count }, game).join("")}senet-backup end\n`;
}

/** Imports a text in My games, and waits until it is said to be done. */
export async function importText(tab, text) {
  await tab.paste("open=games");
  await tab.page.getByLabel("Import").setInputFiles({ name: "games.txt", mimeType: "text/plain", buffer: Buffer.from(text) }, { timeout: 120_000 });
  await tab.page.getByText("were imported").waitFor({ timeout: 120_000 });
  await tab.page.waitForFunction((count) => count <= 50 || Object.keys(localStorage).some((key) => key.endsWith(":archive")), text.split("senet-game").length - 1);
}

/** Shows the win screen of a short game that the person has won. It is played against the Cat, and saved as against the opponent. */
export async function beat(tab, opponent) {
  for (let game = 0; ; game++) {
    await tab.paste(`opponent=cat&pieces=3&speed=instant&at=${game}`);
    if ((await tab.playOut()).winner === "light") break;
  }
  await tab.page.locator("#win").waitFor();
  await tab.page.evaluate((level) => {
    const current = Object.keys(localStorage).find((key) => key.endsWith(":current"));
    const key = current.replace(/current$/, localStorage[current]);
    localStorage[key] = localStorage[key].replace("dark-seat=cat", `dark-seat=${level}`);
  }, opponent);
  await (await tab.reload()).page.locator(".standing button").first().waitFor();
}

/** Plays the match on the table to its end, and waits for its summary. */
export async function finishMatch(tab) {
  for (;;) {
    await tab.playOut();
    await tab.page.locator("#win-verdict:not(:empty)").waitFor();
    if (await tab.page.locator("#match-account").count()) return;
    await tab.page.dispatchEvent("#rematch", "click");
  }
}

/** Goes through the puzzles on show to their end, and has each answer shown. */
export async function revealRun(tab) {
  for (let puzzle = 0; puzzle < 3; puzzle++) {
    for (const button of ["#reveal", "#next-puzzle"]) await tab.page.dispatchEvent(button, "click");
  }
  await tab.page.locator("#run-end").waitFor();
}
