// Starts the page's program, and tells the player if it does not load or if it crashes.
(() => {
  const folder = document.documentElement.dataset.folder ?? "";
  const STALLED_AFTER_MS = 15000;
  if (document.body.className !== "supported") return;

  /** @returns {void} */
  function showFailure() {
    // The program removes these when it starts, so a later error shows nothing.
    document.getElementById("loading-text")?.remove();
    document.getElementById("failure")?.removeAttribute("hidden");
    document.getElementById("retry")?.addEventListener("click", () => location.reload());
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
    const dialog = /** @type {HTMLDialogElement} */ (document.getElementById("crash"));
    if (dialog.open) return;
    document.getElementById("loading")?.remove();
    // An embedded game follows no link twice, so each one differs.
    document.getElementById("crash-new")?.addEventListener("click", () => restart(`#rules=classic&at=${Date.now()}`));
    document.getElementById("crash-resume")?.addEventListener("click", () => restart(""));
    dialog.addEventListener("close", () => restart(""));
    dialog.showModal();
  }

  /** @returns {Promise<void>} */
  async function start() {
    try {
      await (await import(new URL(`${folder}table.js`, location.href).href)).default();
    } catch (cause) {
      console.error(cause);
      showFailure();
    }
  }

  addEventListener("senet-crash", showCrash);
  setTimeout(showFailure, STALLED_AFTER_MS);
  start();
})();
