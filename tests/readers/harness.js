// The readers, bundled and running in a browser under a strict content security policy. Their worker has only what the
// oldest browsers have, which shows whether the libraries need more.
import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { promisify } from "node:util";
import webpack from "webpack";
import { serve } from "../../scripts/serve.js";
import { shared } from "../../ui/webpack.js";
import { launchChromium } from "../support/browsers.js";
import { agingScript } from "../support/oldest.js";

const source = (path) => fileURLToPath(new URL(`../../${path}`, import.meta.url));

async function bundle(folder) {
  const stats = await promisify(webpack)({
    ...shared("reader-tests"),
    optimization: { minimize: false },
    entry: {
      readers: source("readers/client.ts"),
      paste: source("readers/html/index.ts"),
    },
    output: { path: folder, library: { name: "[name]", type: "self" } },
  });
  if (stats.hasErrors()) throw new Error(stats.toString("errors-only"));
}

export async function startReaders(launch = launchChromium) {
  const folder = await mkdtemp(join(tmpdir(), "easygist-readers-"));
  const [browser] = await Promise.all([launch(), bundle(folder)]);
  const scripts = `<!doctype html>${["readers", "paste"].map((name) => `<script src="${name}.js"></script>`).join("")}`;
  const server = await serve(folder, {
    headers: { "Content-Security-Policy": "default-src 'self'" },
    files: { "/index.html": scripts, "/aged.js": `${agingScript()} importScripts(self.name);` },
  });
  const page = await browser.newPage();
  await page.goto(server.url);
  await page.evaluate(() => {
    self.Worker = class extends Worker {
      constructor(address) {
        super("aged.js", { name: String(address) });
      }
    };
  });
  return {
    browser,
    page,
    server,
    /** Resolves to the document, or to `{ error }` with the refusal's message. */
    read: (name, contents) =>
      page.evaluate(
        (name, base64) => {
          const bytes = Uint8Array.from(atob(base64), (character) => character.charCodeAt(0));
          return self.readers.readInWorker(new File([bytes], name)).then(
            ({ document }) => document,
            (error) => ({ error: error.message }),
          );
        },
        name,
        Buffer.from(contents).toString("base64"),
      ),
    paste: (html) => page.evaluate((html) => self.paste.readHtml(html), html),
    async close() {
      await Promise.all([browser.close(), server.close()]);
      await rm(folder, { recursive: true });
    },
  };
}
