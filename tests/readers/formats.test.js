import assert from "node:assert/strict";
import { test } from "node:test";
import iconv from "iconv-lite";
import { FILES, makeEpub, makeOdt, zip } from "./files.js";
import { outlineOf, read } from "./node.js";
import { makeDocx, PARAGRAPHS } from "./samples.js";

const [FIRST, SECOND, THIRD, FOURTH, FIFTH] = PARAGRAPHS.map((text) => `paragraph: ${text}`);

const OUTLINES = {
  "facts.docx": [
    "paragraph: The dose is 5 μg, or 2 μl.",
    "paragraph: Add 2 1/3 of 10³ drops.",
    "paragraph: A mole is 10²³ atoms of ¹²C.",
    "paragraph: It sails on Friday.",
    "caption: The ferry leaves the pier.",
    "heading: Café",
    "paragraph: It is open.",
  ],
  "notes.odt": ["heading: Ferries", "paragraph: It holds 10³ bags on Friday, 1/3 full.", "item: Cars", "other: £12"],
  "letter.rtf": [
    "heading: Ferries",
    "paragraph: Zoë’s boat (渡轮) costs €5 and holds 10³ μg.",
    "paragraph: It sails daily, 1/3 full.",
    "item: Cars",
    "item: Bikes",
  ],
  "book.epub": [
    "heading: The old boat",
    FIRST,
    SECOND,
    "heading: Views",
    THIRD,
    "heading: The new boat",
    FOURTH,
    FIFTH,
  ],
  "styled.epub": ["paragraph: It holds 10³ bags and 40 m² of sail on Friday.", FIRST],
  "notes.pdf": [
    "paragraph: The boat is 1/3 full.",
    FIRST,
    "other: 1 The first one sank.",
    SECOND,
    THIRD,
    "other: Ann Lee teaches history.",
  ],
  "saved.html": [FIRST, SECOND],
  "japanese-font.pdf": ["paragraph: The ferry sails every morning."],
  "line-numbers.pdf": [`${FIRST} ${PARAGRAPHS[1]}`],
  "drop-cap.pdf": [FIRST],
  "caption.pdf": [FIRST, "caption: The old ferry waits at the pier for the last time.", SECOND],
};
for (const [name, expected] of Object.entries(OUTLINES)) {
  test(`${name} gives its blocks`, async () => assert.deepEqual(await outlineOf(name, await FILES[name]()), expected));
}

for (const [name, count] of Object.entries({
  "sideways.pdf": 2,
  "side-headers.pdf": 3,
  "section-headers.pdf": 5,
  "boxes.pdf": 2,
  "partly-scanned.pdf": 1,
})) {
  test(`${name} gives all of its text, in order`, async () => {
    const { document } = await read(name, await FILES[name]());
    assert.equal(document.text.replaceAll("\n\n", " "), PARAGRAPHS.slice(0, count).join(" "));
  });
}

test("scanned pages are named, and a blank one is not", async () => {
  assert.match((await read("a.pdf", await FILES["partly-scanned.pdf"]())).warning, /pages 2–3 of 4\.$/);
});

test("an e-mail gives its subject and its text", async () => {
  assert.deepEqual((await read("a.eml", FILES["note.eml"]())).document, {
    title: "Tickets",
    text: "Zoë’s tickets came.\n",
  });
});

test("what a file holds outranks its name", async () => {
  for (const name of ["facts.docx", "letter.rtf", "book.epub", "drop-cap.pdf"]) {
    assert.deepEqual(await outlineOf("renamed.doc", await FILES[name]()), OUTLINES[name]);
  }
});

test("a learner's notes are read in the encoding of the learner's computer", async () => {
  const notes = {
    gbk: "渡轮每天早上把学生送到大陆上学，晚上再把食物和邮件带回岛上。我们的问题是这个时间不够。",
    shift_jis: "フェリーは毎朝、生徒たちを本土の学校へ運び、食料と郵便を持ち帰ります。",
    "windows-1252": "“Zoë’s café” – £5",
  };
  for (const [encoding, note] of Object.entries(notes)) {
    const text = `${PARAGRAPHS[0]}\n${note}`;
    assert.equal((await read("notes.txt", iconv.encode(text, encoding))).document.text, text);
  }
});

test("chapters come from either kind of contents, or from the headings of a plain text", async () => {
  const chapters = async (name, bytes) => {
    const { document, chapters } = await read(name, bytes);
    return chapters.map(({ title, start, end }) => [title, document.text.slice(start, end).trim().slice(-12)]);
  };
  assert.deepEqual(await chapters("a.epub", FILES["book.epub"]()), [
    ["The old boat", " and August."],
    ["The new boat", " the island."],
  ]);

  const halves = [PARAGRAPHS.slice(0, 2).join(" "), PARAGRAPHS.slice(2).join(" ")];
  const expected = [
    ["Chapter I", "hern cliffs."],
    ["Chapter II", " the island."],
  ];
  const point = (title, link, inner = "") =>
    `<navPoint><navLabel><text>${title}</text></navLabel><content src="${link}"/>${inner}</navPoint>`;
  const ncx = `<ncx><navMap>${point("Part&nbsp;One", "a", point("Chapter I", "a") + point("Chapter II", "b"))}</navMap></ncx>`;
  assert.deepEqual(
    await chapters("a.epub", makeEpub({ a: halves[0], b: halves[1] }, "", { "Book/toc.ncx": ncx })),
    expected,
  );
  assert.deepEqual(
    await chapters("a.txt", `Chapter I\n\nChapter II\n\nChapter I\n\n${halves[0]}\n\nChapter II\n\n${halves[1]}`),
    expected,
  );
  assert.deepEqual(await chapters("a.txt", `I.\n\nThe old boat\n\n${halves[0]}\n\nII. THE NEW\n\n${halves[1]}`), [
    ["I: The old boat", "hern cliffs."],
    ["II. THE NEW", " the island."],
  ]);
});

test("a broken link in a book's contents costs it nothing else", async () => {
  const contents = '<li><a href="caf%e9">One</a></li><li><a href="http://[">Two</a></li>';
  assert.deepEqual(await outlineOf("a.epub", makeEpub({ a: `<p>${PARAGRAPHS[0]}</p>` }, contents)), [FIRST]);
});

test("locked, protected, cut and foreign files are refused with the cause", async () => {
  const scrambled = '<encryption><CipherReference URI="Book/a"/></encryption>';
  const locked = "<manifest><file-entry><encryption-data/></file-entry></manifest>";
  await assert.rejects(
    read("a.epub", makeEpub({ a: "x" }, "", { "META-INF/encryption.xml": scrambled })),
    /copy-protected/,
  );
  await assert.rejects(read("a.odt", makeOdt("", "", { "META-INF/manifest.xml": locked })), /password/);
  await assert.rejects(read("a.rtf", "{\\rtf1 It stops {\\b here"), /may be damaged/);
  await assert.rejects(read("a.xlsx", zip({ "xl/workbook.xml": "<a/>" })), /type of file/);
});

test("an archive is refused past its limit, whether or not it admits to its size", async () => {
  const declaring = (size) => {
    const bytes = Buffer.from(makeDocx("<w:p/>".repeat(100_000)));
    bytes.writeUInt32LE(size, bytes.indexOf("PK\x01\x02") + 24);
    bytes.writeUInt32LE(size, 22);
    return bytes;
  };
  await assert.rejects(read("a.docx", declaring(100_000_001)), /limit is 100 MB/);
  await assert.rejects(read("a.docx", declaring(1000)), /may be damaged/);
});
