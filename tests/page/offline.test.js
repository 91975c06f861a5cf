import assert from "node:assert/strict";
import { readFileSync, statSync } from "node:fs";
import { describe, test } from "node:test";
import { LANGUAGES } from "easygist";
import { serve } from "../../scripts/serve.js";
import { drawPdf } from "../readers/samples.js";
import { BEES, DIST, SINGLE_FILE, useBrowser, walkThrough } from "./support.js";

const site = useBrowser();
const copied = (tab) => tab.until(() => navigator.serviceWorker.controller?.state === "activated");

describe("the site", () => {
  test("can be installed", async () => {
    // Chromium installs nothing from a private window, so this is the browser's own.
    const page = await site.browser.newPage();
    await page.goto(site.url);
    const session = await page.createCDPSession();
    assert.deepEqual(await session.send("Page.getInstallabilityErrors"), { installabilityErrors: [] });
    await page.close();
  });

  test("works with no server after one visit, with the dictionary, the chosen language and PDF files", async (t) => {
    const server = await serve(DIST);
    const tab = await site.visit(t, { url: `${server.url}page/`, offlineCopy: true });
    const keeps = (packs) =>
      tab.until(async (packs) => {
        const kept = await Promise.all((await caches.keys()).map(async (name) => (await caches.open(name)).keys()));
        return (
          String(
            kept
              .flat()
              .flatMap(({ url }) => /(\w+)\.\w+\.pack/.exec(url)?.[1] ?? [])
              .sort(),
          ) === packs
        );
      }, packs);
    try {
      await tab.translateInto("es");
      await copied(tab);
      await keeps("en,es");
      await tab.translateInto("zh");
      await keeps("en,zh");
    } finally {
      await server.close();
    }
    await tab.page.goto(`${server.url}page/?from=bookmark`);
    await walkThrough(tab);

    await tab.chooseWord("scientist");
    await tab.sees(".word-help [lang=zh-Hans]", /科学/);
    await tab.drop({
      "note.pdf": await drawPdf([[[BEES.split("\n\n")[1].slice(0, 150), { x: 20, y: 500, size: 7 }]]]),
    });
    await tab.sees("h1", /note/);
  });

  test("picks up a new version, and keeps the open text", async (t) => {
    const files = {};
    const server = await serve(DIST, { files });
    t.after(server.close);
    const tab = await site.visit(t, { url: `${server.url}page/`, offlineCopy: true, text: BEES });
    await copied(tab);

    const built = (name) => readFileSync(`${DIST}/page/${name}`, "utf8");
    files["/page/index.html"] = built("index.html").replace("<body>", '<body class="next-version">');
    files["/page/service-worker.js"] = built("service-worker.js").replace(/(?<=index\.html",revision:")/, "next");
    await tab.reload();
    await tab.press("Use it now");
    await tab.sees(".next-version h1", /How Bees/);
  });
});

describe("the single file", () => {
  test("is under 8 MB", () => {
    assert.ok(statSync(`${DIST}/easygist.html`).size < 8_000_000);
  });

  test("has a copy for each language, which translates at once", async (t) => {
    for (const language of LANGUAGES) {
      const packs = readFileSync(`${DIST}/easygist-${language}.html`, "utf8").match(/(?<=data-pack=")\w+/g);
      assert.deepEqual(packs, ["en", language]);
    }
    const tab = await site.visit(t, { url: SINGLE_FILE.replace(/\.html$/, "-zh.html"), text: BEES });
    await tab.chooseWord("scientist");
    await tab.sees(".word-help [lang=zh-Hans]", /科学/);
  });

  test("has all four views and English meanings over file://", async (t) => {
    await walkThrough(await site.visit(t, { url: SINGLE_FILE }));
  });
});

for (const [edition, url] of [
  ["the site", undefined],
  ["the single file", SINGLE_FILE],
]) {
  test(`the policy of ${edition} stops every kind of request to another origin`, async (t) => {
    const elsewhere = await serve(DIST);
    t.after(elsewhere.close);
    const tab = await site.visit(t, { url });
    tab.page.removeAllListeners("request");
    await tab.page.evaluate((address) => {
      window.stopped = new Set();
      addEventListener("securitypolicyviolation", (event) => window.stopped.add(event.effectiveDirective));
      fetch(address).catch(() => {});
      new FontFace("far", `url(${address})`).load().catch(() => {});
      const add = (tag, fields) => document.body.appendChild(Object.assign(document.createElement(tag), fields));
      for (const tag of ["img", "script", "iframe", "audio"]) add(tag, { src: address });
      add("link", { rel: "stylesheet", href: address });
      add("form", { action: address }).submit();
    }, elsewhere.url);
    const directives = [
      "connect-src",
      "font-src",
      "img-src",
      "script-src-elem",
      "frame-src",
      "media-src",
      "style-src-elem",
      "form-action",
    ];
    await tab.until((directives) => directives.every((name) => window.stopped.has(name)), directives);
    assert.deepEqual(elsewhere.requests, []);
  });
}
