// Fetches a language, or the study's program, when the page's program first asks for it.
(() => {
  const folder = document.documentElement.dataset.folder ?? "";
  const STUDY_STALLED_AFTER_MS = 15000;
  /** The board waits for its words, and English is better than no board. */
  const WORDS_STALLED_AFTER_MS = 6000;

  /**
   * @template T
   * @param {Promise<T>} download
   * @param {number} patience
   * @returns {Promise<T>}
   */
  function inTime(download, patience) {
    return Promise.race([download, new Promise((_, reject) => setTimeout(reject, patience))]);
  }

  /**
   * Answers with an empty catalogue if it cannot be had.
   * @param {Event} event
   * @returns {Promise<void>}
   */
  async function fetchWords(event) {
    const [tag] = /** @type {CustomEvent<string[]>} */ (event).detail;
    const download = fetch(`${folder}lang/${tag}.txt`).then((response) => response.text());
    const catalogue = await inTime(download, WORDS_STALLED_AFTER_MS).catch(() => "");
    dispatchEvent(new CustomEvent("senet-words", { detail: [tag, catalogue] }));
  }

  /** The page's latest call for the study, and how its downloads have gone. */
  const study = { call: [""], tries: 0, isFetching: false, isWithdrawn: false };

  /**
   * @param {boolean} hasFailed
   * @returns {void}
   */
  function showStudyState(hasFailed) {
    document.getElementById("study-fetching")?.toggleAttribute("hidden", hasFailed);
    document.getElementById("study-failure")?.toggleAttribute("hidden", !hasFailed);
    document.getElementById("study-retry")?.addEventListener("click", fetchStudy);
  }

  /** @returns {Promise<void>} */
  async function fetchStudy() {
    if (study.isFetching) return;
    // A newer release has taken this one's place on the server.
    if (study.isWithdrawn) return location.reload();
    study.isFetching = true;
    showStudyState(false);
    // A browser never tries again to import an address that has failed.
    const query = study.tries++ ? `?try=${study.tries}` : "";
    const sheets = ["study", "print"].map((name) => Object.assign(document.createElement("link"), { rel: "stylesheet", href: `${folder}${name}.css${query}` }));
    const download = fetch(`${folder}study_bg.wasm`).then((response) => {
      study.isWithdrawn = response.status === 404;
      return response.arrayBuffer();
    });
    const parts = Promise.all([
      import(new URL(`${folder}study.js${query}`, location.href).href),
      download,
      ...sheets.map((sheet) => new Promise((onload, onerror) => document.body.append(Object.assign(sheet, { onload, onerror })))),
    ]);
    try {
      const [program, bytes] = await inTime(parts, STUDY_STALLED_AFTER_MS);
      await program.default({ module_or_path: bytes });
      removeEventListener("senet-enter-study", hearCall);
      dispatchEvent(new CustomEvent("senet-enter-study", { detail: study.call }));
    } catch (cause) {
      console.warn(cause);
      sheets.forEach((sheet) => sheet.remove());
      study.isFetching = false;
      showStudyState(true);
    }
  }

  /**
   * @param {Event} event
   * @returns {void}
   */
  function hearCall(event) {
    study.call = /** @type {CustomEvent<string[]>} */ (event).detail;
    study.isWithdrawn = false;
    fetchStudy();
  }

  addEventListener("senet-fetch-words", fetchWords);
  addEventListener("senet-enter-study", hearCall);
})();
