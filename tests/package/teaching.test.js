// What a teacher's corrections and exercises ask of the package.
import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { test } from "node:test";
import init, { Analysis, compareTexts, loadDictionary, simplify, summarize } from "easygist";
import { Client } from "easygist/client";
import fc from "fast-check";

await init();
await loadDictionary();

const FOLDER = new URL("../texts/", import.meta.url);
const TEXT = "The café’s owner purchased an enormous oven [3] in\nMay. Customers were delighted.";

test("a caller's wording replaces easygist's, and the words that stay keep their places", () => {
  const rewordings = [{ sentence: 0, text: "The café’s  owner got a new enormous oven in May." }];
  const options = { level: "A2", rewordings };
  for (const { text, sentences } of [
    simplify(TEXT, options),
    summarize(TEXT, { ...options, simplify: true, sentences: 2 }),
  ]) {
    assert.match(text, /^The café’s owner got a new enormous oven in May\. Customers/);
    const [{ edits, hardWords }] = sentences;
    assert.deepEqual(
      [TEXT.slice(edits[0].start, edits[0].end), edits[0].text, edits[0].kind],
      ["purchased an", "got a new", "own"],
    );
    assert.ok(hardWords.some(({ start, end }) => TEXT.slice(start, end) === "enormous"));
    assert.ok(hardWords.every(({ lemma }) => lemma !== "purchase"));
  }
  assert.match(summarize(TEXT, { ...options, sentences: 2 }).text, /purchased/);
});

test("the writer's own sentence as a wording undoes the rewrite, and a wording of nothing is refused", () => {
  const text = "The café’s owner purchased an enormous oven in May.";
  const [first] = simplify(TEXT, { level: "A2", rewordings: [{ sentence: 0, text }] }).sentences;
  assert.deepEqual([first.text, first.edits], [text, []]);
  for (const rewording of [
    { sentence: 2, text },
    { sentence: 0, text: " " },
  ])
    assert.throws(() => simplify(TEXT, { rewordings: [rewording] }), {
      code: "bad-option",
      message: /rewordings\[0\]/,
    });
});

test("any wording of any sentence is shown as it was given", () => {
  const typed = fc.oneof(
    fc.constantFrom("the", ",", "", "“so”", "🐝", "<b>", "*a*", "well-\nknown", "[1]"),
    fc.string({ unit: "grapheme" }),
  );
  for (const name of readdirSync(FOLDER)) {
    const source = readFileSync(new URL(name, FOLDER), "utf8");
    const analysis = new Analysis(source);
    const { sentences } = analysis.scoreEasiness();
    const property = fc.property(
      fc.constantFrom(...sentences),
      fc.array(fc.tuple(fc.nat(), fc.nat(3), typed), { maxLength: 3 }),
      (sentence, changes) => {
        const words = sentence.text.split(" ");
        // The last word stays, since a transcript's full stop cannot be taken away.
        const last = words.pop();
        for (const [at, cut, added] of changes) words.splice(at % (words.length + 1), cut, added);
        const text = [...words, last].join(" ");
        const [shown] = analysis.simplify({
          sentences: [sentence.index],
          rewordings: [{ sentence: sentence.index, text }],
        }).sentences;
        assert.equal(shown.text, text.trim().split(/\s+/).join(" "));
        for (const { from, to, start, end } of shown.pieces.filter(({ verbatim }) => verbatim))
          assert.equal(shown.text.slice(from, to), source.slice(start, end));
      },
    );
    fc.assert(property, { seed: 17, numRuns: 60 });
    analysis.free();
  }
});

test("compareTexts finds a word in any form, and tells near meanings from far ones", async (t) => {
  const texts = [
    "buy",
    "dance",
    "She bought a dancing doll.",
    "very big in size",
    "extremely large",
    "a small insect",
    "",
  ];
  const compared = compareTexts(texts);
  assert.deepEqual(
    compared.map(({ within }) => within),
    [[2], [2], [], [], [], [], []],
  );
  const { likeness } = compared[3];
  assert.ok(
    likeness[3] > 0.99 && likeness[4] > likeness[5] && likeness[5] > likeness[1] && likeness[6] === 0,
    String(likeness),
  );
  assert.throws(() => compareTexts(Array(301).fill("a")), { code: "too-large" });
  assert.throws(() => compareTexts(["a", 1]), { code: "bad-input", message: /^texts\[1\]/ });

  const client = new Client();
  t.after(() => client.close());
  await client.loadDictionary();
  assert.deepEqual(await client.compareTexts(texts), compared);
});
