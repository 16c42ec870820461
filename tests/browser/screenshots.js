// Pictures of the release build, for judging its look: scripts/screenshots [FOLDER] [WIDTHxHEIGHT...]
import { mkdir } from "node:fs/promises";
import { beat, finishMatch, revealRun } from "./support/games.js";
import { launch, REVIEWED, SCREENS, WHOLE_GAME } from "./support/site.js";

const [folder = "target/screenshots", ...sizes] = process.argv.slice(2);
const screens = sizes.length ? sizes.map((size) => size.split("x").map(Number)) : SCREENS;
const MIDDLE = "speed=instant&light=6,13,14,22&dark=9,16,17,19,24";

async function dialog(tab, id) {
  await tab.page.click("#open-menu");
  await tab.page.click(`[data-open=${id}]`);
}

async function review(tab, part) {
  await tab.page.evaluate((record) => window.senet.load(record), WHOLE_GAME);
  await tab.click("#throw");
  await tab.page.click("[data-open=review]");
  await tab.page.locator(REVIEWED).waitFor();
  if (part !== ".replay") await tab.page.$eval(part, (element) => element.scrollIntoView());
}

async function open(tab, screen, part) {
  await tab.paste(`open=${screen}`);
  await tab.page.locator(`#screen ${part}`).first().waitFor();
}

