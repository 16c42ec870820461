// Has the service worker keep the whole release, and opens a newer one where this one will not do.
/* global download */
/* exported updates */

const updates = (() => {
  const folder = document.documentElement.dataset.folder ?? "";
  const RETRY_AFTER_MS = 60000;
  let retryTimer = 0;
  let hasAskedToKeep = false;
  /** @type {Set<string>} */
  const demanded = new Set();
  /**
   * The address to open if a newer release turns up. A reload must not interrupt whatever the player has gone on to.
   * @type {string | undefined}
   */
  let wantedAddress;

  /**
   * @param {string | undefined} newest The folder of the server's release.
   * @returns {void}
   */
  function openIfNewer(newest) {
    if (!wantedAddress || !newest || newest === folder) return;
    // An embedded game follows no link twice, so this one has to differ.
    const isEmbeddedLink = location.search.startsWith("?embed") && wantedAddress.includes("#");
    history.replaceState(history.state, "", isEmbeddedLink ? `${wantedAddress}&at=${Date.now()}` : wantedAddress);
    location.reload();
  }

  /**
   * @param {MessageEvent<false | { newest?: string }>} event
   * @returns {void}
   */
  function hearServiceWorker({ data: kept }) {
    document.documentElement.toggleAttribute("data-offline", Boolean(kept));
    dispatchEvent(new Event("senet-offline"));
    clearTimeout(retryTimer);
    if (kept) openIfNewer(kept.newest);
    else retryTimer = setTimeout(keep, RETRY_AFTER_MS);
  }

  /** @returns {Promise<void>} */
  async function keep() {
    // Only a finished release has a folder, so `trunk serve` starts no service worker.
    if (!folder) return;
    hasAskedToKeep = true;
    try {
      navigator.serviceWorker.onmessage = hearServiceWorker;
      const message = [folder, ...demanded].join(" ");
      // Registering asks the server, which may hang.
      const known = navigator.serviceWorker.controller;
      known?.postMessage(message);
      const { installing, waiting, active } = await navigator.serviceWorker.register("service-worker.js");
      if (!known) (active ?? waiting ?? installing)?.postMessage(message);
    } catch {
      // Plain HTTP, a private window or a sandboxed frame: the game goes on from the network.
    }
  }

  /**
   * Opens the present address again if the server has a newer release.
   * @returns {Promise<void>}
   */
  async function seek() {
    wantedAddress = location.href;
    if (!folder) return;
    try {
      if (navigator.serviceWorker?.controller) return await keep();
      const { bytes } = await download(".", "no-cache");
      openIfNewer(new TextDecoder().decode(bytes).match(/<html data-folder="([^"]+)"/)?.[1]);
    } catch {
      // This release has said what is wrong, and that stands.
    }
  }

  /**
   * Has the network of this family of rules kept too.
   * @param {string} family
   * @returns {void}
   */
  function keepNetwork(family) {
    const name = `weights/${family}.bin`;
    if (family === "classic" || demanded.has(name)) return;
    demanded.add(name);
    document.documentElement.removeAttribute("data-offline");
    if (hasAskedToKeep) keep();
  }

  for (const input of ["pointerdown", "keydown"]) addEventListener(input, () => (wantedAddress = undefined), true);
  addEventListener("online", keep);
  return { keep, keepNetwork, seek };
})();
