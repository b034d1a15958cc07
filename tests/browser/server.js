// Serves a folder on loopback, below a sub-path, as a course site would.
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { extname, join } from "node:path";

/** @type {Record<string, string>} */
const TYPES = { ".html": "text/html", ".js": "text/javascript", ".wasm": "application/wasm", ".svg": "image/svg+xml" };

/**
 * Setting `folder` on the result releases another site at the same address.
 * @param {string} folder
 */
export async function serve(folder) {
  const server = createServer(async (request, response) => {
    const name = new URL(request.url ?? "", site.url).pathname.replace(/^\/course\//, "") || "index.html";
    const body = await readFile(join(site.folder, name)).catch(() => undefined);
    response.writeHead(body ? 200 : 404, { "content-type": TYPES[extname(name)] ?? "application/octet-stream" });
    response.end(body);
  });
  const close = () => {
    server.closeAllConnections();
    server.close();
  };
  const site = { folder, url: "", close };
  await new Promise(listening => server.listen(0, "127.0.0.1", () => listening(undefined)));
  site.url = `http://127.0.0.1:${/** @type {import("node:net").AddressInfo} */ (server.address()).port}/course/`;
  return site;
}
