import assert from "node:assert/strict";
import { after, before, describe, test } from "node:test";
import { degrees, PDFDocument, PDFHexString } from "pdf-lib";
import { agingScript } from "../support/oldest.js";
import { FILES, paragraph, run } from "./files.js";
import { startReaders } from "./harness.js";
import { outline, read } from "./node.js";
import { drawPdf, makeDocx, manyParagraphs, PARAGRAPHS, printToPdf, wrap } from "./samples.js";

let readers;
before(async () => (readers = await startReaders()));
after(() => readers.close());

const asHtml = (paragraphs) => paragraphs.map((text) => `<p>${text}</p>`).join("");
const asOutline = (paragraphs) => paragraphs.map((text) => `paragraph: ${text}`);
const refusal = async (name, contents) => (await readers.read(name, contents)).error;

describe("text files", () => {
  const text = "Zoë’s café is open.\n\nIt sells tea.";
  const windows = `\ufeff${text.replaceAll("\n", "\r\n")}`;
  const forms = {
    "UTF-8": text,
    "UTF-8 with a mark and Windows line ends": windows,
    "UTF-16": Buffer.from(windows, "utf16le"),
    "big-endian UTF-16": Buffer.from(windows, "utf16le").swap16(),
    "old Mac line ends": text.replaceAll("\n", "\r"),
  };
  for (const [form, contents] of Object.entries(forms)) {
    test(`read the same in ${form}`, async () => {
      assert.deepEqual(await readers.read("My notes.TXT", contents), { title: "My notes", text });
    });
  }

  test("are read in Windows-1252 too", async () => {
    assert.equal(
      (await readers.read("old.txt", Buffer.from("Zo\xeb\x92s caf\xe9 is open.", "latin1"))).text,
      "Zoë’s café is open.",
    );
  });

  test("are refused when empty, binary, of another type or too large", async () => {
    assert.match(await refusal("a.txt", ""), /is empty/);
    assert.match(await refusal("a.md", " \n "), /has no text/);
    assert.match(await refusal("a.txt", "PK\0\0"), /is not plain text/);
    assert.match(await refusal("a.png", "\x89PNG\r\n\x1a\n\0\0\0\r"), /Use \.txt, .* or \.pdf/);
    assert.match(await refusal("a.doc", Buffer.from("d0cf11e0a1b11ae1", "hex")), /Save it as \.docx/);
    const tooLarge = readers.page.evaluate(() =>
      self.readers.readInWorker(new File([new Uint8Array(50_000_001)], "big.pdf")),
    );
    await assert.rejects(tooLarge, /too large.* 50 MB/);
  });
});

test("a worker reads each kind of file as the command does", async () => {
  for (const [name, make] of Object.entries(FILES)) {
    const bytes = await make();
    const [inWorker, inNode] = await Promise.all([readers.read(name, bytes), read(name, bytes)]);
    assert.deepEqual([inWorker.text, inWorker.blocks], [inNode.document.text, inNode.document.blocks], name);
  }
});

test("the worker of these tests lacks what the oldest browsers lack", async () => {
  const page = await readers.browser.newPage();
  const left = "[Promise.withResolvers, AbortSignal.any, ReadableStream.prototype[Symbol.asyncIterator], Map]";
  const types = await page.evaluate(`${agingScript()} ${left}.map((value) => typeof value)`);
  await page.close();
  assert.deepEqual(types, ["undefined", "undefined", "undefined", "function"]);
});

test("reading leaves the page free, and stops when it is cancelled", async () => {
  const long = makeDocx("<w:p><w:r><w:t>It sails.</w:t></w:r></w:p>".repeat(500_000));
  const outcome = await readers.page.evaluate(
    async (bytes) => {
      const work = new AbortController();
      const reading = self.readers.readInWorker(new File([Uint8Array.from(bytes)], "long.docx"), work.signal);
      requestAnimationFrame(() => setTimeout(() => work.abort(), 100));
      return reading.then(
        () => "read",
        ({ name }) => name,
      );
    },
    [...long],
  );
  assert.equal(outcome, "AbortError");
});

