// Starts the table's program, and tells the player if it does not load or if it crashes.
/* global parts, updates */

(() => {
  /** The first frames come before any further download. */
  const REST_DELAY_MS = 300;
  if (!document.documentElement.classList.contains("supported")) return;

  /**
   * @param {string} id
   * @returns {HTMLElement}
   */
  const byId = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

  /** @returns {Promise<void>} */
  async function start() {
    try {
      await parts.load("table", true);
    } catch (error) {
      if (document.readyState === "loading") await new Promise((resolve) => addEventListener("DOMContentLoaded", resolve));
      showFailure(/** @type {DownloadError} */ (error).reason);
    }
  }

  /**
   * @param {Cause} cause
   * @returns {void}
   */
  function showFailure(cause) {
    const loading = document.getElementById("loading");
    if (!loading) return;
    loading.dataset.failure = cause;
    byId("retry").onclick = () => {
      delete loading.dataset.failure;
      start();
      // A newer release may have taken this one's place on the server.
      updates.seek();
    };
  }

  /** @returns {Promise<void>} */
  async function loadTheRest() {
    // A failure is told only once somebody wants a screen.
    if (!parts.hasTried("screens")) await parts.load("screens", false).catch(() => undefined);
    await updates.keep();
  }

  /**
   * Loads the page again with this link, in place of one that may have caused the crash.
   * @param {string} fragment
   * @returns {void}
   */
  function restart(fragment) {
    // A museum's screen always returns to its own link.
    if (!new URLSearchParams(location.search).has("kiosk")) history.replaceState(null, "", location.pathname + location.search + fragment);
    location.reload();
  }

  /** @returns {void} */
  function showCrash() {
    const dialog = /** @type {HTMLDialogElement} */ (byId("crash"));
    if (dialog.open) return;
    document.getElementById("loading")?.remove();
    // An embedded game follows no link twice, so each one differs.
    byId("crash-new").addEventListener("click", () => restart(`#rules=classic&at=${Date.now()}`));
    byId("crash-resume").addEventListener("click", () => restart(""));
    dialog.addEventListener("close", () => restart(""));
    dialog.showModal();
    // A newer release may have mended the fault.
    updates.keep();
  }

  addEventListener("senet-crash", showCrash);
  addEventListener("senet-playable", () => setTimeout(loadTheRest, REST_DELAY_MS));
  start();
  // The program chooses the language. This guess lets its words come at the same time.
  const likely = (location.hash.match(/lang=(\w+)/)?.[1] ?? navigator.language).slice(0, 2);
  if (likely !== "en") parts.foresee(`lang/${likely}.txt`);
})();
