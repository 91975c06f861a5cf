// The readers, bundled and running in a browser under a strict content security policy.
import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { promisify } from "node:util";
import webpack from "webpack";
import { serve } from "../../scripts/serve.js";
import { launchChromium } from "../support/browsers.js";

const source = (path) => fileURLToPath(new URL(`../../${path}`, import.meta.url));

async function bundle(folder) {
  const stats = await promisify(webpack)({
    mode: "none",
    entry: { readers: source("readers/index.ts") },
    output: { path: folder, library: { name: "[name]", type: "self" } },
    resolve: { extensions: [".ts", ".js"] },
    module: { rules: [{ test: /\.ts$/, loader: "ts-loader", options: { transpileOnly: true } }] },
    plugins: [new webpack.DefinePlugin({ SINGLE_FILE: false })],
    cache: { type: "filesystem", name: "reader-tests" },
  });
  if (stats.hasErrors()) throw new Error(stats.toString("errors-only"));
}

export async function startReaders(launch = launchChromium) {
  const folder = await mkdtemp(join(tmpdir(), "easygist-readers-"));
  const [browser] = await Promise.all([launch(), bundle(folder)]);
  const scripts = '<!doctype html><script src="readers.js"></script>';
  const server = await serve(folder, {
    headers: { "Content-Security-Policy": "default-src 'self'" },
    files: { "/index.html": scripts },
  });
  const page = await browser.newPage();
  await page.goto(server.url);
  return {
    browser,
    page,
    server,
    /** Resolves to the document, or to `{ error }` with the refusal's message. */
    read: (name, contents) =>
      page.evaluate(
        (name, base64) => {
          const bytes = Uint8Array.from(atob(base64), (character) => character.charCodeAt(0));
          return self.readers.readFile(new File([bytes], name)).catch((error) => ({ error: error.message }));
        },
        name,
        Buffer.from(contents).toString("base64"),
      ),
    paste: (html) => page.evaluate((html) => self.readers.readHtml(html), html),
    async close() {
      await Promise.all([browser.close(), server.close()]);
      await rm(folder, { recursive: true });
    },
  };
}

/** A document's blocks as "kind: text". */
export function outline({ text, blocks, error }) {
  if (error) throw new Error(error);
  return blocks.map(({ kind, start, end }) => `${kind}: ${text.slice(start, end)}`);
}
