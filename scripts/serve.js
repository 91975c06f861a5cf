// A static file server for this machine alone.
import { once } from "node:events";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { extname, join, posix } from "node:path";

/** @type {Record<string, string>} */
const MEDIA_TYPES = {
  ".css": "text/css; charset=utf-8",
  ".html": "text/html; charset=utf-8",
  ".js": "text/javascript; charset=utf-8",
  ".json": "application/json",
  ".mjs": "text/javascript; charset=utf-8",
  ".pdf": "application/pdf",
  ".png": "image/png",
  ".svg": "image/svg+xml",
  ".txt": "text/plain; charset=utf-8",
  ".wasm": "application/wasm",
  ".webmanifest": "application/manifest+json",
};

/**
 * @typedef {object} ServeOptions
 * @property {number} [port] a free one by default
 * @property {Record<string, string>} [headers] sent with every response
 * @property {Record<string, string | Uint8Array>} [files] contents by path, such as "/a.html", served before the folder's
 */

/**
 * @param {string} folder
 * @param {ServeOptions} [options]
 * @returns {Promise<{ url: string, requests: string[], close(): Promise<void> }>} `url` ends with a slash
 */
export async function serve(folder, { port = 0, headers = {}, files = {} } = {}) {
  /** @type {string[]} */
  const requests = [];
  const server = createServer(async ({ url = "/" }, response) => {
    requests.push(url);
    try {
      // Normalizing a path that starts at the root leaves no ".." to climb out of the folder with.
      const asked = decodeURIComponent(new URL(url, "http://localhost").pathname).replaceAll("\\", "/");
      const path = posix.normalize(asked).replace(/\/$/, "/index.html");
      const body = files[path] ?? (await readFile(join(folder, path)));
      const type = MEDIA_TYPES[extname(path)] ?? "application/octet-stream";
      response.writeHead(200, { "Content-Type": type, "Cache-Control": "no-cache", ...headers }).end(body);
    } catch {
      response.writeHead(404).end("Not found");
    }
  });
  await once(server.listen(port, "127.0.0.1"), "listening");
  return {
    url: `http://localhost:${/** @type {import("node:net").AddressInfo} */ (server.address()).port}/`,
    requests,
    close: () =>
      new Promise((resolve) => {
        server.close(() => resolve());
        server.closeAllConnections();
      }),
  };
}
