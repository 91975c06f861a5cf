// A static file server for this machine alone.
import { createHash } from "node:crypto";
import { once } from "node:events";
import { readdir, readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { extname, join, posix } from "node:path";
import { promisify } from "node:util";
import { brotliCompress, gzip } from "node:zlib";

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
  ".webp": "image/webp",
};
/** Pictures, fonts and packs are compressed already. */
const COMPRESSIBLE = /\.(css|html|m?js|json|svg|txt|wasm|webmanifest)$/;
const COMPRESSORS = { br: promisify(brotliCompress), gzip: promisify(gzip) };

/**
 * @typedef {keyof typeof COMPRESSORS} Encoding
 *
 * @typedef {object} ServeOptions
 * @property {number} [port] a free one by default
 * @property {Record<string, string>} [headers] sent with every response
 * @property {Record<string, string | Uint8Array>} [files] contents by path, such as "/a.html", served before the folder's
 * @property {Encoding[]} [encodings] the first that a browser accepts is used; with none, nothing is compressed
 */

/** @type {Map<string, Promise<Uint8Array>>} */
const compressions = new Map();
const fingerprint = (/** @type {string | Uint8Array} */ body) => createHash("sha1").update(body).digest("hex");

/**
 * @param {string | Uint8Array} body
 * @param {Encoding} encoding
 */
function compressed(body, encoding) {
  const key = encoding + fingerprint(body);
  if (!compressions.has(key)) compressions.set(key, COMPRESSORS[encoding](body));
  return compressions.get(key);
}

/**
 * Brotli takes seconds, which the first visitor should not wait for.
 * @param {string} folder
 * @param {Encoding} encoding
 */
async function compressAhead(folder, encoding) {
  const names = (await readdir(folder)).filter((name) => COMPRESSIBLE.test(name));
  await Promise.all(names.map(async (name) => compressed(await readFile(join(folder, name)), encoding)));
}

/**
 * @param {string} folder
 * @param {ServeOptions} [options]
 * @returns {Promise<{ url: string, requests: string[], close(): Promise<void> }>} `url` ends with a slash
 */
export async function serve(folder, { port = 0, headers = {}, files = {}, encodings = [] } = {}) {
  if (encodings.length > 0) await compressAhead(folder, encodings[0]);
  /** @type {string[]} */
  const requests = [];
  const server = createServer(async ({ url = "/", headers: asked }, response) => {
    requests.push(url);
    try {
      // Normalizing a path that starts at the root leaves no ".." to climb out of the folder with.
      const named = decodeURIComponent(new URL(url, "http://localhost").pathname).replaceAll("\\", "/");
      const path = posix.normalize(named).replace(/\/$/, "/index.html");
      const body = files[path] ?? (await readFile(join(folder, path)));
      const caching = { "Cache-Control": "no-cache", ETag: `W/"${fingerprint(body)}"`, Vary: "Accept-Encoding" };
      if (asked["if-none-match"] === caching.ETag) return response.writeHead(304, { ...caching, ...headers }).end();

      const accepted = String(asked["accept-encoding"]).split(/\s*,\s*/);
      const encoding = encodings.find((name) => COMPRESSIBLE.test(path) && accepted.includes(name));
      const sent = encoding ? await compressed(body, encoding) : body;
      if (encoding) response.setHeader("Content-Encoding", encoding);
      const type = MEDIA_TYPES[extname(path)] ?? "application/octet-stream";
      response.writeHead(200, { "Content-Type": type, ...caching, ...headers }).end(sent);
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
