// Lessons, the printed set, real sticks, rule sets, the class's link, and languages.
import assert from "node:assert/strict";
import { inflateSync } from "node:zlib";
import jsQR from "jsqr";
import { measure } from "./support/pdf.js";
import { DESKTOP, PHONE } from "./support/site.js";
import { assertNoViolation, focused, listen, longScenario, scenario } from "./support/suite.js";

const press = (tab, name) => tab.page.getByRole("dialog").getByRole("button", { name, exact: true }).click();

async function isInSight(tab, part) {
  const { y, height } = await part.boundingBox();
  return y >= 0 && y + height <= tab.page.viewportSize().height;
}

/** Every colour that a PDF of Chromium's fills anything with. */
function fillColours(pdf) {
  const streams = [...pdf.toString("latin1").matchAll(/FlateDecode\s+\/Length \d+>> stream\n([^]*?)\nendstream/g)];
  const drawing = streams.map(([, packed]) => inflateSync(Buffer.from(packed, "latin1")).toString("latin1")).join("\n");
  const hex = (share) => Math.round(255 * share).toString(16).padStart(2, "0");
  return new Set([...drawing.matchAll(/([\d.]+) ([\d.]+) ([\d.]+) rg/g)].map(([, ...shares]) => `#${shares.map(hex).join("")}`));
}

scenario("the lessons are taken by keyboard alone, with each step announced", async (tab) => {
  await tab.visit("speed=instant");
  await tab.page.locator("#learn").press("Enter");
  await assertNoViolation(tab, "lesson");
  const heard = await listen(tab);
  for (let step = 0; step < 27; step++) {
    assert.equal(typeof (await focused(tab)), step % 3 === 1 ? "number" : "string");
    await tab.page.keyboard.press("Enter");
  }
  const story = await heard();
  assert.equal(story.length, 27);
  assert.match(story.join("|"), /count\u00a06.*throw again.*swapped.*guard.*wall.*Happiness.*Splash.*ready to play/);
  assert.match(await tab.record(), /pieces=3[^]*computer cat/);
  assert.ok(await tab.page.locator("#learn").isHidden());
  assert.equal(await focused(tab), "throw");
});

scenario("a rule is explained when it first applies", async (tab) => {
  await tab.visit("throws=3,3&speed=instant");
  await tab.play("#throw", 1);
  assert.match(await tab.page.textContent("#tip"), /the two swap/);
  await tab.play("#throw", 2);
  assert.doesNotMatch(await tab.page.textContent("#tip"), /the two swap/);
});

for (const language of ["en", "de", "fr", "es", "ar"]) {
  const run = language === "en" ? scenario : longScenario;
  const houses = language === "en" ? 0 : 1;
  run(`the set prints on two pages with 1-inch squares, and the plans on two and one: ${language}`, async (tab) => {
    await tab.visit(`rules=kendall1978&first=step&stuck=retreat&painted=6&unplayable=again&walls=on&happiness=pass&safe=15,26&last=any&clear=top&lang=${language}&open=print`);
    await tab.page.locator(".printable .field").nth(1).getByRole("button").nth(houses).click();
    assert.equal(await tab.page.locator("#print .cut-outs svg").count(), 14);
    assert.equal(await tab.page.locator("#print .board .body").count(), houses ? 0 : 11);
    for (const format of ["A4", "Letter"]) {
      const { pages, rectangles } = measure(await tab.page.pdf({ format }));
      assert.deepEqual([pages.length, rectangles.length], [2, 30], format);
      for (const { left, right, bottom, top } of rectangles) {
        assert.ok([right - left, top - bottom].every((side) => Math.abs(side - 1) < 0.002), `${right - left} by ${top - bottom}`);
        assert.ok(Math.min(left, bottom, pages[0][0] - right, pages[0][1] - top) > 0.39, "it keeps within the margins");
      }
    }
    // Older WebKit prints everything this much larger.
    for (const format of ["A4", "Letter"]) assert.equal(measure(await tab.page.pdf({ format, scale: 1.067 })).pages.length, 2, `${format}, larger`);
    await tab.page.emulateMedia({ media: "print" });
    assert.ok(Math.abs((await tab.page.$eval("#print .ruler", (line) => line.getBBox().width)) - 500) < 1);
    await tab.page.emulateMedia({ media: null });
    await tab.paste("open=plan");
    await tab.page.locator("#screen .sorting").waitFor();
    for (const [minutes, pages] of [[/45/, 2], [/20/, 1]]) {
      await tab.page.locator("#screen").getByRole("button", { name: minutes }).click();
      for (const paper of [{ format: "A4" }, { format: "Letter" }, { format: "Letter", scale: 1.067 }]) {
        assert.equal(measure(await tab.page.pdf(paper)).pages.length, pages, `${minutes} on ${JSON.stringify(paper)}`);
      }
    }
  });
}