const SCENES = {
  start: async () => {},
  lesson: (tab) => tab.play("#learn", "#throw", 5, "#throw", "#throw"),
  choosing: async (tab) => {
    await tab.paste("light=6,13,14,22&dark=9,17,18,24,28&throws=2&speed=instant");
    await tab.play("#throw");
  },
  tip: (tab) => tab.play(22),
  preview: async (tab) => {
    await tab.play("#undo");
    await tab.square(22).hover();
  },
  refusal: async (tab) => {
    await tab.paste(`${MIDDLE}&throws=3`);
    await tab.play("#throw", 13);
  },
  houses: async (tab) => {
    await tab.paste("light=15,26,29&dark=21,28,30&throws=2");
    await tab.play("#throw");
  },
  lost: async (tab) => {
    await tab.paste("light=23,25&dark=21,26,30&throws=1,4");
    await tab.play("#throw", 23, "#throw");
  },
  hint: async (tab) => {
    await tab.paste("opponent=vizier&light=6,13,14,22&dark=9,17,18,24,28&throws=2,3");
    await tab.toggle("#chance-bar");
    await tab.play("#throw", "#hint");
  },
  computer: async (tab) => {
    await tab.paste("speed=slow");
    await tab.click(6);
    await tab.page.waitForTimeout(3000);
    await tab.page.mouse.move(0, 0);
  },
  menu: (tab) => tab.page.click("#open-menu"),
  settings: (tab) => tab.settings(),
  "new-game": (tab) => dialog(tab, "new-game"),
  "own-set": (tab) => open(tab, "own-set", ".question"),
  "own-set-summary": async (tab) => {
    await open(tab, "own-set", ".question");
    for (const answer of ["#happiness-pass", "#water-start"]) await tab.page.check(answer);
    await tab.page.fill("#set-name", "Grandma’s box");
    await tab.page.click("#keep-set");
    await tab.page.$eval(".own-set section", (element) => element.scrollIntoView());
  },
  "other-rules": async (tab) => {
    await dialog(tab, "new-game");
    await tab.page.click("#other-rules");
    await tab.page.$eval("#rule-sets", (element) => element.scrollIntoView());
  },
  "real-sticks": async (tab) => {
    await tab.paste("opponent=human");
    await tab.toggle("#real-sticks");
  },
  rules: async (tab) => {
    await tab.toggle("#real-sticks");
    await dialog(tab, "rules");
  },
  celebration: async (tab) => {
    await tab.paste("opponent=scribe&light=28&dark=12,29&throws=3&speed=normal");
    await tab.play("#throw");
    await tab.click(28);
    await tab.page.waitForTimeout(2100);
  },
  win: (tab) => tab.settled(),
  loss: async (tab) => {
    await tab.paste("opponent=scribe&light=12,29&dark=28&turn=dark&throws=3&speed=instant");
    await tab.page.locator("#win").waitFor();
  },
  review: (tab) => review(tab, ".replay"),
  "second try": async (tab) => {
    await review(tab, ".replay");
    await tab.page.click("#try-again");
    await tab.page.locator(".replay .movable").first().click();
  },
  games: (tab) => open(tab, "games", ".games"),
  share: (tab) => open(tab, "share", ".primary"),
  "set-up": async (tab) => {
    await tab.paste(MIDDLE);
    await open(tab, "set-up", "#cell-27");
    await tab.page.getByRole("button", { name: "2", exact: true }).click();
    await tab.settled();
  },
  print: (tab) => open(tab, "print", ".set"),
  thrower: async (tab) => {
    await open(tab, "thrower", ".toss");
    await tab.page.click(".toss");
    await tab.page.waitForTimeout(900);
  },
  class: (tab) => open(tab, "class", ".code"),
  experiment: async (tab) => {
    await open(tab, "experiment", ".ways");
    await tab.page.locator("#screen-body").getByRole("button", { name: /100\b/ }).click();
  },
  plan: (tab) => open(tab, "plan", ".tally"),
  about: (tab) => open(tab, "about", ".prose"),
  puzzle: (tab) => open(tab, "puzzles", ".task"),
  answer: async (tab) => {
    await open(tab, "puzzles", ".task");
    await tab.page.click("#reveal");
    await tab.page.waitForTimeout(1200);
  },
  "daily result": async (tab) => {
    await tab.paste("open=daily&day=2026-01-01");
    await revealRun(tab);
  },
  step: (tab) => beat(tab, "apprentice"),
  "coming back": (tab) => tab.reload().then(() => tab.page.locator("[data-offer-first]").waitFor()),
  journey: (tab) => dialog(tab, "new-game"),
  ending: (tab) => beat(tab, "pharaoh"),
  certificate: async (tab) => {
    await tab.click("#throw");
    await tab.page.click("#certificate");
    await tab.page.fill("#holder", "Ada");
  },
  "match summary": (tab) => tab.paste("opponent=scribe&pieces=3&match=3").then(() => finishMatch(tab)),
  strategy: (tab) => open(tab, "strategy", ".guide"),
  progress: async (tab) => {
    for (let game = 0; game < 3; game++) {
      await tab.paste(`opponent=cat&speed=instant&at=${game}`);
      await tab.playOut();
      await tab.page.locator("#win-verdict:not(:empty)").waitFor();
    }
    await open(tab, "progress", ".trend");
  },
  coach: async (tab) => {
    await tab.paste("light=6,13,14,26&dark=9,16,17,19,24&throws=1&speed=instant");
    await tab.toggle("#coach");
    await tab.play("#throw", 26);
    await tab.page.locator("#coaching .advice p").last().waitFor();
  },
};

await mkdir(folder, { recursive: true });
const site = await launch();
for (const [width, height] of screens) {
  for (const colorScheme of process.env.SENET_SCHEME?.split(",") ?? ["light", "dark"]) {
    const tab = await site.tab({ viewport: { width, height }, colorScheme, locale: process.env.SENET_LANGUAGE, deviceScaleFactor: width < 900 ? 2 : 1 });
    await tab.visit();
    for (const [name, arrange] of Object.entries(SCENES).filter(([scene]) => scene.match(process.env.SENET_SCENES ?? ""))) {
      await arrange(tab);
      await tab.page.screenshot({ path: `${folder}/${width}x${height}-${colorScheme}-${name}.png`, animations: "disabled" });
      await tab.page.keyboard.press("Escape");
    }
    await tab.page.context().close();
  }
}
await site.close();
console.log(`Screenshots are in ${folder}`);
