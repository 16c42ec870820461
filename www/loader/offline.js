// Once the board is playable, has the service worker keep the whole release. Also fetches a newer one for a link that needs it.
(() => {
  const folder = document.documentElement.dataset.folder ?? "";
  /** The first frames come first. */
  const DELAY_MS = 300;
  const RETRY_AFTER_MS = 60000;
  /** After this a reload would interrupt whatever the player has gone on to. */
  const UPDATE_IN_TIME_MS = 3000;
  // Only a finished release has a folder, so `trunk serve` starts no service worker.
  if (!folder) return;

  /** @returns {Promise<void>} */
  async function keep() {
    try {
      const { installing, waiting, active } = await navigator.serviceWorker.register("service-worker.js");
      navigator.serviceWorker.onmessage = ({ data: isWhole }) => {
        document.documentElement.toggleAttribute("data-offline", isWhole);
        dispatchEvent(new Event("senet-offline"));
        if (!isWhole) setTimeout(keep, RETRY_AFTER_MS);
      };
      (active ?? waiting ?? installing)?.postMessage(folder);
    } catch {
      // Plain HTTP, a private window or a sandboxed frame: the game goes on from the network.
    }
  }

  /**
   * A reload brings the server's release. If a reload has brought this link already, another would not help.
   * @returns {Promise<void>}
   */
  async function seekUpdate() {
    const [address, opening] = [location.href, /** @type {PerformanceNavigationTiming} */ (performance.getEntriesByType("navigation")[0])];
    if (opening.type === "reload" && address === openedAt) return;
    const request = new AbortController();
    setTimeout(() => request.abort(), UPDATE_IN_TIME_MS);
    const page = await fetch(".", { cache: "no-cache", signal: request.signal }).then((response) => response.text()).catch(() => "");
    if (!page.includes("data-folder=") || page.includes(folder)) return;
    // An embedded game follows no link twice, so this one has to differ.
    history.replaceState(null, "", location.search.startsWith("?embed") ? `${address}&at=${Date.now()}` : address);
    location.reload();
  }

  const openedAt = location.href;
  addEventListener("senet-seek-update", seekUpdate);
  addEventListener("senet-playable", () => {
    setTimeout(keep, DELAY_MS);
    addEventListener("online", keep);
  });
})();
