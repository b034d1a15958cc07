// Fetches Code's files, and keeps them where the service worker finds them.

const cacheName = `minimax-lab-code ${new URL(".", document.baseURI)}`;

/** @param {string} name */
export const addressOf = name => new URL(name, document.baseURI).href;

/** A page that is not secure has no caches, and then needs the network like any other. */
const openCache = () => Promise.resolve().then(() => caches.open(cacheName)).catch(() => undefined);

/**
 * @param {string} name
 * @param {(bytes: number) => void} onBytes
 */
export async function download(name, onBytes) {
  const cache = await openCache();
  const kept = await cache?.match(addressOf(name));
  const response = kept ?? (await fetch(addressOf(name)));
  if (!response.ok || !response.body) throw new Error(`the server answered ${response.status}`);
  const counter = new TransformStream({
    transform(chunk, next) {
      onBytes(chunk.length);
      next.enqueue(chunk);
    },
  });
  // The type is set here, since many course servers send WASM under the wrong one.
  const type = name.endsWith(".wasm") ? "application/wasm" : name.endsWith(".js") ? "text/javascript" : "";
  const blob = new Blob([await new Response(response.body.pipeThrough(counter)).arrayBuffer()], { type });
  if (!kept) await cache?.put(addressOf(name), new Response(blob)).catch(() => {});
  return blob;
}

/**
 * Keeps this script too, and drops the files of earlier releases.
 * @param {CodeFiles} files
 */
export async function keepForOffline(files) {
  await download(files.tools, () => {});
  const wanted = [files.tools, ...Object.values(files.python).map(file => file.name)].map(addressOf);
  const cache = await openCache();
  for (const request of (await cache?.keys()) ?? []) {
    if (!wanted.includes(request.url)) await cache?.delete(request);
  }
}
