// What explain and the calls beside it say.
import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { test } from "node:test";
import init, { Analysis, explain, loadDictionary, lookUp, scoreEasiness, wordsToLearn } from "easygist";
import { BREAKING_INPUTS } from "../support/breaking.js";
import { prose } from "../support/prose.js";

await init();
await loadDictionary({ language: "es" });

const FOLDER = new URL("../texts/", import.meta.url);
const TEXTS = readdirSync(FOLDER).map((name) => readFileSync(new URL(name, FOLDER), "utf8"));
const LEVELS = ["A1", "A2", "B1", "B2", "C1", "C2"];

const cardOf = (text, word) => new Analysis(text).explainAt(0, text.indexOf(word), { language: "es" });
const partsOf = (text, { parts }) => parts.map(({ start, end }) => text.slice(start, end));

test("the sentence decides the sense, and the translation follows it", () => {
  for (const [text, word, meaning, translation] of [
    ["The whale swam under the boat.", "whale", /animal/, /ballena/],
    ["The bank raised its interest rates on loans.", "bank", /money/, /banco/],
    ["We sat on the muddy bank of the river and fished.", "bank", /river/, /orilla|ribera/],
    ["The court ordered him to pay a heavy fine.", "fine", /money/, /multa/],
    ["The senate passed the bill after a long debate.", "bill", /law/, /ley/],
    ["The waiter brought the bill, and we paid it.", "bill", /pay/, /cuenta|factura/],
  ]) {
    const card = cardOf(text, word);
    assert.match(card.meaning, meaning, text);
    assert.match(card.translation, translation, text);
  }
});

test("an everyday word is hard only in a hard sense", () => {
  const hard = (text) => explain(text, { level: "A2" }).map(({ lemma }) => lemma);
  assert.ok(hard("The company ships its goods to customers overseas.").includes("ship"));
  assert.ok(!hard("The ship sailed into the harbour.").includes("ship"));
});

test("a phrase is found, also when it is inflected or parted", () => {
  for (const [text, word, lemma, parts] of [
    ["They put off the meeting.", "off", "put off", ["put", "off"]],
    ["🙂 They keep putting it off.", "off", "put off", ["putting", "off"]],
    ["She made up her mind at once.", "mind", "make up one's mind", ["made", "up", "her", "mind"]],
    ["It is safe, according to the police.", "according", "according to", ["according", "to"]],
    ["He has a life-threatening illness.", "threat", "life-threatening", ["life-threatening"]],
  ]) {
    const card = cardOf(text, word);
    assert.deepEqual([card.lemma, partsOf(text, card)], [lemma, parts]);
  }
  assert.deepEqual(cardOf("🙂 They keep putting it off.", "off").gap, { start: 20, end: 24 });
  assert.equal(cardOf("They put off the meeting.", "off").gap, undefined);
  assert.equal(cardOf("She looked up at the sky and took the book to school.", "took").lemma, "take");
});

test("a phrase that is mostly literal needs more evidence than one that seldom is", () => {
  assert.equal(cardOf("She walked out into the garden.", "walked").lemma, "walk");
  assert.equal(cardOf("The protest fizzled out in the night.", "fizzled").lemma, "fizzle out");
});

test("one meaning covers close senses", () => {
  for (const text of ["A fallen tree was an obstacle on the road.", "Cost is the main obstacle to reform."])
    assert.match(cardOf(text, "obstacle").meaning, /blocks your way or makes it difficult/);
});

test("other spellings and derived words are explained", () => {
  assert.equal(lookUp("rumour")[0].meaning, lookUp("rumor")[0].meaning);
  assert.equal(
    lookUp("scrutinised", { language: "es" })[0].translation,
    lookUp("scrutinize", { language: "es" })[0].translation,
  );
  const { lemma, meaning, source, translation } = cardOf("The plan was thoroughly unnotorious.", "unnot");
  assert.deepEqual([lemma, source, translation], ["unnotorious", "root", undefined]);
  assert.equal(meaning, `not notorious (notorious: ${lookUp("notorious")[0].meaning})`);
});

