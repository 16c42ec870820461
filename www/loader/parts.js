// The parts of the game, each made of a few files: how they are loaded and started, and how far they have come.
/* global DownloadError, download, unlessStalled */
/* exported parts */

const parts = (() => {
  const { folder = "", sizes: sizeList = "" } = document.documentElement.dataset;
  /** The bytes in each file. Only a release lists them. */
  const sizes = new Map(sizeList.split(" ").map((entry) => /** @type {[string, string]} */ (entry.split(":"))));
  /** A module whose one function returns a vector. */
  const VECTOR_PROBE = Uint8Array.of(0, 97, 115, 109, 1, 0, 0, 0, 1, 5, 1, 96, 0, 1, 123, 3, 2, 1, 0, 10, 8, 1, 6, 0, 65, 0, 253, 15, 11);
  const isParsed = new Promise((resolve) => addEventListener("DOMContentLoaded", resolve));

  /** @typedef {{ number: number, received: number, total: number, isWanted: boolean, outcome?: Promise<unknown> }} Attempt */

  /** @type {Map<string, Attempt>} */
  const underWay = new Map();
  /** @type {Map<string, number>} */
  const attemptCounts = new Map();

  /** @returns {void} */
  function showProgress() {
    const wanted = [...underWay.values()].filter((attempt) => attempt.isWanted);
    const received = wanted.reduce((sum, attempt) => sum + attempt.received, 0);
    const total = wanted.reduce((sum, attempt) => sum + attempt.total, 0);
    document.getElementById("progress")?.toggleAttribute("hidden", wanted.length === 0);
    if (total > 0) document.querySelectorAll("progress.download").forEach((bar) => bar.setAttribute("value", String(received / total)));
  }

  /**
   * A later attempt goes past the browser's cache, which may hold what was wrong with the last.
   * @param {string} name
   * @param {Attempt} attempt
   * @returns {Promise<Uint8Array<ArrayBuffer>>}
   */
  async function file(name, attempt) {
    attempt.total += Number(sizes.get(name) ?? 0);
    const { bytes } = await download(folder + name, attempt.number > 1 ? "reload" : "default", (count) => {
      attempt.received += count;
      showProgress();
    });
    return bytes;
  }

  /**
   * @param {string} name
   * @param {Attempt} attempt
   * @returns {Promise<string>}
   */
  const text = async (name, attempt) => new TextDecoder().decode(await file(name, attempt));

  /**
   * The security policy lets a script run only from its address, so it is downloaded into the browser's cache first.
   * @param {string} name
   * @param {Attempt} attempt
   * @returns {Promise<{ default: (options: { module_or_path: WebAssembly.Module }) => Promise<unknown> }>}
   */
  async function script(name, attempt) {
    await file(name, attempt);
    // A browser never tries again to import an address that has failed, so each attempt has its own.
    return unlessStalled(import(new URL(`${folder}${name}#${attempt.number}`, location.href).href), name);
  }

  /**
   * @param {string} name
   * @param {Attempt} attempt
   * @returns {Promise<CSSStyleSheet>}
   */
  async function styles(name, attempt) {
    const sheet = await new CSSStyleSheet().replace(await text(name, attempt));
    if (sheet.cssRules.length === 0) throw new DownloadError("damaged", name);
    return sheet;
  }

  /**
   * @param {string} name
   * @param {string[]} styleNames
   * @param {Attempt} attempt
   * @returns {Promise<void>}
   */
  async function runProgram(name, styleNames, attempt) {
    const [module, bindings, sheets] = await Promise.all([
      file(`${name}_bg.wasm`, attempt).then((bytes) => WebAssembly.compile(bytes)),
      script(`${name}.js`, attempt),
      Promise.all(styleNames.map((sheet) => styles(sheet, attempt))),
      isParsed,
    ]);
    if (sheets.length > 0) document.adoptedStyleSheets = sheets;
    await bindings.default({ module_or_path: module });
  }

  /**
   * A worker that is ready for questions, with the network of this family of rules.
   * @param {string} family
   * @param {Attempt} attempt
   * @returns {Promise<Worker>}
   */
  async function startEngine(family, attempt) {
    const program = WebAssembly.validate(VECTOR_PROBE) ? "engine-simd" : "engine";
    const [bytes, weights] = await Promise.all([
      file(`${program}_bg.wasm`, attempt),
      file(`weights/${family}.bin`, attempt),
      file(`${program}.js`, attempt),
      file("worker.js", attempt),
    ]);
    const worker = new Worker(`${folder}worker.js`);
    const isReady = new Promise((resolve, reject) => {
      worker.onmessage = ({ data }) => (data === "ready" ? resolve(data) : reject(new Error(data)));
      worker.onerror = (event) => {
        event.preventDefault();
        reject(new Error(event.message));
      };
    });
    worker.postMessage({ program, bytes, weights });
    try {
      await unlessStalled(isReady, "worker.js");
      return worker;
    } catch (error) {
      worker.terminate();
      throw error;
    }
  }

  /**
   * @param {string} part
   * @param {Attempt} attempt
   * @returns {Promise<unknown>}
   */
  function begin(part, attempt) {
    const [kind, name] = part.split("/");
    if (kind === "words") return text(`lang/${name}.txt`, attempt);
    if (kind === "engine") return startEngine(name, attempt);
    return runProgram(kind, kind === "screens" ? ["dialogs.css", "screens.css", "review.css", "classroom.css", "print.css", "journey.css"] : [], attempt);
  }

  /**
   * Loads `table`, `screens`, `online`, `words/TAG` or `engine/FAMILY`, or joins the attempt that is under
   * way. It fails only with a `DownloadError`, and can then be called again.
   * @param {string} part
   * @param {boolean} isWanted Whether anybody waits for it, and is to see its progress.
   * @returns {Promise<unknown>}
   */
  function load(part, isWanted) {
    const attempt = underWay.get(part) ?? { number: (attemptCounts.get(part) ?? 0) + 1, received: 0, total: 0, isWanted };
    attemptCounts.set(part, attempt.number);
    underWay.set(part, attempt);
    if (isWanted) attempt.isWanted = true;
    attempt.outcome = attempt.outcome ?? begin(part, attempt)
      .catch((error) => {
        console.warn(error);
        // The files have come, and are of no use.
        throw error instanceof DownloadError ? error : new DownloadError("damaged", part);
      })
      .finally(() => {
        underWay.delete(part);
        showProgress();
      });
    showProgress();
    return attempt.outcome;
  }

  /**
   * Brings a file of the release into the browser's cache, if there is such a file.
   * @param {string} name
   * @returns {void}
   */
  function foresee(name) {
    if (sizes.has(name)) download(folder + name, "default").catch(() => undefined);
  }

  return { load, foresee, hasTried: (/** @type {string} */ part) => attemptCounts.has(part) };
})();
