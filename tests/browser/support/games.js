// Many kept games, made from one that has really been played.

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
