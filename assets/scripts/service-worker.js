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

async function activate() {
  const old = (await caches.keys()).filter(name => name.startsWith(prefix) && name !== cacheName);
  await Promise.all(old.map(name => caches.delete(name)));
  await worker.clients.claim();
}

/** @param {Request} request */
async function respond(request) {
  const address = request.url.replace(/[?#].*/, "").replace(/\/index\.html$/, "/");
  const cached = await caches.match(address, { cacheName, ignoreVary: true }).catch(() => undefined);
  return cached ?? fetch(request);
}

worker.addEventListener("install", event => event.waitUntil(install()));
worker.addEventListener("activate", event => event.waitUntil(activate()));
worker.addEventListener("fetch", event => {
  if (event.request.method === "GET") event.respondWith(respond(event.request));
});
