// A small file of each kind that the readers take, each with the faults that other people's files have.
import { zipSync } from "fflate";
import { degrees, PDFDocument, PDFHexString, PDFName, PDFOperator, PDFString, StandardFonts } from "pdf-lib";
import { drawPdf, makeDocx, PARAGRAPHS, wrap } from "./samples.js";

export const zip = (parts) =>
  zipSync(Object.fromEntries(Object.entries(parts).map(([name, contents]) => [name, Buffer.from(contents)])));
export const run = (text, format = "") => `<w:r><w:rPr>${format}</w:rPr><w:t xml:space="preserve">${text}</w:t></w:r>`;
export const paragraph = (runs, format = "") => `<w:p><w:pPr>${format}</w:pPr>${runs}</w:p>`;

export function makeOdt(body, styles = "", parts = {}) {
  const content = `<office:document-content><office:automatic-styles>${styles}</office:automatic-styles>
    <office:body><office:text>${body}</office:text></office:body></office:document-content>`;
  return zip({ mimetype: "application/vnd.oasis.opendocument.text", "content.xml": content, ...parts });
}

/** `pages` are the bodies of the files in the spine, and `contents` is the navigation page's list. */
export function makeEpub(pages, contents, parts = {}) {
  const names = Object.keys(pages);
  const xhtml = (body) => `<?xml version="1.0"?><html><head><title/></head><body>${body}</body></html>`;
  const items = names.map((name) => `<item id="${name}" href="${encodeURI(name)}"/>`).join("");
  const styles = '<item href="look.css" media-type="text/css"/>';
  const navigation = contents
    ? '<item id="nav" href="nav.xhtml" properties="nav"/>'
    : '<item href="toc.ncx" media-type="application/x-dtbncx+xml"/>';
  return zip({
    mimetype: "application/epub+zip",
    "META-INF/container.xml": '<container><rootfiles><rootfile full-path="Book/book.opf"/></rootfiles></container>',
    "Book/book.opf": `<package><metadata><dc:title>The Ferry Book</dc:title></metadata><manifest>${items}${navigation}${styles}</manifest>
      <spine>${names.map((name) => `<itemref idref="${name}"/>`).join("")}</spine></package>`,
    "Book/nav.xhtml": xhtml(`<nav epub:type="toc"><ol>${contents}</ol></nav>`),
    ...Object.fromEntries(names.map((name) => [`Book/${name}`, xhtml(pages[name])])),
    ...parts,
  });
}

/** Lines of `text` down a page, for `drawPdf`. */
export const column = (text, { width = 80, x = 60, y = 740, ...options } = {}) =>
  wrap(text, width).map((line, at) => [line, { x, y: y - 12 * at, ...options }]);

const DOT = Buffer.from(
  "iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAADUlEQVR42mNk+M9QDwADhgGAWjR9awAAAABJRU5ErkJggg==",
  "base64",
);

/** `places` has, by the index of a page, where to draw a picture on it. */
async function withPictures(bytes, places) {
  const pdf = await PDFDocument.load(await bytes);
  const picture = await pdf.embedPng(new Uint8Array(DOT));
  for (const [index, place] of Object.entries(places)) pdf.getPage(Number(index)).drawImage(picture, place);
  return pdf.save();
}

/** English in a Japanese font that names a character map and is not embedded. */
async function inJapaneseFont(text) {
  const pdf = await PDFDocument.create();
  const page = pdf.addPage([595, 842]);
  const font = { Type: "Font", BaseFont: "HeiseiMin-W3" };
  const CIDSystemInfo = { Registry: PDFString.of("Adobe"), Ordering: PDFString.of("Japan1"), Supplement: 2 };
  const glyphs = {
    ...font,
    Subtype: "CIDFontType0",
    CIDSystemInfo,
    DW: 500,
    FontDescriptor: { Type: "FontDescriptor", FontName: "HeiseiMin-W3", Flags: 6 },
  };
  page.node.setFontDictionary(
    PDFName.of("J"),
    pdf.context.register(
      pdf.context.obj({ ...font, Subtype: "Type0", Encoding: "UniJIS-UCS2-H", DescendantFonts: [glyphs] }),
    ),
  );
  const codes = PDFHexString.of(Buffer.from(text, "utf16le").swap16().toString("hex"));
  const operators = [["BT"], ["Tf", ["/J", "10"]], ["Td", ["60", "500"]], ["Tj", [codes]], ["ET"]];
  page.pushOperators(...operators.map((operator) => PDFOperator.of(...operator)));
  return pdf.save();
}

const [FIRST, SECOND, THIRD, FOURTH, FIFTH] = PARAGRAPHS;
const asHtml = (...paragraphs) => paragraphs.map((text) => `<p>${text}</p>`).join("");
const term = (name, text) => `<m:${name}><m:r><m:t>${text}</m:t></m:r></m:${name}>`;
const RAISED = '<w:vertAlign w:val="superscript"/>';
const WHOLE_PAGE = { x: 0, y: 0, width: 595, height: 842 };

