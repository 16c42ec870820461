// Kept games: real wins, and many made from one that has really been played.

/** The throws and moves of a short game that light wins. */
const WON_GAME = [
  "t2 m5 t3 m6 t1 m7 t1 m1 t3 m2 t2 m9 t1 m5 t2 m3 t4 m11 t1 m15 t3 m16 t1 m8 t1 m6 t3 m5 t2 m4 t2 m8 t3 m19 t6 m9 t3 m15 t2 m22 t3",
  "m10 t2 m24 t2 m13 t6 m6 t2 m12 t1 m15 t2 m7 t3 m14 t3 m9 t2 m26 t6 m18 t6 m16 t6 m12 t2 m18 t2 m1 t6 m20 t6 m26 t1 m22 t1 m24 t3",
  "m23 t2 m3 t2 t3 m17 t4 m26 t1 m25 t1 m30 t2 t2 m5 t3 m26 t2 m20 t2 m29",
].join(" ");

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

/** Changes a line in the save of the game on the table, and reloads. */
export async function rewriteGame(tab, ...lines) {
  await tab.page.evaluate(([before, after]) => {
    const current = Object.keys(localStorage).find((key) => key.endsWith(":current"));
    const key = current.replace(/current$/, localStorage[current]);
    localStorage[key] = localStorage[key].replace(before, after);
  }, lines);
  await tab.reload();
}

/** Shows the win screen of a short game that the person has won against an opponent, once it has been rated. */
export async function beat(tab, opponent) {
  await tab.paste(`opponent=${opponent}&pieces=3&speed=instant`);
  await rewriteGame(tab, "played=", `played=${WON_GAME}`);
  await tab.page.dispatchEvent("#throw", "click");
  await tab.page.locator(".standing button").first().waitFor();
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