describe("a rich paste", () => {
  const pasted = async (html) => outline(await readers.paste(html));

  test("keeps headings, paragraphs and items, and drops captions, menus and note marks", async () => {
    const html = `<nav><a href="/">Home</a></nav><h2>New  ferry</h2>
      <figure><img src="a.png"><figcaption>The ferry at sea.</figcaption></figure>
      <p>It <a href="/x">cros<b>ses</b></a>\n daily.<sup><a href="#n">1</a></sup> It holds 10<sup>3</sup> bags.</p>
      <div><span class="photo-credit">Picture by A. Lens</span></div><p hidden>Unseen.</p>
      <ul><li>Cars<li>Bikes</ul><pre><code>a = 1\n  b</code></pre>`;
    assert.deepEqual(await pasted(html), [
      "heading: New ferry",
      "paragraph: It crosses daily. It holds 10³ bags.",
      "item: Cars",
      "item: Bikes",
      "code: a = 1\n  b",
    ]);
  });

  test("understands Word's and Google Docs' markup", async () => {
    const word = `<p class=MsoTitle>Ferries</p><p class=MsoNormal>They float.<o:p></o:p></p>
      <p class=MsoListParagraph><span style='mso-list:Ignore'>·&nbsp;</span>Cars</p><p class=MsoCaption>Figure 1</p>`;
    assert.deepEqual(await pasted(word), ["heading: Ferries", "paragraph: They float.", "item: Cars"]);
    const docs = `<b style="font-weight:normal"><p><span style="font-weight:700">Ferries</span></p><p>They float</p></b>`;
    assert.deepEqual(await pasted(docs), ["heading: Ferries", "paragraph: They float"]);
  });

  test("tells a wrapped line from a finished one", async () => {
    const html = "Ferry news<br>The boat left<br>at noon.<br><br>then it rained.";
    assert.deepEqual(await pasted(html), asOutline(["Ferry news", "The boat left at noon.", "then it rained."]));
  });

  test("names a formula that is only a picture, and sets a list of links apart from the text", async () => {
    const html = `<p>It floats if <img class="latex" src="a.png"> or <img name="Object2" src="b.gif"> holds.</p><h2>See also</h2><ul><li>A list of boats.</ul>
      <h2>Sources</h2><p>The steel came from Sweden.</p>`;
    assert.deepEqual(await pasted(html), [
      "paragraph: It floats if (formula) or (formula) holds.",
      "heading: See also",
      "other: A list of boats.",
      "heading: Sources",
      "paragraph: The steel came from Sweden.",
    ]);
  });

  test("drops struck-out text, a caption with no label and a closing note, and keeps a fraction", async () => {
    const html = `<p>It sails on <s>Monday</s> Friday, <math><mfrac><mn>1</mn><mn>3</mn></mfrac></math> full.</p>
      <p><img src="a.png"></p><p style="font-size:9pt">The ferry leaves the pier on its first morning.</p>
      ${asHtml(PARAGRAPHS)}<p><i>Ann Lee teaches history and lives on the island.</i></p>`;
    assert.deepEqual(await pasted(html), asOutline(["It sails on Friday, 1/3 full.", ...PARAGRAPHS]));
  });

  test("keeps a side note when that is all that was copied", async () => {
    assert.deepEqual(await pasted("<aside>Tides turn twice a day.</aside>"), ["paragraph: Tides turn twice a day."]);
  });
});

