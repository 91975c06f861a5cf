// One suite, run against the functions themselves and through the worker's client.
import assert from "node:assert/strict";
import { after, describe, test } from "node:test";
import init, * as easygist from "easygist";
import { Client } from "easygist/client";
import { ARTICLE, DRAFT, FRENCH, SEQUEL } from "./texts.js";

await init();
const client = new Client();
after(() => client.close());

const direct = {
  summarize: async (...args) => easygist.summarize(...args),
  scoreEasiness: async (...args) => easygist.scoreEasiness(...args),
  topics: async (...args) => easygist.topics(...args),
  decompose: async (...args) => easygist.decompose(...args),
  wordAt: async (input, ...place) => new easygist.Analysis(input).wordAt(...place),
  wordsIn: async (input, sentence) => new easygist.Analysis(input).wordsIn(sentence),
};

const BOTH = [ARTICLE, SEQUEL];
const cut = (texts, { document, start, end }) => texts[document].slice(start, end);
const leaves = (topic) => (topic.children.length > 0 ? topic.children.flatMap(leaves) : [topic]);
const blocksOf = (...blocks) => [{ text: "Bees fly far.", blocks }];

const BAD_INPUTS = [
  [undefined, /^input must be a string, or an array of strings and documents, not undefined$/],
  [null, /not null$/],
  [42, /not 42$/],
  [{ text: ARTICLE }, /not an object$/],
  [new Uint8Array(3), /not an object$/],
  [() => "", /input must be/],
  [[ARTICLE, 7], /^input\[1\] must be a string or an object with a text, not 7$/],
  [[[ARTICLE]], /^input\[0\] .* not an array$/],
  [[{ title: "Bees" }], /^input\[0\]\.text must be a string, not undefined$/],
  [[{ text: "", title: 3 }], /^input\[0\]\.title must be a string, not 3$/],
  [[{ text: "", blocks: "none" }], /^input\[0\]\.blocks must be an array, not "none"$/],
  [blocksOf(null), /blocks\[0\] must be an object, not null$/],
  [blocksOf({ start: 0, end: 4 }), /blocks\[0\]\.kind is missing$/],
  [blocksOf({ start: 0, end: 4, kind: "title" }), /blocks\[0\]\.kind must be one of "paragraph", .* not "title"$/],
  [blocksOf({ start: -1, end: 4, kind: "item" }), /blocks\[0\]\.start cannot be negative/],
  [blocksOf({ start: 0, end: NaN, kind: "item" }), /blocks\[0\]\.end must be a whole number, not NaN$/],
  [blocksOf({ start: 0, end: 14, kind: "item" }), /blocks\[0\] ends at 14, past the end of its text$/],
  [blocksOf({ start: 4, end: 2, kind: "item" }), /blocks\[0\] ends at 2, before its start at 4$/],
  [blocksOf({ start: 0, end: 8, kind: "item" }, { start: 5, end: 13, kind: "item" }), /block 1 starts before/],
];