longScenario("the browser's own Print gives the rules and the history at their full length", async (tab) => {
  await tab.visit();
  for (const [item, last] of [["Rules", "#rules .sets section:last-child"], ["History", "#screen .prose section:last-of-type"]]) {
    await tab.menu("Learn");
    await press(tab, item);
    await tab.page.locator(last).waitFor();
    assert.ok(measure(await tab.page.pdf({ format: "A5" })).pages.length > 1, item);
    await tab.page.emulateMedia({ media: "print" });
    assert.ok(await tab.page.$eval(last, (part) => part.getBoundingClientRect().bottom <= part.closest("dialog").getBoundingClientRect().bottom), item);
    await tab.page.emulateMedia({ media: null });
    await tab.page.keyboard.press("Escape");
  }
});

scenario("real sticks are entered by touch or by key", async (tab) => {
  await (await tab.visit("rules=kendall&opponent=human&speed=instant")).settings();
  await tab.page.getByLabel("I throw real sticks").check();
  await tab.page.keyboard.press("Escape");
  await assertNoViolation(tab, "entry");
  await tab.page.getByRole("button", { name: "5", exact: true }).tap();
  assert.equal((await tab.settled()).throw, 5);
  await tab.square(9).press("Enter");
  assert.equal(await focused(tab), "entry");
  await tab.page.keyboard.press("3");
  assert.equal((await tab.settled()).throw, 3);
}, PHONE);

scenario("a phone shows a large mat and the experiment at once, and a throw counts once the sticks lie still", async (tab) => {
  await (await tab.visit()).menu("Teachers and real sets", "Sticks");
  const mat = await tab.page.locator("#toss").boundingBox();
  assert.ok(mat.width * mat.height > 0.35 * 360 * 640);
  assert.ok(await isInSight(tab, tab.page.getByRole("button", { name: "1000 throws" })));
  const thaw = await tab.freeze();
  await tab.page.locator("#toss").tap();
  assert.equal(await tab.page.textContent(".thrower p"), "Tap the sticks to throw.");
  assert.equal(await tab.page.textContent(".total p"), "0 throws so far");
  await thaw();
  await tab.page.locator("#screen-voice").getByText(/That is a [12346]/).waitFor();
  const [steps] = (await tab.page.textContent(".thrower p")).match(/\d/);
  assert.match(await tab.page.getByRole("img", { name: `Throws of ${steps}:` }).getAttribute("aria-label"), /: 1, or 100/);
}, PHONE);

