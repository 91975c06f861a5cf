import assert from "node:assert/strict";
import { test } from "node:test";
import { fileURLToPath } from "node:url";
import { PDFDocument, PDFHexString } from "pdf-lib";
import { FILES } from "../readers/files.js";
import { drawPdf, makeDocx, manyParagraphs, printToPdf } from "../readers/samples.js";
import { BEES, LIBRARY, useBrowser } from "./support.js";

const site = useBrowser();
const [, ...PARAGRAPHS] = LIBRARY.trim().split("\n\n");
const HTML = PARAGRAPHS.map((text) => `<p>${text}</p>`).join("");
const paragraphs = (tab) =>
  tab.page.$$eval(".article p", (all) =>
    all.map((one) => [...one.querySelectorAll(".sentence-text")].map((sentence) => sentence.textContent).join(" ")),
  );

test("a paste from the real clipboard gives a summary with no button to press", async (t) => {
  const tab = await site.visit(t);
  await tab.page.browserContext().overridePermissions(site.url, ["clipboard-sanitized-write"]);
  await tab.page.evaluate((text) => navigator.clipboard.writeText(text), LIBRARY);
  await tab.page.keyboard.press("v", { commands: ["Paste"] });
  await tab.ready();
  assert.deepEqual(await paragraphs(tab), PARAGRAPHS);
});

test("typing waits for the button, and a phone keyboard's silent paste does not", async (t) => {
  const tab = await site.visit(t);
  await tab.page.type("#paste", "Cats like milk.");
  await tab.press("Make a summary");
  await tab.sees(".summary", /Cats like milk/);
  await tab.press("New text");
  await tab.page.waitForSelector("#paste:focus");
  await tab.page.keyboard.sendCharacter(BEES);
  await tab.sees("h1", /How Bees/);
});

test("a rich paste keeps headings and paragraphs, and drops captions", async (t) => {
  const tab = await site.visit(t);
  await tab.paste(
    "plain",
    `<h1>Books</h1>${HTML}<figure><figcaption>Rosa rides up the hill.</figcaption></figure><h2>More</h2><p>That is all.</p>`,
  );
  await tab.ready();
  assert.deepEqual(await tab.texts("h1, .article h2"), ["Books", "More"]);
  assert.deepEqual(await paragraphs(tab), [...PARAGRAPHS, "That is all."]);
});

test("pasted text is only ever text", async (t) => {
  const text = 'The teacher wrote <img src=x onerror="window.ran=1"> and <b>bold</b> on the board.';
  const tab = await site.visit(t, { text });
  assert.equal(await tab.page.$("main img, .sentence-text b"), null);
  await tab.sees(".summary", /wrote <img src=x/);
  await tab.sees(".article", /wrote <img src=x/);
});

test("each type of file opens, and HTML neither runs nor fetches anything", async (t) => {
  const tab = await site.visit(t);
  const active = `<script>window.ran = 1</script><img src="${site.url}spy.png" onerror="window.ran = 1"><link rel="stylesheet" href="${site.url}spy.css"><iframe src="${site.url}spy.html"></iframe>`;
  const files = {
    "plain.txt": PARAGRAPHS.join("\r\n"),
    "marked.md": PARAGRAPHS.join("\n\n").replace("Rosa", "**Rosa**"),
    "saved.html": `<!doctype html><article>${HTML}${active}</article>`,
    "word.docx": makeDocx(PARAGRAPHS.map((text) => `<w:p><w:r><w:t>${text}</w:t></w:r></w:p>`).join("")),
  };
  for (const [name, content] of Object.entries(files)) {
    await tab.drop({ [name]: content });
    await tab.sees("h1", new RegExp(name.split(".")[0]));
    await tab.ready();
    assert.deepEqual(await paragraphs(tab), PARAGRAPHS, name);
  }
  assert.equal(await tab.page.evaluate(() => window.ran), undefined);
  assert.deepEqual(
    site.server.requests.filter((path) => path.includes("spy")),
    [],
  );
});

