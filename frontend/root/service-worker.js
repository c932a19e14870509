// Keeps one whole version of the page, so that it starts at once and with no network.
// It answers only for the page's screens and files, and so never for the API.
/* global RELEASE */

const scope = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));

/** The path that the site lives under, which is empty at the root of a host. */
const BASE = location.pathname.slice(0, -"/service-worker.js".length);
const ALL_VERSIONS = `${BASE}/assets/`;
/** What the path of each file of this version starts with, and the name of its cache. */
const ASSETS = BASE + RELEASE.assets;

/** The HTML of every screen. Like each file, it has its version in its address. */
const SHELL = `${ASSETS}/shell.html`;

/** A tab that stays open goes on using the version that it started with. */
const OLDER_VERSIONS_KEPT = 2;

const SCREENS = RELEASE.screens.map((screen) => new RegExp(`^${screen.replace(/{\w+}/g, "[^/]+")}$`));

scope.addEventListener("install", (event) => {
  // A broken download leaves the old version in charge, but a full disk must not do so for ever.
  const kept = keepThisVersion().catch((cause) => {
    if (cause.name !== "QuotaExceededError") throw cause;
  });
  event.waitUntil(kept.then(() => scope.skipWaiting()));
});

scope.addEventListener("activate", (event) => {
  event.waitUntil(Promise.all([scope.clients.claim(), forgetOldVersions()]));
});

scope.addEventListener("message", (event) => {
  if (event.data === "keep-scanner") event.waitUntil(keepScanner().catch(() => {}));
  if (event.data?.language) event.waitUntil(keepLanguage(event.data.language).catch(() => {}));
});

scope.addEventListener("fetch", (event) => {
  const { request } = event;
  const { origin, pathname } = new URL(request.url);
  if (request.method !== "GET" || origin !== location.origin) return;
  if (pathname.startsWith(ALL_VERSIONS)) {
    event.respondWith(answer(request, pathname));
  } else if (request.mode === "navigate" && SCREENS.some((screen) => screen.test(pathname.slice(BASE.length)))) {
    event.respondWith(answer(request, SHELL));
    event.waitUntil(callServer().catch(() => {}));
  }
});

/**
 * @param {Request} request
 * @param {string} file
 */
async function answer(request, file) {
  return (await kept(file)) ?? fetch(request);
}

/** @param {string} file */
function kept(file) {
  return caches.match(file, { ignoreVary: true }).catch(() => undefined);
}

/** Renews the device's cookie, as the visit would have, and restores a cache that was cleared. */
async function callServer() {
  if ((await fetch(SHELL)).ok) await keepThisVersion();
}

/** Stores every file or none. */
async function keepThisVersion() {
  if (await kept(SHELL)) return;
  const cache = await caches.open(ASSETS);
  try {
    const shell = await fetchShell("");
    const words = wordsOf(shell.headers.get("content-language"));
    const names = [...RELEASE.files, ...words, ...((await hadScanner()) ? RELEASE.scanner : [])];
    // The printer's files wait for the others, which a player needs sooner.
    const last = names.filter((name) => name.includes("printer"));
    await cache.addAll(names.filter((name) => !last.includes(name)).map(pathOf));
    await cache.addAll(last.map(pathOf));
    await cache.put(SHELL, shell);
  } catch (cause) {
    await caches.delete(ASSETS);
    throw cause;
  }
}

/**
 * Adds the language that a page is in, and has later visits start in it.
 * @param {string} language
 */
async function keepLanguage(language) {
  const before = await kept(SHELL);
  if (!before || before.headers.get("content-language") === language) return;
  const [cache, shell] = await Promise.all([caches.open(ASSETS), fetchShell(`?lang=${language}`)]);
  await cache.addAll(wordsOf(language).map(pathOf));
  await cache.put(SHELL, shell);
}

/** @param {string} query */
async function fetchShell(query) {
  const shell = await fetch(SHELL + query);
  if (!shell.ok) throw new Error(`${shell.status}`);
  return shell;
}

/** @param {string | null} language */
function wordsOf(language) {
  return RELEASE.words.map((part) => `words/${language ?? "en"}/${part}.txt`);
}

async function keepScanner() {
  const paths = RELEASE.scanner.map(pathOf);
  if (!(await kept(paths[0]))) await (await caches.open(ASSETS)).addAll(paths);
}

/** Whoever has read a picture with one version can go on doing so offline with the next. */
async function hadScanner() {
  const found = await Promise.all((await caches.keys()).map((assets) => kept(`${assets}/${RELEASE.scanner[0]}`)));
  return found.some(Boolean);
}

/** @param {string} name */
function pathOf(name) {
  return `${ASSETS}/${name}`;
}

async function forgetOldVersions() {
  const others = (await caches.keys()).filter((name) => name.startsWith(ALL_VERSIONS) && name !== ASSETS);
  await Promise.all(others.slice(0, -OLDER_VERSIONS_KEPT).map((name) => caches.delete(name)));
}
