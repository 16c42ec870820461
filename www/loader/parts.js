// Fetches what the first download leaves out: a language, the screens' program and the online client's.
(() => {
  const folder = document.documentElement.dataset.folder ?? "";
  /** The first frames come first. */
  const SCREENS_DELAY_MS = 300;
  const PROGRAM_STALLED_AFTER_MS = 15000;
  /** The board waits for its words, and English is better than no board. */
  const WORDS_STALLED_AFTER_MS = 6000;

  /**
   * Gives up on a download that takes too long, and ends its requests. A browser would hold the next try behind them.
   * @template T
   * @param {(signal: AbortSignal) => Promise<T>} download
   * @param {number} patience
   * @returns {Promise<T>}
   */
  function inTime(download, patience) {
    const requests = new AbortController();
    const late = new Promise((_, reject) => setTimeout(reject, patience));
    return Promise.race([download(requests.signal), late]).catch((cause) => {
      requests.abort();
      throw cause;
    });
  }

  /**
   * @param {string} tag
   * @param {string} catalogue
   * @returns {boolean}
   */
  const giveWords = (tag, catalogue) => dispatchEvent(new CustomEvent("senet-words", { detail: [tag, catalogue] }));

  /**
   * Answers with an empty catalogue if it cannot be had. A board that waits for its words gets only the table's.
   * @param {Event} event
   * @returns {Promise<void>}
   */
  async function fetchWords(event) {
    const tag = /** @type {CustomEvent<string>} */ (event).detail;
    const download = (/** @type {AbortSignal} */ signal) => fetch(`${folder}lang/${tag}.txt`, { signal }).then((response) => response.text());
    const catalogue = await inTime(download, WORDS_STALLED_AFTER_MS).catch(() => "");
    giveWords(tag, catalogue);
  }

  /** How the downloads of the screens have gone. */
  const screens = { tries: 0, isUnderWay: false, isWithdrawn: false };

  /**
   * @param {boolean} hasFailed
   * @returns {void}
   */
  function showWaiting(hasFailed) {
    document.getElementById("waiting-text")?.toggleAttribute("hidden", hasFailed);
    document.getElementById("waiting-failure")?.toggleAttribute("hidden", !hasFailed);
  }

  /**
   * Once the program has started, it tells the table so itself.
   * @returns {Promise<void>}
   */
  async function fetchScreens() {
    if (screens.isUnderWay) return;
    screens.isUnderWay = true;
    showWaiting(false);
    // A browser never tries again to import an address that has failed.
    const query = screens.tries++ ? `?try=${screens.tries}` : "";
    const sheets = ["dialogs", "screens", "print"].map((name) => Object.assign(document.createElement("link"), { rel: "stylesheet", href: `${folder}${name}.css${query}` }));
    const parts = (/** @type {AbortSignal} */ signal) => Promise.all([
      import(new URL(`${folder}screens.js${query}`, location.href).href),
      fetch(`${folder}screens_bg.wasm${query}`, { signal }).then((response) => {
        screens.isWithdrawn = response.status === 404;
        return response.arrayBuffer();
      }),
      ...sheets.map((sheet) => new Promise((onload, onerror) => document.body.append(Object.assign(sheet, { onload, onerror })))),
    ]);
    try {
      const [program, bytes] = await inTime(parts, PROGRAM_STALLED_AFTER_MS);
      await program.default({ module_or_path: bytes });
    } catch (cause) {
      console.warn(cause);
      sheets.forEach((sheet) => sheet.remove());
      screens.isUnderWay = false;
      showWaiting(true);
      dispatchEvent(new Event("senet-no-screens"));
    }
  }

  let courierTries = 0;

  /**
   * Once the program has started, it tells the table so itself.
   * @returns {Promise<void>}
   */
  async function fetchCourier() {
    const query = courierTries++ ? `?try=${courierTries}` : "";
    const parts = (/** @type {AbortSignal} */ signal) => Promise.all([
      import(new URL(`${folder}online.js${query}`, location.href).href),
      fetch(`${folder}online_bg.wasm${query}`, { signal }).then((response) => response.arrayBuffer()),
    ]);
    try {
      const [program, bytes] = await inTime(parts, PROGRAM_STALLED_AFTER_MS);
      await program.default({ module_or_path: bytes });
    } catch (cause) {
      console.warn(cause);
      dispatchEvent(new Event("senet-no-courier"));
    }
  }

  addEventListener("senet-fetch-courier", fetchCourier);
  addEventListener("senet-fetch-words", fetchWords);
  addEventListener("senet-fetch-screens", fetchScreens);
  addEventListener("senet-playable", () => setTimeout(() => screens.tries || fetchScreens(), SCREENS_DELAY_MS));
  // If a newer release has taken this one's place on the server, only a reload helps.
  document.getElementById("waiting-retry")?.addEventListener("click", () => (screens.isWithdrawn ? location.reload() : fetchScreens()));
})();