const BAD_OPTIONS = {
  summarize: [
    [5, /^options must be an object, not 5$/],
    [null, /not null$/],
    [[], /not an array$/],
    [{ sentence: 3 }, /^options\.sentence is unknown: the options are "words", "sentences", /],
    [{ words: "50" }, /^options\.words must be a whole number, not "50"$/],
    [{ words: null }, /words .* not null$/],
    [{ words: 5n }, /words .* not a BigInt$/],
    [{ words: -1 }, /words cannot be negative/],
    [{ words: 0 }, /words must be at least 1/],
    [{ words: () => 1 }, /options/],
    [{ sentences: NaN }, /sentences .* not NaN$/],
    [{ sentences: 2.5 }, /sentences must be a whole number, not 2\.5$/],
    [{ sentences: Infinity }, /sentences must be at most 4294967295, not Infinity$/],
    [{ ratio: NaN }, /ratio must be a finite number, not NaN$/],
    [{ ratio: 1.5 }, /ratio must be/],
    [{ easiness: 1e300 }, /easiness must be/],
    [{ easiness: -0.1 }, /easiness must be from 0 to 1/],
    [{ words: 50, sentences: 2 }, /only one of words, sentences and ratio/],
    [{ method: "lexrank" }, /method must be one of "coverage", "hybhsum", "centroid", "graph", not "lexrank"$/],
    [{ level: "b1" }, /level must be one of "A1", .* not "b1"$/],
    [{ query: ["bees"] }, /query must be a string, not an array$/],
    [{ focus: [{ document: 0, start: 0 }] }, /focus\[0\]\.end is missing$/],
    [{ focus: [{ document: 0, start: 0, end: 1e6 }] }, /focus\[0\] ends at 1000000, past the end/],
    [{ focus: [{ document: 1, start: 0, end: 1 }] }, /focus has a span that is not in the input/],
  ],
  scoreEasiness: [
    [{ words: 50 }, /^options\.words is unknown/],
    [{ level: 3 }, /level must be one of/],
  ],
  topics: [
    [{ topics: 4 }, /^options\.topics is unknown/],
    [{ depth: 0 }, /depth/],
    [{ depth: 1e9 }, /depth/],
    [{ iterations: 4e9 }, /iterations/],
    [{ alpha: 0 }, /alpha/],
    [{ gamma: -1 }, /gamma/],
    [{ gamma: Infinity }, /gamma/],
    [{ eta: "small" }, /eta must be a number or an array of numbers, not "small"$/],
    [{ eta: [1, NaN, 1] }, /eta\[1\] must be a finite number/],
    [{ eta: [] }, /eta/],
    [{ seed: 0.5 }, /seed must be a whole number/],
  ],
};