scenario("a leaflet's rules are answered, kept, printed on one page, shared and played", async (tab) => {
  await (await tab.visit()).menu("Play");
  assert.ok(await tab.page.getByRole("radio", { name: "Modern Kendall" }).isHidden());
  await tab.page.getByText("Other rules").click();
  await press(tab, "I have my own set");
  await tab.page.getByRole("radio", { name: "Every piece must stop there (filled in)" }).press("ArrowDown");
  assert.equal(await tab.page.textContent("#closest"), "Same as: After Jéquier");
  await tab.page.check("#pieces-7");
  await tab.page.getByRole("radio", { name: "Painted or round" }).check();
  await tab.page.check("#painted-6");
  await tab.page.getByText(/^More/).click();
  await press(tab, "15");
  const leaving = tab.page.getByLabel("A piece may leave the board");
  await leaving.selectOption("both");
  assert.match(await tab.page.textContent("#screen-note"), /thousands of throws/);
  assert.equal(await leaving.inputValue(), "top");
  await tab.page.getByLabel("Name your set").fill("<b>Oma</b>");
  await assertNoViolation(tab, "own set");

  await tab.reload();
  await press(tab, "Keep");
  const link = await tab.page.inputValue("#set-link textarea");
  for (const format of ["A4", "Letter"]) assert.equal(measure(await tab.page.pdf({ format })).pages.length, 1, format);
  await press(tab, "Play with this set");
  assert.ok(await tab.page.getByRole("radio", { name: "“<b>Oma</b>” Closest to: After Jéquier" }).isChecked());
  await assertNoViolation(tab, "own set in Play");
  await tab.page.keyboard.press("Enter");
  await tab.page.locator("#new-game").waitFor({ state: "detached" });
  const rules = /Rules: jequier&pieces=7&safe=15,26,28,29/;
  assert.match(await (await tab.reload()).record(), rules);

  await tab.paste("rules=classic&count=blank");
  await tab.paste(link.split("#")[1]);
  assert.match(await tab.record(), rules);
  await tab.menu("Learn");
  await tab.page.getByText(/Count the painted sides, and/).waitFor();
});

scenario("the class's QR code opens the teacher's game, and the snippet embeds it", async (tab) => {
  await (await tab.visit()).menu("Teachers and real sets");
  await tab.page.locator("#screen").getByLabel("Opponent").selectOption("Scribe");
  await tab.page.locator("#screen").getByLabel("Language").selectOption("Español");
  await tab.page.locator("#screen").getByLabel("Hints").uncheck();
  await press(tab, "Print a set");
  assert.equal(await tab.page.locator("#screen .cut-outs svg").count(), 6);
  await tab.page.keyboard.press("Escape");
  await tab.menu("Teachers and real sets");
  const picture = (await tab.page.locator(".code").screenshot()).toString("base64");
  const { pixels, side } = await tab.page.evaluate(async (png) => {
    const image = await createImageBitmap(new Blob([Uint8Array.from(atob(png), (byte) => byte.charCodeAt(0))]));
    const context = new OffscreenCanvas(image.width, image.width).getContext("2d");
    context.drawImage(image, 0, 0);
    return { pixels: [...context.getImageData(0, 0, image.width, image.width).data], side: image.width };
  }, picture);
  const link = jsQR(Uint8ClampedArray.from(pixels), side, side).data;
  assert.equal(link, `${tab.url}#rules=classic&pieces=3&opponent=scribe&lang=es&hints=off&online=on&forced=off&resume=on`);
  const snippet = await tab.page.inputValue("#embed-code textarea");
  assert.match(snippet, /allow="clipboard-write"/);
  await tab.paste(new URL(link).hash);
  await tab.page.getByRole("button", { name: "Tirar" }).waitFor();
  assert.ok(await tab.page.locator("#hint").isHidden());

  await tab.page.route("**/museum.html", (route) => route.fulfill({ contentType: "text/html", body: snippet }));
  await tab.page.goto(`${tab.url}museum.html`);
  const frame = tab.page.frameLocator("iframe");
  await frame.getByRole("button", { name: "Tirar" }).click();
  await tab.page.reload();
  await frame.locator("#undo").waitFor();
  assert.equal(await tab.page.frames()[1].evaluate(() => window.senet.state().phase), "move", "a reload goes on with the game");
  await frame.locator("#open-menu").click();
  await frame.locator("#menu").waitFor();
  assert.deepEqual([await frame.locator("#full-game").isVisible(), await frame.locator("[data-open=class]").isVisible()], [true, false]);
  const [full] = await Promise.all([tab.page.context().waitForEvent("page"), frame.locator("#full-game").click()]);
  await full.getByRole("button", { name: "Tirar" }).waitFor();
});

scenario("the class's code and its link are in sight on a phone", async (tab) => {
  await tab.visit("open=class");
  for (const [width, height] of [[360, 640], [320, 568], [780, 280]]) {
    await tab.page.setViewportSize({ width, height });
    for (const part of [".code", ".class-link .primary"]) assert.ok(await isInSight(tab, tab.page.locator(part)), `${part} at ${width}`);
  }
}, PHONE);