describe("HTML files", () => {
  test("give their article, and run and fetch nothing", async () => {
    const html = `<title>Varn's ferry</title><link rel=stylesheet href="/leak.css"><script src="/leak.js"></script>
      <meta http-equiv=refresh content="0;url=/leak"><header><a href="/">Home</a> <a href="/n">News</a></header>
      <article><h1>Varn's ferry</h1><img src="/leak.png" onerror="self.ran = true"><iframe src="/leak"></iframe>
      ${asHtml(PARAGRAPHS)}<script>self.ran = true</script></article><footer>All rights are reserved.</footer>`;
    const document = await readers.read("saved.html", html);
    assert.deepEqual(outline(document), ["heading: Varn's ferry", ...asOutline(PARAGRAPHS)]);
    assert.equal(document.title, "Varn's ferry");
    assert.equal(await readers.page.evaluate(() => fetch("/").then(() => self.ran)), undefined);
    assert.doesNotMatch(readers.server.requests.join(), /leak/);
  });

  test("are read in the encoding that they declare", async () => {
    const html = '<meta http-equiv=Content-Type content="text/html; charset=windows-1252"><p>Zo\xeb\x92s caf\xe9.';
    assert.equal((await readers.read("word.htm", Buffer.from(html, "latin1"))).text, "Zoë’s café.");
  });

  test("keep an article whose own class names sound like furniture", async () => {
    const paragraphs = PARAGRAPHS.map((text) => `<p class="newsletter-text">${text}</p>`).join("");
    const html = `<div class="post tag-cookies">${paragraphs}<p class="promo">Buy a ticket for a friend today.</p></div>`;
    assert.deepEqual(outline(await readers.read("a.html", html)), asOutline(PARAGRAPHS));
  });
});

describe("PDF files", () => {
  const paragraphs = manyParagraphs(36);
  const marginals = {
    displayHeaderFooter: true,
    headerTemplate: '<div style="font-size:13px;margin:0 18mm">Journal of Island Transport, volume 12</div>',
    footerTemplate: '<div style="font-size:13px;margin:auto"><span class="pageNumber"></span></div>',
  };
  const layouts = {
    "one column": "",
    "two justified columns with indents":
      "main { columns: 2; text-align: justify } p { margin: 0; text-indent: 1.5em }",
    "three ragged columns": "main { columns: 3; column-gap: 1.5em }",
    "double spacing": "p { line-height: 2; margin: 0; text-indent: 3em }",
  };
  for (const [layout, css] of Object.entries(layouts)) {
    test(`in ${layout} lose their headers and page numbers, and keep every sentence whole`, async () => {
      const html = `<style>body { font: 10pt serif } h2 { font-size: 10pt } ${css}</style>
        <h1 style="text-align:center">An electric ferry for the island of Varn</h1><main>
        ${asHtml(paragraphs.slice(0, 7))}<h2>2 Trials at sea</h2>${asHtml(paragraphs.slice(7))}</main>`;
      const document = await readers.read("paper.pdf", await printToPdf(readers.browser, html, marginals));
      const title = "An electric ferry for the island of Varn";
      const expected = [title, ...paragraphs.slice(0, 7), "2 Trials at sea", ...paragraphs.slice(7)];
      assert.equal(document.text.replaceAll("\n\n", " "), expected.join(" "));
      assert.equal(document.title, title);
      const blocks = outline(document);
      const others = blocks.filter((block) => !/^paragraph: .*\.$/.test(block));
      assert.deepEqual(others, [`heading: ${title}`, "heading: 2 Trials at sea"]);
      // Where a sentence ends at the very foot of a column, nothing shows whether its paragraph does.
      assert.ok(Math.abs(blocks.length - expected.length) <= 2, `${blocks.length} blocks`);
    });
  }

  test("drawn row by row across two columns are read column by column", async () => {
    const lines = wrap(PARAGRAPHS.join(" "), 52);
    const half = Math.ceil(lines.length / 2);
    const texts = lines.map((line, at) => [line, { x: at < half ? 60 : 310, y: 740 - 12 * (at % half) }]);
    const stamp = ["Draft: do not share", { x: 30, y: 500, rotate: degrees(90) }];
    const pdf = await drawPdf([[stamp, ...texts.sort((a, b) => b[1].y - a[1].y)]]);
    assert.equal((await readers.read("a.pdf", pdf)).text.replaceAll("\n\n", " "), PARAGRAPHS.join(" "));
  });

  test("carry a sentence past a footnote and a caption, and keep a hyphen's line break", async () => {
    const pdf = await drawPdf([
      [
        ["The council met in March and talked for a long time about the new har-", { x: 60, y: 150 }],
        ["bour, which will have room for two ferries and for all of the boats that the", { x: 60, y: 138 }],
        ["1 The minutes are in the library.", { x: 60, y: 100, size: 8 }],
      ],
      [
        ["Figure 2: The harbour from the air.", { x: 60, y: 600 }],
        ["island's fishermen own.", { x: 60, y: 570 }],
      ],
    ]);
    assert.deepEqual(outline(await readers.read("a.pdf", pdf)), [
      "paragraph: The council met in March and talked for a long time about the new har-\nbour, which will have room " +
        "for two ferries and for all of the boats that the island's fishermen own.",
      "other: 1 The minutes are in the library.",
      "caption: Figure 2: The harbour from the air.",
    ]);
  });

  test("are refused by name when scanned, locked or damaged", async () => {
    const stamped = [["Scanned by the library", { x: 60, y: 20 }]];
    assert.match(await refusal("scan.pdf", await drawPdf([stamped, stamped, []])), /is a scan/);

    const locked = await PDFDocument.create();
    locked.addPage();
    const key = PDFHexString.of("ab".repeat(32));
    const { context } = locked;
    context.trailerInfo.ID = context.obj([key, key]);
    context.trailerInfo.Encrypt = context.obj({ Filter: "Standard", V: 1, R: 2, O: key, U: key, P: -4 });
    assert.match(await refusal("locked.pdf", await locked.save({ useObjectStreams: false })), /locked with a password/);

    assert.match(await refusal("cut.pdf", "%PDF-1.7 and no more"), /may be damaged/);
  });
});

