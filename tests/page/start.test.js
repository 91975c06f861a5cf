// A first visit, with the engine on its way.
import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { test } from "node:test";
import { gzipSync } from "node:zlib";
import { serve } from "../../scripts/serve.js";
import { BEES, DIST, SINGLE_FILE, useBrowser } from "./support.js";

const site = useBrowser();
const WASM = readdirSync(`${DIST}/page`).find((name) => name.endsWith(".wasm"));

/** A `prepare` script: the engine's bytes stop half-way until `window.resume()`. */
function stallEngine() {
  const resumed = new Promise((resolve) => (window.resume = resolve));
  const { fetch } = window;
  window.fetch = async (address) => {
    const response = await fetch(address);
    if (!String(address).endsWith(".wasm")) return response;
    const bytes = new Uint8Array(await response.arrayBuffer());
    const half = Math.ceil(bytes.length / 2);
    const start = async (stream) => {
      stream.enqueue(bytes.slice(0, half));
      await resumed;
      stream.enqueue(bytes.slice(half));
      stream.close();
    };
    // It names no type, as some servers do not.
    return new Response(new ReadableStream({ start }));
  };
}

test("the engine's progress shows, and little else is fetched until it has come", async (t) => {
  const server = await serve(`${DIST}/page`);
  t.after(server.close);
  const tab = await site.visit(t, { url: server.url, offlineCopy: true, prepare: stallEngine });
  await tab.paste(BEES);
  await tab.sees(".task:has(progress[value='0.5'])", /Loading easygist/);

  const asked = server.requests.map((path) => path.slice(1) || "index.html");
  assert.deepEqual(
    asked.filter((name) => /\.(wasm|woff2|pack)$|service-worker/.test(name)),
    [WASM],
  );
  const bytes = asked.reduce((sum, name) => sum + gzipSync(readFileSync(`${DIST}/page/${name}`)).length, 0);

  await tab.page.evaluate(() => window.resume());
  await tab.hinted();
  await tab.until(() => [...document.fonts].some(({ status }) => status === "loaded"));
  await tab.until(() => navigator.serviceWorker.controller);
  assert.ok(bytes <= 1_500_000, `${bytes} bytes, gzipped`);
});

test("a download that failed is reported, and tried again for the next text", async (t) => {
  const files = { [`/${WASM}`]: "cut short" };
  const server = await serve(`${DIST}/page`, { files });
  t.after(server.close);
  const tab = await site.visit(t, { url: server.url });
  await tab.paste(BEES);
  await tab.sees("[role=alert]", /did not load/);
  delete files[`/${WASM}`];
  await tab.paste(BEES);
  await tab.ready();
});

test("the server compresses for those who accept it, and does not send a file twice", async (t) => {
  const server = await serve(`${DIST}/page`, { encodings: ["gzip"] });
  t.after(server.close);
  const get = (headers) => fetch(server.url + WASM, { headers });
  const zipped = await get({ "Accept-Encoding": "br, gzip" });
  assert.equal(zipped.headers.get("Content-Encoding"), "gzip");
  assert.ok(readFileSync(`${DIST}/page/${WASM}`).equals(Buffer.from(await zipped.arrayBuffer())));
  assert.equal((await get({ "Accept-Encoding": "identity" })).headers.get("Content-Encoding"), null);
  assert.equal((await get({ "If-None-Match": zipped.headers.get("ETag") })).status, 304);
});

test("Credits shows the licences, in the site and the single file", async (t) => {
  for (const url of [site.url, SINGLE_FILE]) {
    const tab = await site.visit(t, { url });
    await tab.press("Settings");
    await tab.press("Credits");
    await tab.sees(".credits", /Ivana Lučić[^]*Jason Miller/);
  }
});
