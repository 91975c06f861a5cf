// Seeded properties of each parser. READER_RUNS=20000 makes a fuzzing run of them.
import assert from "node:assert/strict";
import { test } from "node:test";
import fc from "fast-check";
import { strFromU8, unzipSync } from "fflate";
import { FILES, makeEpub, makeOdt, paragraph, run, zip } from "./files.js";
import { read } from "./node.js";
import { drawPdf, makeDocx } from "./samples.js";

const numRuns = Number(process.env.READER_RUNS ?? 60);
const holds = (arbitrary, check, runs = numRuns) =>
  fc.assert(fc.asyncProperty(arbitrary, check), { seed: 1, numRuns: runs });

const letters = fc.constantFrom(..."abcXYZ019é’€渡😀{}\\&<>;");
const word = fc.string({ unit: letters, maxLength: 6 }).map((rest) => `w${rest}`);
/** Paragraphs of words, each of which is plain, bold or struck out. */
const paragraphs = fc.array(fc.array(fc.tuple(word, fc.constantFrom("", "b", "strike")), { minLength: 1 }), {
  minLength: 1,
  maxLength: 4,
});

const inXml = (text) => text.replace(/[&<>]/g, (mark) => `&#${mark.charCodeAt(0)};`);
const inRtf = (text) =>
  text.replace(/[{}\\]/g, "\\$&").replace(/[^ -~]/g, (unit) => `\\u${(unit.charCodeAt(0) << 16) >> 16}?`);
const write = (all, span, block) =>
  all.map((words) => block(words.map(([text, look]) => span(`${text} `, look)).join(""))).join("");
const STRUCK =
  '<style:style style:name="strike" style:family="text"><style:text-properties style:text-line-through-style="solid"/></style:style>';

const WRITERS = {
  docx: (all) => makeDocx(write(all, (text, look) => run(inXml(text), look && `<w:${look}/>`), paragraph)),
  odt: (all) =>
    makeOdt(
      write(
        all,
        (text, look) => `<text:span text:style-name="${look}">${inXml(text)}</text:span>`,
        (spans) => `<text:p>${spans}</text:p>`,
      ),
      STRUCK,
    ),
  rtf: (all) =>
    `{\\rtf1 ${write(
      all,
      (text, look) => `{\\${look || "plain"} ${inRtf(text)}}`,
      (spans) => `${spans}\\par\n`,
    )}}`,
  epub: (all) =>
    makeEpub(
      {
        a: write(
          all,
          (text, look) => `<${look || "span"}>${inXml(text)}</${look || "span"}>`,
          (spans) => `<p>${spans}</p>`,
        ),
      },
      "",
    ),
};
for (const [type, writer] of Object.entries(WRITERS)) {
  test(`${type}: every word that is not struck out comes back, in its paragraph`, () =>
    holds(paragraphs, async (all) => {
      const kept = all.map((words) => words.flatMap(([text, look]) => (look === "strike" ? [] : text)).join(" "));
      assert.equal((await read(`a.${type}`, writer(all))).document.text, kept.filter(Boolean).join("\n\n"));
    }));
}

test("formulas: both markups give one line with every number in it, and no two numbers touch", () => {
  const { formula } = fc.letrec((tie) => ({
    formula: fc.oneof(
      { maxDepth: 3 },
      fc.integer({ min: 1, max: 9 }),
      fc.tuple(fc.constantFrom("fraction", "power"), tie("formula"), tie("formula")),
    ),
  }));
  const office = (term) => {
    if (!Array.isArray(term)) return `<m:r><m:t>${term}</m:t></m:r>`;
    const [outer, first, second] = term[0] === "fraction" ? ["f", "num", "den"] : ["sSup", "e", "sup"];
    return `<m:${outer}><m:${first}>${office(term[1])}</m:${first}><m:${second}>${office(term[2])}</m:${second}></m:${outer}>`;
  };
  const mathMl = (term) => {
    const name = !Array.isArray(term) ? "mn" : term[0] === "fraction" ? "mfrac" : "msup";
    return `<${name}>${name === "mn" ? term : mathMl(term[1]) + mathMl(term[2])}</${name}>`;
  };
  return holds(formula, async (term) => {
    const { text } = (await read("a.docx", makeDocx(paragraph(`<m:oMath>${office(term)}</m:oMath>`)))).document;
    assert.equal(
      (await read("a.epub", makeEpub({ a: `<p><math>${mathMl(term)}</math></p>` }, ""))).document.text,
      text,
    );
    assert.deepEqual(text.normalize("NFKC").match(/\d/g), String(term).match(/\d/g));
    assert.doesNotMatch(text, /\d\d|[¹²³⁴-⁹]{2}/);
  });
});

