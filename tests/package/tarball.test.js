// The package as a user gets it: packed, and installed in an empty folder outside the checkout.
// INSTALL_FROM names a tarball or a git URL of the same commit, to install in its place.
import assert from "node:assert/strict";
import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, before, test } from "node:test";
import { pathToFileURL } from "node:url";
import init, { explain, loadDictionary, simplify, summarize } from "easygist";
import { serve } from "../../scripts/serve.js";
import { npm, outputOf, ROOT, tool } from "../../scripts/shell.js";
import { BUDGET_KILOBYTES, gzippedKilobytes, packageKilobytes, publishedFiles } from "../../scripts/size.js";
import { launchChromium, launchFirefox } from "../support/browsers.js";
import { ARTICLE } from "./texts.js";

await init();
await loadDictionary({ language: "es" });
const HARD = "They purchased an enormous house, but they had to put off the move because the roof was leaking badly.";
const READER = { level: "A2" };
const EXPECTED = summarize(ARTICLE, { sentences: 2 }).text;
const RESULTS = [EXPECTED, explain(HARD, { ...READER, language: "es" }), simplify(HARD, READER).text];
const cwd = mkdtempSync(join(tmpdir(), "easygist-"));
const quietly = { cwd, stdio: ["ignore", "pipe", 2] };
const write = (name, contents) => writeFileSync(join(cwd, name), contents);
let chromium;

/** A program that summarizes, explains and rewrites, directly and in the worker. */
const app = (entry, client) => `
  import init, { explain, loadDictionary, simplify, summarize } from "${entry}";
  import { Client } from "${client}";
  const [article, hard, reader] = ${JSON.stringify([ARTICLE, HARD, READER])};
  async function use(api) {
    await api.loadDictionary({ language: "es" });
    const [summary, easier] = [await api.summarize(article, { sentences: 2 }), await api.simplify(hard, reader)];
    return [summary.text, await api.explain(hard, { ...reader, language: "es" }), easier.text];
  }
  globalThis.results = init().then(() => Promise.all([{ explain, loadDictionary, simplify, summarize }, new Client()].map(use)));`;

async function resultsAt(browser, url) {
  const page = await browser.newPage();
  await page.goto(url);
  return page.evaluate(() => globalThis.results).finally(() => page.close());
}

async function assertServes(folder, files, browser = chromium) {
  const server = await serve(join(cwd, folder), { files });
  assert.deepEqual(await resultsAt(browser, server.url).finally(server.close), [RESULTS, RESULTS]);
}

before(async () => {
  const pack = () =>
    npm(["pack", "--silent", "--ignore-scripts", "--pack-destination", cwd], { ...quietly, cwd: ROOT });
  write("package.json", '{ "type": "module" }');
  npm(
    ["install", "--loglevel=error", "--prefer-offline", "--no-audit", process.env.INSTALL_FROM ?? `./${pack().trim()}`],
    quietly,
  );
  write("app.js", app("easygist", "easygist/client"));
  write("index.html", '<script type="module" src="./app.js"></script>');
  chromium = await launchChromium();
});

after(async () => {
  await chromium?.close();
  rmSync(cwd, { recursive: true });
});

test("it holds the module and its terms, and nothing of the page", () => {
  const files = publishedFiles();
  for (const file of [
    "pkg/easygist.wasm",
    "pkg/index.d.ts",
    "LICENSE-MIT",
    "LICENSE-APACHE",
    "NOTICE",
    "README.md",
    "pkg/licences.txt",
    "pkg/cli/licences.txt",
  ]) {
    assert.ok(files.includes(file), file);
  }
  assert.deepEqual(
    files.filter((file) => file.includes("/") && !/^pkg\/.*\.(js|d\.ts|wasm|pack|bcmap|txt)$/.test(file)),
    [],
  );
});

test("it is within its size budget", () => {
  const kilobytes = packageKilobytes();
  assert.ok(kilobytes <= BUDGET_KILOBYTES, `${kilobytes} kB gzipped`);
  assert.ok(gzippedKilobytes("pkg/packs/en.pack") <= 4000);
});

