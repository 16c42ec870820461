// Keeps one whole release, so that the game opens at once and works with no network. docs/dev/loading.md has the method.
/* global download */
importScripts("download.js");

(() => {
  const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
  const PAGE = worker.registration.scope;
  const INVITATION = `${PAGE}invitation.html`;
  /** Sites on one github.io origin share their caches, so the name carries the site's folder. */
  const CACHE = `senet:${new URL(PAGE).pathname}`;
  const RELEASES = `${PAGE}release/`;
  const HASH_HEADER = "x-integrity";
  const HTML = { headers: { "content-type": "text/html; charset=utf-8" } };
  /** Few enough to leave a slow network to the game. */
  const DOWNLOADS_AT_ONCE = 2;
  const IS_LOCAL = ["localhost", "127.0.0.1", "[::1]"].includes(location.hostname);

  /** The cache is changed by one task at a time. */
  let changes = Promise.resolve();

  /**
   * @param {string} address
   * @returns {Promise<Response | undefined>}
   */
  const kept = (address) => caches.match(address, { cacheName: CACHE }).catch(() => undefined);

  /** @returns {Promise<string | undefined>} */
  const keptPage = async () => (await kept(PAGE))?.text();

  /**
   * @param {string} address
   * @returns {boolean}
   */
  const isPage = (address) => [PAGE, `${PAGE}index.html`].includes(address.split(/[?#]/)[0]);

  /** @returns {Promise<WindowClient[]>} */
  const openTabs = async () => (await worker.clients.matchAll({ type: "window", includeUncontrolled: true })).filter(({ url }) => isPage(url));

  /**
   * The folder of the release that a page belongs to.
   * @param {string | undefined} page
   * @returns {string | undefined}
   */
  const folderOf = (page) => page?.match(/<html data-folder="(release\/\w+\/)"/)?.[1];

  /**
   * @param {string} address
   * @returns {Promise<string>}
   */
  const latestText = async (address) => new TextDecoder().decode((await download(address, "no-cache")).bytes);

  /**
   * The server's page, or nothing if it cannot be had.
   * @returns {Promise<string | undefined>}
   */
  const latestPage = () => latestText(PAGE).catch(() => undefined);

  /**
   * The hash is checked here, since `fetch` would show no progress until it had checked the whole file.
   * @param {string} address
   * @param {string} integrity
   * @param {RequestCache} cache
   * @returns {Promise<Response>}
   */
  async function checkedFile(address, integrity, cache) {
    const { bytes, type } = await download(address, cache);
    const hash = new Uint8Array(await crypto.subtle.digest("SHA-256", bytes));
    if (`sha256-${btoa(String.fromCharCode(...hash))}` !== integrity) throw new Error(`${address} is damaged`);
    return new Response(bytes, { headers: { "content-type": type, [HASH_HEADER]: integrity } });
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
    const response = copy ?? (await checkedFile(address, integrity, "default").catch(() => checkedFile(address, integrity, "reload")));
    await cache.put(address, new Response(await response.arrayBuffer(), { headers: response.headers }));
  }

  /**
   * @param {Cache} cache
   * @param {string} folder
   * @returns {Promise<[integrity: string, name: string, isOnDemand?: boolean][]>}
   */
  async function filesOf(cache, folder) {
    const address = `${PAGE}${folder}files.json`;
    const list = (await (await cache.match(address))?.text()) ?? (await latestText(address));
    const files = [...JSON.parse(list)];
    await cache.put(address, new Response(list));
    return files;
  }

  /**
   * Keeps every file that a release lists, or fails. One that comes on demand is kept if it is asked for now, or was
   * in an earlier release.
   * @param {Cache} cache
   * @param {string} folder
   * @param {string[]} demanded
   * @returns {Promise<void>}
   */
  async function keepFiles(cache, folder, demanded) {
    const addresses = (await cache.keys()).map(({ url }) => url);
    const isDemanded = (/** @type {string} */ name) => demanded.includes(name) || addresses.some((url) => url.endsWith(`/${name}`));
    const files = (await filesOf(cache, folder)).filter(([, name, isOnDemand]) => !isOnDemand || isDemanded(name));
    const held = await cache.matchAll();
    const keepNext = async () => {
      for (let file; (file = files.shift());) await keepFile(cache, PAGE + folder + file[1], file[0], held);
    };
    await Promise.all(Array.from({ length: DOWNLOADS_AT_ONCE }, keepNext));
  }

  /**
   * Keeps the release of a page. The page is stored last, so the one that opens is always whole.
   * @param {string | undefined} page
   * @param {string[]} demanded
   * @returns {Promise<void>}
   */
  async function keepRelease(page, demanded = []) {
    const folder = folderOf(page);
    if (!folder) throw new Error("The server has no release");
    const cache = await caches.open(CACHE);
    await keepFiles(cache, folder, demanded);
    if (page === (await keptPage()) && (await kept(INVITATION))) return;
    const invitation = await latestText(INVITATION);
    await cache.put(INVITATION, new Response(invitation, HTML));
    await cache.put(PAGE, new Response(page, HTML));
  }

  /**
   * Drops every release but these and the kept page's, unless any tab but the asker may be using another.
   * @param {WindowClient} asker
   * @param {(string | undefined)[]} wanted
   * @returns {Promise<void>}
   */
  async function dropAllBut(asker, wanted) {
    const tabs = await openTabs();
    // The asker may have closed or be reloading, and then the one tab left is another.
    if (tabs.length !== 1 || tabs[0].id !== asker.id) return;
    const cache = await caches.open(CACHE);
    const folders = [...wanted, folderOf(await keptPage())];
    for (const { url } of await cache.keys()) {
      if (url.startsWith(RELEASES) && !folders.some((folder) => url.startsWith(PAGE + folder))) await cache.delete(url);
    }
  }

  /**
   * @param {() => Promise<void>} change
   * @returns {Promise<boolean>} Whether it has worked. If not, what has come stays, and the next try goes on from there.
   */
  function inTurn(change) {
    const hasWorked = changes.then(change).then(() => true, () => false);
    changes = hasWorked.then(() => undefined);
    return hasWorked;
  }

  /**
   * A tab asks for an update, with its release's folder and the files that it needs on demand. It is told `false` if the game needs the network, or else which release is the newest.
   * @param {ExtendableMessageEvent} event
   * @returns {Promise<void>}
   */
  async function answer({ data, source }) {
    /** @type {string[]} */
    const [inUse, ...demanded] = String(data).split(" ");
    const tab = /** @type {WindowClient} */ (source);
    const page = await latestPage();
    // On a developer's machine another page has taken over the address. Elsewhere it may be a web filter's notice.
    if (IS_LOCAL && page !== undefined && !folderOf(page)) {
      await Promise.all([caches.delete(CACHE), worker.registration.unregister()]);
      return void tab.navigate(tab.url);
    }
    const isUpToDate = await inTurn(() => keepRelease(page, demanded));
    await inTurn(() => dropAllBut(tab, [inUse, folderOf(page)]));
    const keptFolder = folderOf(await keptPage());
    const needed = await Promise.all([PAGE, ...demanded.map((name) => PAGE + keptFolder + name)].map(kept));
    tab.postMessage(needed.every(Boolean) && { newest: isUpToDate ? folderOf(page) : undefined });
  }

  /**
   * A tab that is out of sight has news of a friend.
   * @param {{ tag: string, sentence: string }} news
   * @returns {Promise<void>}
   */
  async function notify({ tag, sentence }) {
    const isInSight = (await openTabs()).some((tab) => tab.visibilityState === "visible");
    if (!isInSight) await worker.registration.showNotification(sentence, { tag });
  }

  /**
   * @param {Notification} notification
   * @returns {Promise<void>}
   */
  async function returnToGame(notification) {
    notification.close();
    const [tab] = await openTabs();
    await (tab ? tab.focus() : worker.clients.openWindow(PAGE));
  }

  /** @returns {Promise<void>} */
  async function install() {
    const page = await latestPage();
    const isKept = await inTurn(() => keepRelease(page));
    // The worker in charge goes on serving its own release, and the browser tries this one again later.
    if (!isKept && worker.registration.active) throw new Error("The new release could not be kept");
    await worker.skipWaiting();
  }

  /**
   * The address under which the answer to a request would be kept.
   * @param {Request} request
   * @returns {string | undefined}
   */
  function keptAddress({ url, mode }) {
    const address = url.split(/[?#]/)[0];
    if (mode === "navigate" && isPage(address)) return PAGE;
    return (mode === "navigate" && address === INVITATION) || address.startsWith(RELEASES) ? address : undefined;
  }

  worker.addEventListener("install", (event) => event.waitUntil(install()));
  worker.addEventListener("activate", (event) => event.waitUntil(worker.clients.claim()));
  worker.addEventListener("message", (event) => event.waitUntil(event.data?.sentence ? notify(event.data) : answer(event)));
  worker.addEventListener("notificationclick", (event) => event.waitUntil(returnToGame(event.notification)));
  worker.addEventListener("fetch", (event) => {
    const address = keptAddress(event.request);
    if (address) event.respondWith(kept(address).then((response) => response ?? fetch(event.request)));
  });
})();
