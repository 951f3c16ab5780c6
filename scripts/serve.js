// A static server on loopback, for `npm start`, the tests and the benchmarks.

import { once } from "node:events";
import { createServer } from "node:http";
import { lookup } from "mrmime";
import sirv from "sirv";

/**
 * @typedef {{ body: string | Buffer, headers?: Record<string, string> }} Page
 * @param {string} folder
 * @param {{ port?: number, pages?: Map<string, Page> }} [options] `pages` overlay the folder. They
 *   are sent with their own headers, and with no charset.
 * @returns {Promise<{ url: string, close: () => void }>}
 */
export async function serve(folder, { port = 0, pages } = {}) {
  const files = sirv(folder, { dev: true, etag: true });
  const server = createServer((request, response) => {
    const [path = ""] = (request.url ?? "").split("?");
    const page = pages?.get(path);
    if (!page) return files(request, response);
    response.writeHead(200, { "content-type": lookup(path) ?? "text/html", ...page.headers });
    response.end(page.body);
  });
  await once(server.listen(port, "127.0.0.1"), "listening");
  const address = /** @type {import("node:net").AddressInfo} */ (server.address());
  const close = () => server.close().closeAllConnections();
  return { url: `http://127.0.0.1:${address.port}`, close };
}
