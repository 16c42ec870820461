// Starts the table's program, and tells the player if it does not load or if it crashes. A museum's screen starts again by itself.
/* global download, parts, updates */

(() => {
  /** The first frames come before any further download. */
  const REST_DELAY_MS = 300;
  const KIOSK_RETRY_MS = 15000;
  /** A browser takes a frame or two to follow a change of the viewport. */
  const VIEWPORT_DELAY_MS = 300;
  const isKiosk = new URLSearchParams(location.search).has("kiosk");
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
    const timer = isKiosk ? setTimeout(() => byId("retry").click(), KIOSK_RETRY_MS) : undefined;
    byId("retry").onclick = () => {
      clearTimeout(timer);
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
    if (!isKiosk) history.replaceState(null, "", location.pathname + location.search + fragment);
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
    if (isKiosk) setTimeout(() => restart(""), KIOSK_RETRY_MS);
  }

  /**
   * Undoes a pinch. A phone or a tablet follows the viewport's limit, and a desktop only a page at another address.
   * @returns {Promise<void>}
   */
  async function resetZoom() {
    const isZoomed = () => (window.visualViewport?.scale ?? 1) > 1.01;
    if (!isZoomed()) return;
    const viewport = /** @type {HTMLMetaElement} */ (document.querySelector("meta[name=viewport]"));
    const usual = viewport.content;
    viewport.content = `${usual}, maximum-scale=1`;
    await new Promise((resolve) => setTimeout(resolve, VIEWPORT_DELAY_MS));
    viewport.content = usual;
    if (!isZoomed()) return;
    // A zoomed game is better than the browser's error page.
    await download(".", "no-cache").then(() => location.replace(`?kiosk&at=${Date.now()}${location.hash}`), console.warn);
  }

  addEventListener("senet-cleared", resetZoom);
  addEventListener("senet-crash", showCrash);
  addEventListener("senet-playable", () => setTimeout(loadTheRest, REST_DELAY_MS));
  start();
  // The program chooses the language. This guess lets its words come at the same time.
  const likely = (location.hash.match(/lang=(\w+)/)?.[1] ?? navigator.language).slice(0, 2);
  if (likely !== "en") parts.foresee(`lang/${likely}.txt`);
})();
