// Keeps one whole release for play with no network. docs/offline.md describes the method.
(() => {
  const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
  const PAGE = worker.registration.scope;
  /** Sites on one github.io origin share their caches, so the name carries the site's folder. */
  const CACHE = `senet:${new URL(PAGE).pathname}`;
  const RELEASES = `${PAGE}release/`;
  const HASH_HEADER = "x-integrity";
  /** How long a reload waits for the server to answer, and then for a new release to come. */
  const [ANSWER_MS, DOWNLOAD_MS] = [2000, 10000];
  /** Few enough to leave a slow network to the game. */
  const DOWNLOADS_AT_ONCE = 2;
  const IS_LOCAL = ["localhost", "127.0.0.1", "[::1]"].includes(location.hostname);
  /** `trunk serve` may have taken over this address, and is never to be hidden by a kept release. */
  const IS_TRUNKS_ADDRESS = IS_LOCAL && location.port === "8080";

  /** One update runs at a time. */
  let updates = Promise.resolve();

  /**
   * @param {string} address
   * @returns {Promise<Response | undefined>}
   */
  const kept = (address) => caches.match(address, { cacheName: CACHE }).catch(() => undefined);

  /**
   * @param {Promise<unknown>} work
   * @param {number} patience
   * @returns {Promise<unknown>}
   */
  const atMost = (work, patience) => Promise.race([work, new Promise((resolve) => setTimeout(resolve, patience))]);

  /**
   * The folder of the release that a page belongs to.
   * @param {string | undefined} page
   * @returns {string | undefined}
   */
  const folderOf = (page) => page?.match(/<html data-folder="(release\/\w+\/)"/)?.[1];

  /**
   * The server's page, or nothing if it cannot be had.
   * @returns {Promise<string | undefined>}
   */
  function latestPage() {
    return fetch(PAGE, { cache: "no-cache" }).then((response) => (response.ok ? response.text() : undefined)).catch(() => undefined);
  }

  /**
   * Keeps a file, unless it is kept already. An older release's copy serves if it is the same.
   * @param {Cache} cache
   * @param {string} address
   * @param {string} integrity
   * @param {readonly Response[]} held
   * @returns {Promise<void>}
   */
  async function keepFile(cache, address, integrity, held) {
    if ((await cache.match(address))?.headers.get(HASH_HEADER) === integrity) return;
    const copy = held.find((response) => response.headers.get(HASH_HEADER) === integrity)?.clone();
    const response = copy ?? (await fetch(address, { integrity }).catch(() => fetch(address, { integrity, cache: "reload" })));
    const headers = { "content-type": response.headers.get("content-type") ?? "", [HASH_HEADER]: integrity };
    await cache.put(address, new Response(await response.arrayBuffer(), { headers }));
  }

  /**
   * Keeps every file that a release lists, or fails.
   * @param {Cache} cache
   * @param {string} folder
   * @returns {Promise<void>}
   */
  async function keepFiles(cache, folder) {
    const list = `${PAGE}${folder}files.json`;
    const listed = (await cache.match(list)) ?? (await fetch(list));
    /** @type {[integrity: string, name: string][]} */
    const files = await listed.clone().json();
    await cache.put(list, listed);
    const held = await cache.matchAll();
    const keepNext = async () => {
      for (let file; (file = files.shift());) await keepFile(cache, PAGE + folder + file[1], file[0], held);
    };
    await Promise.all(Array.from({ length: DOWNLOADS_AT_ONCE }, keepNext));
  }

  /**
   * Drops the files of other releases, unless a second tab may be using them.
   * @param {Cache} cache
   * @param {(string | undefined)[]} wanted
   * @returns {Promise<void>}
   */
  async function dropAllBut(cache, wanted) {
    if ((await worker.clients.matchAll()).length > 1) return;
    for (const { url } of await cache.keys()) {
      if (url.startsWith(RELEASES) && !wanted.some((folder) => url.startsWith(PAGE + folder))) await cache.delete(url);
    }
  }

  /**
   * Something else is served here now, so the worker steps aside.
   * @returns {Promise<void>}
   */
  async function retire() {
    await caches.delete(CACHE);
    await worker.registration.unregister();
  }

  /**
   * Keeps the release of a page. The page is stored last, so the one that opens is always whole.
   * @param {string | undefined} page
   * @param {string} [inUse] The folder of the tab that asks.
   * @returns {Promise<void>}
   */
  async function keepRelease(page, inUse) {
    if (page === undefined) return;
    const folder = folderOf(page);
    if (!folder) return retire();
    const [cache, former] = [await caches.open(CACHE), await (await kept(PAGE))?.text()];
    await keepFiles(cache, folder);
    if (page === former) return;
    await cache.put(PAGE, new Response(page, { headers: { "content-type": "text/html; charset=utf-8" } }));
    await dropAllBut(cache, [folder, folderOf(former), inUse]);
  }

  /**
   * @param {string | undefined} page
   * @param {string} [inUse]
   * @returns {Promise<void>}
   */
  function update(page, inUse) {
    // What has come is kept, so the next try goes on from there.
    updates = updates.then(() => keepRelease(page, inUse)).catch(() => undefined);
    return updates;
  }

  /**
   * WebKit does not mark a reload, so any navigation while a tab of the site is in view counts as one.
   * @param {Request} request
   * @returns {Promise<boolean>}
   */
  async function isReload(request) {
    if (["no-cache", "reload"].includes(request.cache)) return true;
    return (await worker.clients.matchAll({ type: "window" })).some((tab) => tab.visibilityState === "visible");
  }

  /**
   * A visit opens the kept release at once. A reload first asks for a newer one.
   * @param {FetchEvent} event
   * @returns {Promise<Response>}
   */
  async function open(event) {
    const former = await kept(PAGE);
    if (former && (IS_TRUNKS_ADDRESS || (await isReload(event.request)))) {
      const page = /** @type {string | undefined} */ (await atMost(latestPage(), ANSWER_MS));
      if (page === undefined || page === (await former.clone().text())) return former;
      const updated = update(page);
      event.waitUntil(updated);
      await atMost(updated, DOWNLOAD_MS);
      return (await kept(PAGE)) ?? fetch(event.request);
    }
    return former ?? fetch(event.request);
  }

  /**
   * A tab with a playable board asks for an update, and is told whether it can do without the network.
   * @param {ExtendableMessageEvent} event
   * @returns {Promise<void>}
   */
  async function answer({ data: inUse, source }) {
    const tab = /** @type {WindowClient} */ (source);
    const page = await latestPage();
    await update(page, inUse);
    if (IS_LOCAL && page !== undefined && !folderOf(page)) await tab.navigate(tab.url);
    else tab.postMessage(Boolean(await kept(PAGE)));
  }

  worker.addEventListener("install", (event) => event.waitUntil(latestPage().then(update).then(() => worker.skipWaiting())));
  worker.addEventListener("activate", (event) => event.waitUntil(worker.clients.claim()));
  worker.addEventListener("message", (event) => event.waitUntil(answer(event)));
  worker.addEventListener("fetch", (event) => {
    const [address] = event.request.url.split(/[?#]/);
    if (event.request.mode === "navigate") {
      if ([PAGE, `${PAGE}index.html`].includes(address)) event.respondWith(open(event));
    } else if (address.startsWith(RELEASES)) {
      event.respondWith(kept(address).then((response) => response ?? fetch(event.request)));
    }
  });
})();