test("it runs in Node, and so does its command", () => {
  assert.ok(RESULTS[1].some(({ meaning, translation }) => meaning && translation));
  assert.notEqual(RESULTS[2], HARD);
  write("node.js", 'import "./app.js"; console.log(JSON.stringify(await globalThis.results));');
  assert.deepEqual(JSON.parse(outputOf(process.execPath, ["node.js"], { cwd })), [RESULTS, RESULTS]);
  assert.deepEqual(
    readdirSync(join(cwd, "node_modules")).filter((name) => !name.startsWith(".")),
    ["easygist"],
  );
  write("article.txt", ARTICLE);
  const printed = npm(["exec", "--no", "--", "easygist", "--json", "--sentences", "2", "article.txt"], quietly);
  assert.equal(JSON.parse(printed)[0].text, EXPECTED);
});

test("its types accept right calls and refuse wrong ones", () => {
  write(
    "typed.ts",
    `import init, { decompose, scoreEasiness, summarize, topics, type EasygistError, type Level } from "easygist";
    import { Client } from "easygist/client";
    await init();
    const input = ["a", { text: "b", blocks: [{ start: 0, end: 1, kind: "item" as const }] }];
    const { best, children } = topics(input, { eta: [1, 0.5], seed: null });
    const [first] = summarize(input, { method: "graph", focus: children[0].sentences }).sentences;
    export const numbers: number[] = [first.informativeness, first.hardWords[0].start, best === null ? 0 : best.end];
    export const levels: Array<Level | null> = [scoreEasiness("").level, summarize("").level, decompose("", "").level];
    export const word: string | undefined = (await new Client().wordAt("a", 0, 0))?.lemma;
    export const code: EasygistError["code"] = "not-english";
    topics("", { eta: 0.1 });
    // @ts-expect-error
    summarize("a", { method: "lexrank" });
    // @ts-expect-error
    summarize("a", { words: null });
    // @ts-expect-error
    scoreEasiness("a").easiness.toFixed();`,
  );
  tool("tsc", ["typed.ts", "--noEmit", "--strict", "--module", "nodenext", "--target", "es2022"], { cwd });
});

test("it runs from a plain module script, in Chromium and Firefox", async (context) => {
  const firefox = await launchFirefox();
  context.after(() => firefox.close());
  const files = { "/app.js": app("/node_modules/easygist/pkg/index.js", "/node_modules/easygist/pkg/client.js") };
  await assertServes(".", files);
  await assertServes(".", files, firefox);
});

test("it runs in a webpack app with no configuration", async () => {
  tool("webpack", ["./app.js", "--mode", "production", "--output-path", "webpack", "--no-performance"], quietly);
  await assertServes("webpack", { "/index.html": '<script src="main.js"></script>' });
});

test("it runs in a Vite app, built and in development", async (context) => {
  tool("vite", ["build", "--outDir", "vite", "--logLevel", "warn"], quietly);
  await assertServes("vite");
  const { createServer } = await import("vite");
  const server = await createServer({ root: cwd, logLevel: "error", server: { host: "127.0.0.1", port: 0 } });
  context.after(() => server.close());
  await server.listen();
  assert.deepEqual(await resultsAt(chromium, server.resolvedUrls.local[0]), [RESULTS, RESULTS]);
});

test("its worker runs on file:// as one classic script that is handed the wasm", async () => {
  write("client.js", 'import { Client } from "easygist/client"; globalThis.Client = Client;');
  write("worker.js", 'import "easygist/worker";');
  write(
    "classic.config.js",
    `export default { mode: "production", entry: { client: "./client.js", worker: "./worker.js" }, performance: false,
      output: { path: ${JSON.stringify(join(cwd, "classic"))}, publicPath: "" } };`,
  );
  tool("webpack", ["--config", "classic.config.js"], quietly);
  const worker = readFileSync(join(cwd, "classic", "worker.js"), "utf8");
  const wasm = readFileSync(join(cwd, "node_modules", "easygist", "pkg", "easygist.wasm"), "base64");
  write(
    "classic.html",
    `<meta charset="utf-8"><script src="classic/client.js"></script><script>
      const spawn = () => new Worker(URL.createObjectURL(new Blob([${JSON.stringify(worker)}])));
      const wasm = Uint8Array.from(atob("${wasm}"), (character) => character.charCodeAt(0));
      results = new Client(spawn, wasm).summarize(${JSON.stringify(ARTICLE)}, { sentences: 2 });
    </script>`,
  );
  assert.equal((await resultsAt(chromium, pathToFileURL(join(cwd, "classic.html")).href)).text, EXPECTED);
});