test("a PDF in two columns with running headers and page numbers comes out as prose", async (t) => {
  const written = manyParagraphs(30);
  const pdf = await printToPdf(
    site.browser,
    `<div style="columns: 2; gap: 2em">${written.map((text) => `<p>${text}</p>`).join("")}</div>`,
    {
      format: "A5",
      margin: { top: 70, bottom: 70, left: 40, right: 40 },
      displayHeaderFooter: true,
      headerTemplate: '<p style="font-size: 9px; margin: auto">Journal of Examples</p>',
      footerTemplate: '<p style="font-size: 9px; margin: auto" class="pageNumber"></p>',
    },
  );
  const tab = await site.visit(t);
  await tab.drop({ "paper.pdf": pdf });
  await tab.ready();
  await tab.page.$$eval(".note, .tag", (marks) => marks.forEach((mark) => mark.remove()));
  assert.equal((await tab.texts(".article p")).join(" ").replace(/\s+/g, " "), written.join(" "));
});

test("a book offers its chapters, and the chosen one is still open after a reload", async (t) => {
  const tab = await site.visit(t);
  await tab.drop({ "book.epub": FILES["book.epub"]() });
  await tab.sees("h1", /The Ferry Book/);
  assert.deepEqual(await tab.texts(".chapter-choice option"), ["The whole book", "The old boat", "The new boat"]);
  await tab.page.select(".chapter-choice select", "1");
  await tab.sees("h1", /The new boat/);
  await tab.reload();
  await tab.sees(".article", /Engineers tested/);
  assert.doesNotMatch((await tab.texts(".article")).join(), /sixty years/);
  await tab.page.select(".chapter-choice select", "");
  await tab.sees(".article", /sixty years/);
});

test("the pages of a PDF that could not be read are named", async (t) => {
  const tab = await site.visit(t);
  await tab.drop({ "half.pdf": await FILES["partly-scanned.pdf"]() });
  await tab.sees("[role=alert]", /half\.pdf.*not read whole.*pages 2–3 of 4/);
  await tab.sees(".article", /sixty years/);
});

test("several picked files make one summary, and each sentence names its source", async (t) => {
  const tab = await site.visit(t);
  const [chooser] = await Promise.all([tab.page.waitForFileChooser(), tab.press("Open files")]);
  await chooser.accept(
    ["bees", "library"].map((name) => fileURLToPath(new URL(`../../www/samples/${name}.md`, import.meta.url))),
  );
  await tab.ready();
  await tab.slide("length", 9);
  await tab.counts(".summary li", 10);
  const sources = await tab.texts(".summary .source");
  assert.deepEqual(
    sources,
    (await tab.summary()).map((text) => (BEES.includes(text) ? "bees" : "library")),
  );
  assert.equal(new Set(sources).size, 2);

  await tab.press("Close library");
  await tab.sees("h1", /bees/i);
  await tab.press("Add a text");
  await tab.sees("h1", /Add another text/);
  await tab.paste(LIBRARY);
  await tab.sees("h1", /2 texts/);
});

test("what cannot be read gets a message that names the cause, and the open text stays", async (t) => {
  const tab = await site.visit(t, { text: BEES });
  const summary = await tab.summary();
  const locked = await PDFDocument.create();
  locked.addPage();
  const key = PDFHexString.of("ab".repeat(32));
  locked.context.trailerInfo.Encrypt = locked.context.obj({ Filter: "Standard", V: 1, R: 2, O: key, U: key, P: -4 });
  const german = "Die Bienen fliegen jeden Morgen zu den Blumen und kommen erst am Abend wieder nach Hause. ".repeat(5);

  for (const [files, cause] of [
    [{ "scan.pdf": await drawPdf([[], []]) }, /scan\.pdf.*is a scan/],
    [{ "locked.pdf": await locked.save({ useObjectStreams: false }) }, /locked\.pdf.*password/],
    [{ "fine.txt": LIBRARY, "photo.png": "\x89PNG\r\n\x1a\n\0\0\0\r" }, /photo\.png.*type of file/],
    [{ "huge.pdf": 50_000_001 }, /huge\.pdf.*too large.*50 MB/],
    [{ "fine.txt": LIBRARY, "bienen.txt": german }, /bienen\.txt.*not in English/],
  ]) {
    await tab.drop(files);
    await tab.sees("[role=alert]", cause);
    assert.deepEqual(await tab.summary(), summary);
  }
  await tab.slide("length", 0);
  await tab.counts(".summary li", 1);
  assert.ok(BEES.includes((await tab.summary())[0]));
});