export const FILES = {
  "facts.docx": () =>
    makeDocx(
      [
        paragraph(run("T"), '<w:framePr w:dropCap="drop"/>'),
        paragraph(
          `${run("he dose is 5 ")}<w:r><w:sym w:font="Symbol" w:char="F06D"/></w:r>${run("g, or 2 ")}${run("m", '<w:rFonts w:ascii="Symbol"/>')}${run("l.")}`,
        ),
        paragraph(
          `${run("Add 2")}<m:oMath><m:f>${term("num", 1)}${term("den", 3)}</m:f></m:oMath>${run(" of ")}<m:oMath><m:sSup>${term("e", 10)}${term("sup", 3)}</m:sSup></m:oMath>${run(" drops.")}`,
        ),
        paragraph(
          run("A mole is 10") + run("2", RAISED) + run("3", RAISED) + run(" atoms of ") + run("12", RAISED) + run("C."),
        ),
        paragraph(
          run("It sails on ") + run("Monday ", "<w:strike/>") + run("(answer) ", '<w:rStyle w:val="Key"/>'),
          "<w:rPr><w:del/></w:rPr>",
        ),
        paragraph(run("Friday.")),
        paragraph("<w:r><w:drawing><pic:pic/></w:drawing></w:r>"),
        paragraph(run("The ferry leaves the pier.", '<w:sz w:val="16"/>')),
        '<w:altChunk r:id="inset"/>',
      ].join(""),
      '<w:style w:styleId="Key"><w:basedOn w:val="Hidden"/></w:style><w:style w:styleId="Hidden"><w:rPr><w:vanish/></w:rPr></w:style>',
      {
        "word/_rels/document.xml.rels":
          '<Relationships><Relationship Id="inset" Type="relationships/aFChunk" Target="/word/inset.mht"/></Relationships>',
        "word/inset.mht":
          "MIME-Version: 1.0\nContent-Type: text/html; charset=utf-8\nContent-Transfer-Encoding: quoted-printable\n\n<h2>Caf=C3=A9</h2><p>It is op=\nen.</p>",
      },
    ),
  "notes.odt": () =>
    makeOdt(
      `<text:tracked-changes><text:deletion><text:p>Gone.</text:p></text:deletion></text:tracked-changes><text:h>Ferries</text:h>
      <text:p>It<text:s/>holds 10<text:span text:style-name="Up">3</text:span> bags<text:note><text:p>Or so.</text:p></text:note>
      on <text:span text:style-name="Out">Monday </text:span>Friday, <draw:frame><draw:object xlink:href="./Object 1"/></draw:frame> full.</text:p>
      <text:list><text:list-item><text:p>Cars</text:p></text:list-item></text:list>
      <table:table><table:table-row><table:table-cell><text:p>£12</text:p></table:table-cell></table:table-row></table:table>`,
      `<style:style style:name="Up" style:family="text"><style:text-properties style:text-position="super 58%"/></style:style>
      <style:style style:name="Out" style:family="text"><style:text-properties style:text-line-through-style="solid"/></style:style>`,
      {
        "META-INF/manifest.xml":
          '<manifest><file-entry full-path="Object 1/" media-type="application/vnd.oasis.opendocument.formula"/></manifest>',
        "Object 1/content.xml":
          "<math><semantics><mfrac><mn>1</mn><mn>3</mn></mfrac><annotation>1 over 3</annotation></semantics></math>",
      },
    ),
  "letter.rtf": () =>
    Buffer.from(String.raw`{\rtf1\ansi\ansicpg1252\deff0{\fonttbl{\f0 Times;}{\f1\fcharset2 Symbol;}{\f2\fcharset134 SimSun;}}
{\stylesheet{\s1 heading 1;}}{\*\generator Unknown;}{\header Page 1}\pard\s1 Ferries\par
\pard Zo\'eb\rquote s boat ({\f2\'b6\'c9\'c2\'d6}) costs \u8364\'805 and holds 10{\super 3} {\f1 m}g{\strike  or more}{\v  unseen}.\par
{\field{\*\fldinst HYPERLINK "x"}{\fldrslt It sails}} daily{\footnote Not in storms.}, {\mmath{\*\moMath{\mf{\mfPr{\mtype bar}}{\mnum{\mr\mscr0 1}}{\mden{\mr 3}}}}{\mmathPict{\pict 00}}} full.\par
\pard\ls1{\listtext \'95}Cars\par\pard\bullet\tab Bikes\par}`),
  "book.epub": () =>
    makeEpub(
      {
        "rights.xhtml": `<section epub:type="copyright-page">${asHtml("No part of this book may be copied.")}</section>`,
        "the text.xhtml": `<h2 id="old">The old boat</h2>${asHtml(FIRST, SECOND)}<h3 id="views">Views</h3>
          <p><span epub:type="pagebreak">12</span>${THIRD}<a epub:type="noteref" href="#n">1</a></p><a id="new"/><h2>The new boat</h2>${asHtml(FOURTH)}`,
        "more.xhtml": asHtml(FIFTH),
        "author.xhtml": `<h2>About the author</h2>${asHtml("Ann Lee lives on the island.")}`,
      },
      `<li><a href="the%20text.xhtml#old">The old boat</a><ol><li><a href="the%20text.xhtml#views">Views</a></li></ol></li>
      <li><a href="the%20text.xhtml#new">The new boat</a></li><li><a href="author.xhtml">About the Author</a></li>`,
    ),
  "styled.epub": () =>
    makeEpub(
      {
        "Ferry_copyright.xhtml": asHtml("Its people never lived."),
        "text.xhtml": `<p>It holds 10<span class="s1">3</span> bags and 40 m<span class="s3">2</span> of sail on <span class="s2">Monday </span>Friday.<a href="#n">2</a></p>
          <p><img src="a.png"/></p><p class="under">The ferry leaves the pier.</p>${asHtml(FIRST)}`,
      },
      "",
      {
        "Book/look.css": `@charset "utf-8"; .s1 { vertical-align: super } /* } */ b.x, span.s2 { color: red; text-decoration: line-through }
          .s3 { font-size: 0.58em; position: relative; top: -0.33em } p.under { font-size: 80% } @media print { .s1 { vertical-align: baseline } }`,
      },
    ),
  "saved.html": () =>
    Buffer.from(`<script>var text = "It is no prose, though it reads so.";</script><p><font>${FIRST}<p>${SECOND}`),
  "note.eml": () =>
    Buffer.from(
      "Subject: Tickets\nContent-Type: text/plain; charset=windows-1252\n\nZo\xeb\x92s tickets came.\n",
      "latin1",
    ),
  "japanese-font.pdf": () => inJapaneseFont("The ferry sails every morning."),
  "sideways.pdf": () =>
    drawPdf([
      column(FIRST),
      wrap(SECOND, 80).map((line, at) => [line, { x: 200 + 12 * at, y: 60, rotate: degrees(90) }]),
    ]),
  "partly-scanned.pdf": () =>
    withPictures(drawPdf([column(FIRST), [], [["Scanned by the library", { x: 60, y: 20 }]], []]), {
      1: WHOLE_PAGE,
      2: WHOLE_PAGE,
    }),
  "line-numbers.pdf": () => {
    const lines = column(`${FIRST} ${SECOND}`, { width: 60 });
    return drawPdf([[...lines, ...lines.map(([, { y }], at) => [String(at + 8), { x: 35, y, size: 8 }])]]);
  },
  "drop-cap.pdf": () => {
    const lines = column(FIRST.slice(1), { width: 60 }).map(([line, place], at) => [
      line,
      { ...place, x: at < 3 ? 86 : 60 },
    ]);
    return drawPdf([[...lines, ["T", { x: 60, y: 716, size: 40 }]]]);
  },
  "side-headers.pdf": () =>
    drawPdf(
      [FIRST, SECOND, THIRD].map((text) => [...column(text, { x: 120, y: 500 }), ["Varn News", { x: 30, y: 488 }]]),
    ),
  "section-headers.pdf": () =>
    drawPdf(
      ["Boats", "Boats", "Boats", "Trials at sea", "Boats"].map((header, index) => [
        [header, { x: 60, y: 770 }],
        ...column(PARAGRAPHS[index], { y: 700 }),
      ]),
    ),
  "notes.pdf": async () => {
    const fraction = [
      ["The boat is", { x: 60, y: 740 }],
      ["1", { x: 109, y: 745 }],
      ["3", { x: 109, y: 734 }],
      ["full.", { x: 118, y: 740 }],
    ];
    const footnote = [
      ["1", { x: 60, y: 203, size: 7 }],
      ["The first one sank.", { x: 66, y: 200 }],
    ];
    const last = [...column(SECOND), ...column(THIRD, { y: 660 })];
    const pdf = await PDFDocument.load(await drawPdf([[...fraction, ...column(FIRST, { y: 700 }), ...footnote], last]));
    const font = await pdf.embedFont(StandardFonts.TimesRomanItalic);
    pdf.getPage(1).drawText("Ann Lee teaches history.", { x: 60, y: 580, size: 10, font });
    return pdf.save();
  },
  "boxes.pdf": () =>
    drawPdf([[...column(FIRST, { width: 18, y: 600 }), ...column(SECOND, { width: 18, x: 170, y: 600 })]]),
  "caption.pdf": () =>
    withPictures(
      drawPdf([
        [...column(FIRST), ["The old ferry waits at the pier for the last time.", { x: 60, y: 285, size: 9 }]],
        column(SECOND),
      ]),
      {
        0: { x: 60, y: 300, width: 300, height: 200 },
      },
    ),
};