scenario("the history's four drawings show with no network, each called our own", async (tab) => {
  await (await tab.visit()).menu("Learn");
  await tab.page.context().setOffline(true);
  await press(tab, "History");
  await tab.page.locator(".prose img").first().waitFor();
  const widths = await tab.page.$$eval(".prose img", (images) => Promise.all(images.map((image) => image.decode().then(() => image.naturalWidth))));
  assert.deepEqual(widths, [600, 600, 600, 600]);
  assert.equal(await tab.page.locator("figcaption", { hasText: /^Our drawing of/ }).count(), 4);
});

scenario("the experiment adds up its throws beside the 16 ways", async (tab) => {
  await (await tab.visit()).menu("Teachers and real sets", "Sticks");
  for (const count of [10, 100, 1000]) await press(tab, `${count} throws`);
  const counts = await tab.page.locator(".columns > div > :first-child").allTextContents();
  assert.equal(counts.reduce((sum, count) => sum + Number(count), 0), 1110);
  assert.deepEqual(await tab.page.$$eval(".ways", (columns) => columns.map((ways) => ways.children.length)), [4, 6, 4, 1, 1]);
});

scenario("the experiment prints its bars and sticks, in the colours of paper", async (tab) => {
  await tab.visit("open=experiment");
  await press(tab, "1000 throws");
  const colours = fillColours(await tab.page.pdf({ printBackground: false }));
  for (const colour of ["#12605f", "#2a6664", "#d9532c"]) assert.ok(colours.has(colour), `${colour} is not among ${[...colours]}`);
}, { ...DESKTOP, colorScheme: "dark" });

scenario("the browser's language is fetched alone, and Arabic turns the words but not the board", async (tab, server) => {
  await tab.visit();
  const fetched = server.sent.flatMap(({ name }) => name.match(/(?<=lang\/)\w+(?=\.txt)/) ?? []);
  assert.deepEqual([await tab.page.getAttribute("html", "lang"), fetched], ["de", ["de"]]);
  const before = [await tab.centre(1), await tab.centre(30), await tab.picture()];
  await tab.settings();
  await tab.page.selectOption("#language", "ar");
  await tab.page.locator("html[dir=rtl]").waitFor();
  assert.ok(await tab.page.locator("#translated").isVisible());
  await tab.paste("lang=fr&open=puzzles");
  await tab.page.getByRole("dialog", { name: "Défis" }).waitFor();
  await tab.page.keyboard.press("Escape");
  await tab.paste("lang=ar");
  await tab.reload();
  assert.match(await tab.status(), /^[^a-z]+$/i);
  assert.deepEqual([await tab.centre(1), await tab.centre(30), await tab.picture()], before);
}, { ...PHONE, locale: "de-AT" });

for (const language of ["en", "de", "ar"]) {
  const run = language === "en" ? scenario : longScenario;
  run(`the teaching screens pass axe and fit a small phone: ${language}`, async (tab) => {
    await tab.visit(`lang=${language}`);
    const screens = { print: ".set", thrower: ".toss", class: ".code", experiment: ".ways", plan: ".tally", about: ".prose" };
    for (const [screen, part] of Object.entries(screens)) {
      await tab.paste(`open=${screen}`);
      await tab.page.locator(`#screen ${part}`).first().waitFor();
      await assertNoViolation(tab, screen);
      assert.ok(await tab.page.$eval("#screen-body", (body) => body.scrollWidth <= body.clientWidth), screen);
    }
  }, PHONE);
}

scenario("the buttons follow the side and the rules when nothing else about them changes", async (tab) => {
  await (await tab.visit("opponent=human&light=30&dark=29&throws=2,3&speed=instant")).play("#throw");
  assert.equal(await tab.page.getAttribute("#throw", "data-side"), "dark");
  await tab.paste("rules=classic");
  await tab.toggle("#real-sticks");
  await tab.paste("rules=kendall");
  assert.equal(await tab.page.textContent("#entry :last-child"), "5");
});
