// Renders the pictures that are kept in the repository: the icons, the link preview and the docs' screenshots.
import { readFile } from "node:fs/promises";
import { launch, PHONE, REVIEWED, WHOLE_GAME } from "./support/site.js";

const MIDDLE = "speed=instant&opponent=scribe&light=6,13,14,22,26&dark=8,17,18,19,28&throws=2";
const site = await launch();

/** A launcher cuts a maskable icon to its own shape, so that one shows all of the drawing's margin. */
async function icon(name, size, isMaskable) {
  const { page } = await site.tab({ viewport: { width: size, height: size } });
  const drawing = await readFile("www/icon.svg", "utf8");
  await page.setContent(`<body style="margin: 0"><div style="overflow: hidden; line-height: 0; border-radius: ${isMaskable ? 0 : 20}%">
    <div style="scale: ${isMaskable ? 1 : 1.25}">${drawing}</div></div>`);
  await page.screenshot({ path: `www/icons/${name}-${size}.png`, omitBackground: true });
}

async function photograph(path, device, arrange) {
  const tab = await site.tab(device);
  await (await tab.visit(MIDDLE)).play("#throw");
  // Each of a first game's notes is shown once.
  while (await tab.page.isVisible("#tip p")) {
    await tab.paste(MIDDLE);
    await tab.play("#throw");
  }
  await arrange(tab);
  await tab.page.locator("#progress").waitFor({ state: "hidden" });
  await tab.page.mouse.move(0, 0);
  await tab.page.screenshot({ path, animations: "disabled" });
}

/** The dialog that `open` brings up, without the table behind it. */
async function photographDialog(path, open) {
  const tab = await site.tab({ viewport: { width: 900, height: 620 } });
  await open(await tab.visit());
  await tab.page.mouse.move(0, 0);
  await tab.page.locator("dialog[open]").screenshot({ path, animations: "disabled" });
}

await icon("icon", 192, false);
await icon("icon", 512, false);
await icon("maskable", 512, true);
await photograph("www/preview.jpg", { viewport: { width: 1200, height: 630 } }, () => {});
await photograph("docs/screenshot.png", { viewport: { width: 1200, height: 640 } }, () => {});
await photograph("docs/lesson.png", { ...PHONE, deviceScaleFactor: 1, colorScheme: "dark" }, async (tab) => {
  await tab.menu("Learn");
  await tab.page.click("#lessons");
  await tab.play("#throw");
});
await photograph("docs/review.png", { viewport: { width: 1100, height: 760 } }, async (tab) => {
  await tab.page.evaluate((record) => window.senet.load(record), WHOLE_GAME);
  await tab.paste("open=review");
  await tab.page.locator(REVIEWED).waitFor();
  await tab.page.getByRole("button", { name: "Show the answer" }).click();
});
await photographDialog("docs/new-game.png", async (tab) => {
  await tab.menu("Play");
  await tab.page.locator("#other-rules").waitFor();
});
for (const [name, screen, part] of [["puzzle", "puzzles", ".task"], ["class", "class", ".code"], ["print", "print", ".set"]]) {
  await photographDialog(`docs/${name}.png`, async (tab) => {
    await tab.paste(`open=${screen}`);
    await tab.page.locator(`#screen ${part}`).first().waitFor();
  });
}
await photographDialog("docs/join.png", async (tab) => {
  const host = await (await site.tab()).visit();
  const link = await host.page.evaluate(() => window.senet.invite({ name: "Ada" }));
  // The guest does not join, so the relay is only named.
  site.server.relays = ["wss://relay.example.org"];
  await tab.page.goto(link.replace("invitation.html", "?guest"));
  await tab.page.locator("#join").waitFor();
});
await site.close();