for (const [name, api] of Object.entries({ "called directly": direct, "through the worker": client })) {
  const everyFunction = (input) => [
    () => api.summarize(input),
    () => api.scoreEasiness(input),
    () => api.topics(input),
    () => api.decompose(input, DRAFT),
  ];

  describe(name, () => {
    test("every method gives the sentences asked for, at offsets that slice the caller's strings", async () => {
      for (const method of ["coverage", "hybhsum", "centroid", "graph"]) {
        const { text, sentences, easiness, level } = await api.summarize(BOTH, { method, sentences: 6 });
        assert.equal(sentences.length, 6);
        assert.ok(easiness >= 1 && easiness <= 5 && /^[ABC][12]$/.test(level));
        for (const sentence of sentences) {
          assert.equal(cut(BOTH, sentence), sentence.text);
          assert.ok(text.includes(sentence.text) && sentence.informativeness >= 0 && sentence.informativeness <= 1);
        }
      }
    });

    test("sentences and hard words after emoji and accents have UTF-16 offsets", async () => {
      const { sentences } = await api.scoreEasiness(BOTH, { level: "A2" });
      sentences.forEach((sentence, index) => {
        assert.deepEqual([cut(BOTH, sentence), index], [sentence.text, sentence.index]);
      });
      const hard = sentences.flatMap(({ document, hardWords }) =>
        hardWords.map((at) => cut(BOTH, { document, ...at })),
      );
      assert.ok(hard.includes("exacerbate") && hard.includes("preliminary"), hard.join());
    });

    test("blocks and focus are given in UTF-16 offsets too", async () => {
      const text = "🐝🐝 Bees of the café They fly far. They come home.";
      const end = text.indexOf(" They");
      const input = [{ text, title: "Bees", blocks: [{ start: 0, end, kind: "heading" }] }];
      const { sentences } = await api.scoreEasiness(input);
      assert.deepEqual([sentences[0].kind, sentences[0].end, sentences.length], ["heading", end, 3]);
      assert.equal((await api.summarize(input, { focus: [sentences[2]] })).text, "They come home.");
    });

    test("the topics' leaves hold each prose sentence once", async () => {
      const prose = (await api.scoreEasiness(BOTH)).sentences.filter((sentence) => sentence.prose);
      const placed = leaves(await api.topics(BOTH)).flatMap((leaf) => leaf.sentences);
      assert.deepEqual(placed.map((span) => cut(BOTH, span)).sort(), prose.map(({ text }) => text).sort());
    });

    test("a seed fixes the topics, and null draws a fresh one", async () => {
      const sample = async (seed) =>
        JSON.stringify(await api.topics(BOTH, { seed, iterations: 5, eta: [1, 0.5, 0.1] }));
      assert.equal(await sample(1.7e12), await sample(1.7e12));
      assert.ok(new Set(await Promise.all(Array(8).fill(null).map(sample))).size > 1);
    });

    test("a traced phrase slices the summary and its source alike", async () => {
      const { sentences, missed } = await api.decompose([SEQUEL, `🍯 ${ARTICLE}`], DRAFT);
      const texts = [SEQUEL, `🍯 ${ARTICLE}`];
      const phrase = sentences[0].phrases.find(({ copied }) => copied);
      assert.match(DRAFT.slice(phrase.start, phrase.end), /^A row of beehives/);
      assert.match(cut(texts, phrase.source), /^A row of beehives/);
      assert.equal(DRAFT.slice(sentences[1].start, sentences[1].end), "Some scientists are worried about it.");
      for (const sentence of missed) assert.equal(cut(texts, sentence), sentence.text);
    });

    test("wordAt gives the word at an offset, and null beside words", async () => {
      const start = ARTICLE.indexOf("sells");
      const { level, ...word } = await api.wordAt(ARTICLE, 0, start + 2);
      assert.deepEqual(word, { start, end: start + 5, text: "sells", lemma: "sell", partOfSpeech: "verb" });
      assert.match(level, /^A/);
      assert.equal((await api.wordAt(ARTICLE, 0, ARTICLE.indexOf("Okafor"))).level, null);
      assert.equal(await api.wordAt(ARTICLE, 0, start - 1), null);
      assert.equal(await api.wordAt(ARTICLE, 0, 1e6), null);
      await assert.rejects(api.wordAt(ARTICLE, 1, 0), { code: "bad-input", message: /no document 1/ });
      await assert.rejects(api.wordAt(ARTICLE, 0, "3"), { code: "bad-input", message: /^offset must be/ });
    });

    test("pieces pair the shown text with the source, in UTF-16 offsets on both sides", async () => {
      const text = "It is 🐝 day. The 😀 café[12] has an **oﬃce** _ an osten-\ntatious one.";
      const [clean, tidied] = (await api.scoreEasiness(text)).sentences;
      assert.deepEqual(clean.pieces, [{ from: 0, to: 13, start: 0, end: 13, verbatim: true }]);
      const pair = ({ from, to, start, end, verbatim }) => [
        tidied.text.slice(from, to),
        verbatim || text.slice(start, end),
      ];
      assert.deepEqual(tidied.pieces.map(pair), [
        ["The 😀 café", true],
        [" has an ", true],
        ["o", true],
        ["ffi", "ﬃ"],
        ["ce", true],
        [" ", true],
        ["—", "_"],
        [" an osten", true],
        ["tatious one.", true],
      ]);
      for (const { from, to, start, end } of tidied.pieces.filter(({ verbatim }) => verbatim)) {
        assert.equal(tidied.text.slice(from, to), text.slice(start, end));
      }
      assert.deepEqual((await api.summarize(text, { focus: [tidied] })).sentences[0].pieces, tidied.pieces);
    });

    test("wordsIn gives a sentence's words in its own document", async () => {
      const texts = ["Bees fly.", "", "The 😀 café isn’t well-known."];
      const words = (await api.wordsIn(texts, 1)).map(({ start, end }) => texts[2].slice(start, end));
      assert.deepEqual(words, ["The", "café", "isn’t", "well", "known"]);
      await assert.rejects(api.wordsIn(texts, 2), { code: "bad-input", message: /no sentence 2: the input has 2/ });
      await assert.rejects(api.wordsIn(texts, "1"), { code: "bad-input", message: /^sentence must be/ });
    });

    test("an empty input gives empty results", async () => {
      for (const input of ["", " \n", [], [{ text: "" }]]) {
        assert.deepEqual(await api.summarize(input), {
          text: "",
          sentences: [],
          easiness: null,
          level: null,
          answered: null,
        });
        assert.deepEqual(await api.scoreEasiness(input), { easiness: null, level: null, sentences: [] });
        assert.deepEqual((await api.topics(input)).children, []);
        assert.deepEqual(await api.decompose(input, ""), { copied: 0, level: null, sentences: [], missed: [] });
      }
    });

    test("lone surrogates move no offset", async () => {
      const text = "The \ud83d cat sat down. It saw \ude00\ud83d a bird. Then it slept.";
      const { sentences } = await api.scoreEasiness(text);
      assert.equal(cut([text], sentences.at(-1)), "Then it slept.");
    });

    test("undefined counts as absent", async () => {
      const input = [{ text: ARTICLE, title: undefined, blocks: undefined }];
      const options = { words: undefined, sentences: 2, method: undefined, colour: undefined };
      assert.deepEqual(await api.summarize(input, options), await api.summarize(ARTICLE, { sentences: 2 }));
    });

    test("a wrong input is refused by name", async () => {
      for (const [input, message] of BAD_INPUTS) {
        for (const call of everyFunction(input)) await assert.rejects(call, { code: "bad-input", message });
      }
      await assert.rejects(api.decompose(ARTICLE), { code: "bad-input", message: /^summary must be a string/ });
    });

    test("a wrong option is refused by name, and the next call works", async () => {
      for (const [method, cases] of Object.entries(BAD_OPTIONS)) {
        const before = await api[method](ARTICLE);
        for (const [options, message] of cases) {
          await assert.rejects(api[method](ARTICLE, options), { name: "Error", code: "bad-option", message });
        }
        assert.deepEqual(await api[method](ARTICLE), before);
      }
    });

    test("extreme values within the options' ranges get an answer", async () => {
      const { sentences } = await api.summarize(ARTICLE, { ratio: 1 });
      for (const options of [{ sentences: 2 ** 32 - 1 }, { words: 2 ** 32 - 1 }]) {
        assert.ok((await api.summarize(ARTICLE, options)).sentences.length >= sentences.length);
      }
      for (const options of [{ words: 1 }, { ratio: Number.MIN_VALUE }, { sentences: 1, query: "\ud83d\0" }]) {
        assert.equal((await api.summarize(ARTICLE, options)).sentences.length, 1);
      }
    });

    test("another language is refused", async () => {
      for (const call of everyFunction(FRENCH)) await assert.rejects(call, { code: "not-english" });
    });

    test("more than 10 million characters are refused, wherever they stand", async () => {
      const [half, over] = ["a".repeat(5_000_000), "a".repeat(10_000_001)];
      const calls = [over, [half, half, "a"], [{ text: half, title: `${half}a` }]].flatMap(everyFunction);
      calls.push(() => api.summarize(ARTICLE, { query: over }));
      for (const call of calls) await assert.rejects(call, { code: "too-large", message: /10000001 characters/ });
    });

    test("more than a million documents, or characters of a written summary, are refused", async () => {
      for (const summary of ["a".repeat(1_000_001), "🐝".repeat(6_000_000)]) {
        await assert.rejects(api.decompose(ARTICLE, summary), { code: "too-large", message: /the summary has/ });
      }
      await assert.rejects(api.summarize(Array(1_000_001).fill("")), { code: "too-large", message: /documents/ });
    });
  });
}
