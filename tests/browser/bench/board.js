// When a board first shows. It goes by the frames that the browser drew, so it is all one whether HTML or a canvas drew it.
import { throttle } from "./figures.js";

/** Runs in the page: each square and a little around it, in shares of the window. */
function placesOfSquares() {
  return [...document.querySelectorAll("#board [data-square]")].map((square) => {
    const { x, y, width, height } = square.getBoundingClientRect();
    return [(x - 0.1 * width) / innerWidth, (y - 0.1 * height) / innerHeight, (1.2 * width) / innerWidth, (1.2 * height) / innerHeight];
  });
}

/** Runs in a blank page: the index of the first picture with something drawn, such as an edge, at the place of every square. */
async function firstWithBoard([pictures, places]) {
  const LEAST_CONTRAST = 40;
  for (const [index, picture] of pictures.entries()) {
    const image = await createImageBitmap(new Blob([Uint8Array.from(atob(picture), (byte) => byte.charCodeAt(0))]));
    const context = new OffscreenCanvas(image.width, image.height).getContext("2d");
    context.drawImage(image, 0, 0);
    const isDrawn = ([x, y, width, height]) => {
      const { data } = context.getImageData(x * image.width, y * image.height, width * image.width, height * image.height);
      const greens = data.filter((_, at) => at % 4 === 1 && data[at + 2] > 0).sort();
      return greens.at(-1) - greens[0] >= LEAST_CONTRAST;
    };
    if (places.every(isDrawn)) return index;
  }
  return -1;
}

/** The milliseconds from the navigation of a first visit to the first frame with a board where the playable one will be. */
export async function timeBoard(site, device) {
  const tab = await site.tab(device);
  const { page } = tab;
  const browser = page.context().browser();
  await browser.startTracing(page, { screenshots: true, categories: ["-*", "blink.user_timing"] });
  await throttle(page);
  await page.goto(tab.url, { waitUntil: "commit" });
  await page.waitForFunction(() => window.senet, null, { polling: 200 });
  // Long enough for the playable board's frame to reach the trace.
  await page.waitForTimeout(400);
  const places = await page.evaluate(placesOfSquares);
  const { traceEvents } = JSON.parse(await browser.stopTracing());
  await page.context().close();

  const start = traceEvents.find(({ name, args }) => name === "navigationStart" && args.data?.documentLoaderURL === tab.url).ts;
  const frames = traceEvents.filter(({ name, ts }) => name === "Screenshot" && ts > start).sort((a, b) => a.ts - b.ts);
  const blank = await site.tab();
  const index = await blank.page.evaluate(firstWithBoard, [frames.map(({ args }) => args.snapshot), places]);
  await blank.page.context().close();
  if (places.length !== 30 || index < 0) throw new Error(`None of ${frames.length} frames shows a board of ${places.length} squares.`);
  return (frames[index].ts - start) / 1000;
}
