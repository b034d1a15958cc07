// Keeps one whole release for use offline. src/site fills in the two constants.

const RELEASE = "RELEASE_ID";
const FILES = "RELEASE_FILES".split(" ");

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
// Several copies of the site may share a host.
const prefix = `minimax-lab ${worker.registration.scope} `;
const cacheName = prefix + RELEASE;

/**
 * Some hosts have no page for a folder, so the page is fetched by its file's name. Others redirect that name to the
 * folder, and a browser refuses to open a kept response that was redirected, so a copy is kept.
 * If any file is missing, or the page is still the old one, this fails and the old release stays.
 */
async function install() {
  const response = await fetch("index.html", { cache: "no-cache" });
  const page = await response.text();
  if (!page.includes(RELEASE)) throw new Error("The site is only partly released.");
  const cache = await caches.open(cacheName);
  await cache.addAll(FILES.map(file => new Request(file, { cache: "no-cache" })));
  await cache.put("./", new Response(page, { headers: response.headers }));
  await worker.skipWaiting();
}

/**
 * A tab that was opened under an earlier release may still ask for that release's files, which the host no longer has.
 * So earlier releases stay until a page is opened while no other is.
 * @param {string} newcomer The id of the page that is being opened.
 */
async function dropUnusedReleases(newcomer) {
  const pages = await worker.clients.matchAll({ type: "window", includeUncontrolled: true });
  if (pages.some(page => page.id !== newcomer && page.url.startsWith(worker.registration.scope))) return;
  const names = (await caches.keys()).filter(name => name.startsWith(prefix));
  // They are in the order in which they were made, and a later one is a release that is being installed.
  await Promise.all(names.slice(0, Math.max(0, names.indexOf(cacheName))).map(name => caches.delete(name)));
}

/** @param {Request} request */
async function respond(request) {
  const address = request.url.replace(/[?#].*/, "").replace(/\/index\.html$/, "/");
  const find = (/** @type {string | undefined} */ name) => caches.match(address, { cacheName: name, ignoreVary: true }).catch(() => undefined);
  // A file that this release lacks has its own contents in its name, so any release's copy is the right one.
  const isNamedByContents = /-[0-9a-f]{16}\.\w+$/.test(address);
  return (await find(cacheName)) ?? (isNamedByContents ? await find(undefined) : undefined) ?? fetch(request);
}

worker.addEventListener("install", event => event.waitUntil(install()));
worker.addEventListener("activate", event => event.waitUntil(worker.clients.claim()));
worker.addEventListener("fetch", event => {
  if (event.request.method === "GET") event.respondWith(respond(event.request));
  // Every page loads this script once, and by then the page that a reload replaces is gone.
  if (/\/loader-\w+\.js$/.test(event.request.url) && FILES.some(file => event.request.url.endsWith(file))) {
    event.waitUntil(dropUnusedReleases(event.clientId));
  }
});
