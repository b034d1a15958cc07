// Keeps one whole release for use offline. src/site fills in the two constants.

const RELEASE = "RELEASE_ID";
const FILES = "RELEASE_FILES".split(" ");

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
// Several copies of the site may share a host.
const prefix = `minimax-lab ${worker.registration.scope} `;
const cacheName = prefix + RELEASE;

/** The names of this site's caches, in the order in which they were made. */
const keptReleases = async () => (await caches.keys()).filter(name => name.startsWith(prefix));

/**
 * @param {string} address
 * @param {string} [name] The cache to look in. Without it, any will do.
 */
const findCached = (address, name) => caches.match(address, { cacheName: name, ignoreVary: true }).catch(() => undefined);

/**
 * The last release that is whole, which it is once its page is kept. That may be a later one than this worker's own,
 * since a browser can leave the worker that installed it waiting for minutes while this one is busy.
 */
async function currentRelease() {
  for (const name of (await keptReleases().catch(() => [])).reverse()) {
    if (await findCached("./", name)) return name;
  }
  return cacheName;
}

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
  // A host may go back to an earlier release, whose files are still here. Those that came after it then stand down.
  const names = await keptReleases();
  for (const later of names.slice(names.indexOf(cacheName) + 1)) await (await caches.open(later)).delete("./");
  await worker.skipWaiting();
}

/**
 * A tab that was opened under an earlier release may still ask for that release's files, which the host no longer has.
 * So earlier releases stay until a page is opened while no other is.
 * @param {string} newcomer The id of the page that is being opened.
 * @param {string} loader The address of that page's first script, which tells which release it is of.
 */
async function dropUnusedReleases(newcomer, loader) {
  const current = await currentRelease();
  if (!(await findCached(loader, current))) return;
  const pages = await worker.clients.matchAll({ type: "window", includeUncontrolled: true });
  if (pages.some(page => page.id !== newcomer && page.url.startsWith(worker.registration.scope))) return;
  const names = await keptReleases();
  // A later one is a release that is being installed.
  await Promise.all(names.slice(0, Math.max(0, names.indexOf(current))).map(name => caches.delete(name)));
}

/** @param {Request} request */
async function respond(request) {
  const address = request.url.replace(/[?#].*/, "").replace(/\/index\.html$/, "/");
  // Any release's copy is the right one of a file that has its own contents in its name.
  const isNamedByContents = /-[0-9a-f]{16}\.\w+$/.test(address);
  return (await findCached(address, isNamedByContents ? undefined : await currentRelease())) ?? fetch(request);
}

worker.addEventListener("install", event => event.waitUntil(install()));
worker.addEventListener("activate", event => event.waitUntil(worker.clients.claim()));
worker.addEventListener("fetch", event => {
  if (event.request.method === "GET") event.respondWith(respond(event.request));
  // Every page loads this script once, and by then the page that a reload replaces is gone.
  if (/\/loader-\w+\.js$/.test(event.request.url)) event.waitUntil(dropUnusedReleases(event.clientId, event.request.url));
});
