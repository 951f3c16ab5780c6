// A static server on loopback, for `npm start`, the tests and the benchmarks.

import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { extname, join, normalize } from "node:path";
import { gzipSync } from "node:zlib";

/** @type {Record<string, string>} */
const TYPES = {
  ".html": "text/html",
  ".js": "text/javascript",
  ".css": "text/css",
  ".svg": "image/svg+xml",
  ".png": "image/png",
};

/**
 * @typedef {{ body: string | Buffer, headers?: Record<string, string> }} Page
 * @param {string} folder
 * @param {{ port?: number, pages?: Map<string, Page> }} [options] `pages` overlay the folder.
 * @returns {Promise<{ url: string, close: () => void }>}
 */
export function serve(folder, { port = 0, pages } = {}) {
  const server = createServer(async (request, response) => {
    try {
      const { pathname } = new URL(request.url ?? "/", "http://localhost");
      const path = decodeURIComponent(pathname).replace(/\/$/, "/index.html");
      // Normalising an absolute path removes every step up and out of the folder.
      const page = pages?.get(path) ?? { body: await readFile(join(folder, normalize(path))) };
      const isZipped = request.headers["accept-encoding"]?.includes("gzip");
      response.writeHead(200, {
        "content-type": TYPES[extname(path)] ?? "application/octet-stream",
        "cache-control": "no-cache",
        ...(isZipped && { "content-encoding": "gzip" }),
        ...page.headers,
      });
      response.end(isZipped ? gzipSync(page.body) : page.body);
    } catch {
      response.writeHead(404).end("Not found");
    }
  });
  return new Promise((resolve, reject) => {
    server.once("error", reject).listen(port, "127.0.0.1", () => {
      const address = /** @type {import("node:net").AddressInfo} */ (server.address());
      const close = () => server.close().closeAllConnections();
      resolve({ url: `http://127.0.0.1:${address.port}`, close });
    });
  });
}