function assertSound({ document: { text, blocks = [] }, chapters = [] }) {
  for (const spans of [blocks, chapters]) {
    spans.forEach(({ start, end }, index) =>
      assert.ok((spans[index - 1]?.end ?? 0) <= start && start < end && end <= text.length),
    );
  }
}

test("plain text: each chapter runs from its heading to the next, whatever the lines end in", () => {
  const line = fc.constantFrom("Chapter 2 tells of it.", "I.", "letter", "The end", "", "# ", "渡");
  const chapter = fc
    .array(line, { maxLength: 4 })
    .map((lines) => ["It was a long day. ".repeat(20), ...lines.filter(Boolean)]);
  const book = fc.tuple(fc.array(chapter, { minLength: 2, maxLength: 6 }), fc.constantFrom("\n", "\r\n", "\r"));
  return holds(book, async ([chapters, end]) => {
    const parts = chapters.map((lines, index) => `CHAPTER ${index + 1}${end}${end}${lines.join(end)}${end}${end}`);
    const reading = await read("a.txt", Buffer.from(parts.join("")));
    assertSound(reading);
    assert.deepEqual(
      reading.chapters.map(({ start, end }) => reading.document.text.slice(start, end)),
      parts,
    );
  });
});

/** Cuts a stretch out of a text, or copies one into it. Tags are taken whole, so that much of the XML stays well formed. */
function mutate(text, changes) {
  const parts = text.split(/(?=[<\\{}])|(?<=>)/);
  for (const [at, length, from] of changes) {
    parts.splice(
      at % parts.length,
      from % 2 ? length : 0,
      ...(from % 2 ? [] : parts.slice(from % parts.length).slice(0, length)),
    );
  }
  return parts.join("");
}

const changes = fc.array(fc.tuple(fc.nat(), fc.nat(4), fc.nat()), { minLength: 1, maxLength: 3 });
for (const name of ["facts.docx", "notes.odt", "book.epub", "styled.epub", "letter.rtf", "saved.html"]) {
  test(`${name}: a damaged copy is read soundly, or is refused by a parser and not by a slip of ours`, () =>
    holds(fc.tuple(fc.nat(), changes), async ([which, all]) => {
      const bytes = FILES[name]();
      const parts = bytes[0] === 0x50 ? unzipSync(bytes) : undefined;
      const part = parts && Object.keys(parts)[which % Object.keys(parts).length];
      const damaged = parts
        ? zip({ ...parts, [part]: mutate(strFromU8(parts[part]), all) })
        : mutate(strFromU8(bytes), all);
      await read(name, damaged).then(assertSound, ({ cause }) =>
        assert.ok(!(cause instanceof TypeError || cause instanceof RangeError), cause),
      );
    }));
}

test("pdf: words that are scattered over a page are each read once", () => {
  const place = fc.record({
    x: fc.integer({ min: 1, max: 6 }).map((x) => 70 * x),
    y: fc.integer({ min: 15, max: 50 }).map((y) => 12 * y),
    size: fc.constantFrom(8, 10, 11),
  });
  const places = fc.uniqueArray(place, {
    selector: ({ x, y }) => `${x} ${y}`,
    minLength: 1,
    maxLength: 60,
    size: "max",
  });
  return holds(
    places,
    async (all) => {
      const words = all.map((_, index) => `word${index}x`);
      const reading = await read("a.pdf", await drawPdf([all.map((one, index) => [words[index], one])]));
      assertSound(reading);
      assert.deepEqual(reading.document.text.split(/\s+/).sort(), words.sort());
    },
    numRuns / 3,
  );
});