describe("Word files", () => {
  test("keep their structure, in any language of Word, with tracked changes accepted", async () => {
    const styles = `<w:style w:styleId="1"><w:name w:val="heading 1"/></w:style>
      <w:style w:styleId="Mine"><w:name w:val="Mine"/><w:basedOn w:val="1"/></w:style>
      <w:style w:styleId="Beschriftung"><w:name w:val="caption"/></w:style>`;
    const box = `<w:txbxContent>${paragraph(run("A note in a box."))}</w:txbxContent>`;
    const body = [
      paragraph(run("Ferries"), '<w:pStyle w:val="Mine"/>'),
      paragraph(
        `${run("It sa")}${run("ils ", "<w:b/>")}<w:del><w:r><w:delText>weekly</w:delText></w:r></w:del>` +
          `<w:ins>${run("daily.")}</w:ins>${run("4", '<w:vertAlign w:val="superscript"/>')}${run("Key", "<w:vanish/>")}` +
          `<w:r><mc:AlternateContent><mc:Choice>${box}</mc:Choice><mc:Fallback>${box}</mc:Fallback></mc:AlternateContent></w:r>`,
      ),
      paragraph(run("The ferry."), '<w:pStyle w:val="Beschriftung"/>'),
      paragraph(run("Fares", "<w:b/>")),
      paragraph(run("Cars"), '<w:numPr><w:numId w:val="3"/></w:numPr>'),
      `<w:tbl><w:tr><w:tc>${paragraph(run("£12"))}</w:tc></w:tr></w:tbl>`,
    ];
    assert.deepEqual(outline(await readers.read("a.docx", makeDocx(body.join(""), styles))), [
      "heading: Ferries",
      "paragraph: It sails daily.",
      "paragraph: A note in a box.",
      "caption: The ferry.",
      "heading: Fares",
      "item: Cars",
      "other: £12",
    ]);
  });

  test("are refused by name when locked or damaged", async () => {
    assert.match(await refusal("a.docx", Buffer.from("d0cf11e0a1b11ae1", "hex")), /locked with a password/);
    assert.match(await refusal("a.docx", "not a zip"), /may be damaged/);
    assert.match(await refusal("a.docx", makeDocx("<w:p>")), /may be damaged/);
  });
});