test("a word that the dictionary lacks is read as a rare inflection, an inflected derivation or a compound", () => {
  for (const [text, word, lemma, meaning] of [
    ["They compared two corpora of letters.", "corpora", "corpus", /texts/],
    ["Three microforests were planted.", "micro", "microforest", /^very small forest \(forest: /],
    ["She bought a toddlerproof cup.", "toddler", "toddlerproof", /^safe from toddler \(toddler: /],
    ["They built two boatbranches.", "boatbranch", "boatbranch", /^boat \+ branch/],
    ["He locked the boatshed.", "boatshed", "boatshed", /^boat \+ shed \(shed: .*building/],
  ]) {
    const card = cardOf(text, word);
    assert.equal(card.lemma, lemma);
    assert.match(card.meaning, meaning);
  }
  assert.equal(cardOf("It was a zorblatt.", "zorb").meaning, null);
});

test("a verb that keeps its meaning before a preposition is shown as the verb", () => {
  const text = "They cling to the hope that he will comply with the law.";
  assert.deepEqual([cardOf(text, "cling").lemma, cardOf(text, "comply").lemma], ["cling", "comply"]);
  assert.match(cardOf(text, "cling").hint, /give up/);
});

test("a name gets no meaning, and punctuation and numbers get no card", () => {
  const text = "We met Rose in 1999, at noon.";
  const { level, meaning, others } = cardOf(text, "Rose");
  assert.deepEqual([level, meaning], [null, null]);
  assert.ok(others.some((other) => other.lemma === "rose"));
  assert.deepEqual([cardOf(text, "1999"), cardOf(text, ","), cardOf(text, " ")], [null, null, null]);
});

test("a card has the pronunciation for its part of speech, a rude flag and the other meanings", () => {
  assert.equal(cardOf("They had to abandon the car.", "abandon").pronunciation, "əˈbændən");
  assert.equal(cardOf("They will record the song.", "record").pronunciation, "rəˈkɔːrd");
  assert.equal(cardOf("She keeps a record of it.", "record").pronunciation, "ˈrekərd");
  assert.deepEqual([lookUp("shit")[0].rude, lookUp("whale")[0].rude], [true, false]);
  const card = cardOf("The bank raised its rates.", "bank");
  assert.deepEqual(
    [card, ...card.others].map(({ meaning }) => meaning).sort(),
    lookUp("bank")
      .map(({ meaning }) => meaning)
      .sort(),
  );
});

test("a typed word or phrase is found in any form", () => {
  const text = "According to two co-eds, she didn't put it off. The life-threatening storms came.";
  const analysis = new Analysis(text);
  for (const [typed, parts] of [
    ["co-eds", ["co-eds"]],
    ["according to", ["According", "to"]],
    [" Life-threatening. ", ["life-threatening"]],
    ["didn’t", ["didn't"]],
    ["put off", ["put", "off"]],
    ["storm", ["storms"]],
  ]) {
    assert.deepEqual(
      analysis.findWord(typed).flatMap((found) => partsOf(text, found)),
      parts,
      typed,
    );
    assert.ok(lookUp(typed).length > 0, typed);
  }
  for (const typed of ["accord", "zebra", "", "?"]) assert.deepEqual(analysis.findWord(typed), [], typed);
  for (const typed of ["qzxv", "", "?", "Bees fly. Cows do not."]) assert.deepEqual(lookUp(typed), [], typed);
  assert.throws(() => lookUp(3), { code: "bad-input" });
  assert.throws(() => lookUp("a".repeat(201)), { code: "too-large" });
});

test("words to learn are the hard ones, once each, without those that are known or rude", () => {
  const text = "The tenant paid. The other tenants left because of this shit. It was an ostentatious house.";
  const learn = (options) => wordsToLearn(text, options).map(({ lemma, count }) => [lemma, count]);
  assert.deepEqual(learn(), [
    ["tenant", 2],
    ["ostentatious", 1],
  ]);
  assert.deepEqual(learn({ known: ["Tenant"] }), [["ostentatious", 1]]);
});

test("on any text, the hard words are those of all the words that are above the level, and none overlap", () => {
  const broken = Object.values(BREAKING_INPUTS).map((make) => make(3000));
  for (const input of [...TEXTS, ...[1, 2, 3].map((seed) => prose(2000, seed)), TEXTS, ...broken, ""]) {
    const analysis = new Analysis(input);
    const all = analysis.explain({ all: true });
    const parts = all.flatMap(({ document, parts }) => parts.map((part) => ({ document, ...part })));
    parts.sort((one, other) => one.document - other.document || one.start - other.start);
    parts.forEach(({ document, start, end }, index) => {
      assert.ok(start < end && end <= [input].flat()[document].length);
      assert.ok(parts[index - 1]?.document !== document || parts[index - 1].end <= start);
    });
    assert.ok(all.every(({ hint }) => hint === null || hint.split(" ").length <= 5));
    for (const level of LEVELS) {
      const above = all.filter((word) => LEVELS.indexOf(word.level) > LEVELS.indexOf(level));
      assert.deepEqual(analysis.explain({ level }), above);
    }
    for (const word of all.filter((_, index) => index % 37 === 0).reverse()) {
      const card = analysis.explainAt(word.document, word.start);
      assert.deepEqual({ ...card, ...word }, card);
    }
  }
});

test("some sentences alone get the explanations that they have in the whole text", () => {
  const text = "The ferry was ostentatious. They put the meeting off. Its turbines were obsolete.";
  const [first, , last] = scoreEasiness(text).sentences;
  const expected = explain(text, { level: "A2" }).filter(({ start }) => start < first.end || start >= last.start);
  assert.ok(expected.length >= 3);
  assert.deepEqual(explain(text, { level: "A2", sentences: [2, 0, 2] }), expected);
  assert.deepEqual(explain(text, { sentences: [] }), []);
  assert.throws(() => explain(text, { sentences: [3] }), { code: "bad-option", message: /has 3, but the input has 3/ });
});
