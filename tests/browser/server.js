// Serves a folder on loopback, below a sub-path, as a course site would.
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { extname, join } from "node:path";

/** @type {Record<string, string>} */
const TYPES = { ".html": "text/html", ".js": "text/javascript", ".wasm": "application/wasm", ".svg": "image/svg+xml" };

/**
 * The result's fields can be set: `folder` releases another site at the same address, `headers` go with each file,
 * and `indexPage` is what the folder's own address gives.
 * @param {string} folder
 */
export async function serve(folder) {
  const server = createServer(async (request, response) => {
    const name = new URL(request.url ?? "", site.url).pathname.replace(/^\/course\//, "") || site.indexPage;
    const body = await readFile(join(site.folder, name)).catch(() => undefined);
    response.writeHead(body ? 200 : 404, { ...site.headers, "content-type": TYPES[extname(name)] ?? "application/octet-stream" });
    response.end(body);
  });
  const close = () => {
    server.closeAllConnections();
    server.close();
  };
  const site = { folder, headers: {}, indexPage: "index.html", url: "", close };
  await new Promise(listening => server.listen(0, "127.0.0.1", () => listening(undefined)));
  site.url = `http://127.0.0.1:${/** @type {import("node:net").AddressInfo} */ (server.address()).port}/course/`;
  return site;
}
