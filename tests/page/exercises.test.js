// The exercises that texts of every genre make, checked without a browser.
import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { after, test } from "node:test";
import { Client } from "easygist/client";
import { modules } from "../storage/modules.js";

const { Glossary, vocabularyOf, makeExercises, fills, patternOf, WORDING } = await modules("exercises", [
  "ui/words/glossary.ts",
  "www/lesson/vocabulary.ts",
  "www/lesson/exercises.ts",
]);
const client = new Client();
after(() => client.close());
await client.loadDictionary();
const FOLDER = new URL("../texts/", import.meta.url);

/** `lemmas` are put into the glossary. */
async function exercisesOf(documents, sentences, level, lemmas = []) {
  const glossary = new Glossary(client, documents, { level }, undefined, []);
  const picks = lemmas.map((lemma) => ({ lemma, listed: true }));
  const { listed } = await vocabularyOf(sentences, level, glossary, picks, new AbortController());
  return makeExercises(listed, { summary: sentences, sentences }, (texts) => client.compareTexts(texts));
}

async function exercisesFrom(text, lemmas) {
  const documents = [{ text }];
  return exercisesOf(documents, (await client.scoreEasiness(documents)).sentences, "B1", lemmas);
}

for (const name of readdirSync(FOLDER)) {
  test(`no exercise on ${name} prints an answer`, async () => {
    const documents = [{ text: readFileSync(new URL(name, FOLDER), "utf8") }];
    const summary = await client.summarize(documents, { level: "A2", simplify: true, sentences: 6 });
    for (const [{ sentences }, level] of [
      [summary, "A2"],
      [await client.scoreEasiness(documents), "B2"],
    ]) {
      const { matching, order, gaps } = await exercisesOf(documents, sentences, level);
      assert.ok(matching && order && gaps);

      const printed = gaps.flatMap(({ text, gaps }) => [
        gaps.reduceRight((text, { from, to }) => `${text.slice(0, from)} _ ${text.slice(to)}`, text),
        ...gaps.map(({ meaning }) => meaning),
      ]);
      const page = [...printed, ...Object.values(WORDING.gaps), ...WORDING.blanks].join("\n").toLowerCase();
      const answers = gaps.flatMap(({ gaps }) => gaps.map(({ answer }) => answer.toLowerCase()));
      assert.deepEqual(
        answers.filter((answer) => page.includes(answer)),
        [],
      );
      assert.equal(new Set(answers).size, answers.length);

      const { words, pairs } = matching;
      assert.deepEqual(
        words.filter((word) => pairs.some(({ meaning }) => meaning.includes(word))),
        [],
      );
      assert.ok(pairs.every(({ word }, place) => word !== words[place]));

      assert.ok(order.every(({ place }, at) => place !== at));
      const places = order
        .toSorted((one, other) => one.place - other.place)
        .map(({ text }) => sentences.findIndex((sentence) => sentence.text === text));
      assert.deepEqual(
        places,
        places.toSorted((one, other) => one - other),
      );
    }
  });
}

test("of two words that mean the same, only one is matched", async () => {
  const text = "The enormous ship crossed the vast ocean. A surgeon was aboard. We ate cabbage and whispered.";
  const { words } = (await exercisesFrom(text, ["enormous", "vast", "surgeon", "cabbage", "whisper"])).matching;
  assert.equal(words.filter((word) => ["enormous", "vast"].includes(word)).length, 1, words.join());
});

test("a word is no gap if its sentence has another form of it, and a repeated sentence has no place", async () => {
  const refrain = "The wind blew over the cold sea.";
  const text = `They fled as others flee. ${refrain} The surgeon slept. My aunt sold cabbage. ${refrain} Nobody paid her.`;
  const { gaps, order } = await exercisesFrom(text, ["flee", "surgeon"]);
  const answers = gaps.flatMap(({ gaps }) => gaps.map(({ answer }) => answer));
  assert.ok(answers.includes("surgeon") && !answers.some((answer) => answer.startsWith("fle")), answers.join());
  assert.ok(order.length === 4 && order.every(({ text }) => text !== refrain));
});

test("a gap is filled by its word in any case, with or without the given letters, and by nothing else", () => {
  const gap = { answer: "Cafés", start: "C" };
  assert.equal(patternOf({ answer: "take off", start: "ta" }), "ta__ ___");
  assert.deepEqual(
    [" cafes ", "afés", "café", "", "C", "coffees"].map((typed) => fills(gap, typed)),
    [true, true, false, false, false, false],
  );
});
