// Easier wording: what it changes, and above all what it must leave alone.
import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { test } from "node:test";
import init, { Analysis, loadDictionary, scoreEasiness, simplify, summarize } from "easygist";
import { Client } from "easygist/client";
import { BREAKING_INPUTS } from "../support/breaking.js";
import { countWords } from "../support/prose.js";

await init();
const beforeLoading = [() => simplify("It rains."), () => summarize("It rains.", { simplify: true })].map((call) => {
  try {
    return call();
  } catch (error) {
    return error.code;
  }
});
await loadDictionary();

const FOLDER = new URL("../texts/", import.meta.url);
const TEXTS = readdirSync(FOLDER).map((name) => readFileSync(new URL(name, FOLDER), "utf8"));
const easier = (text, level = "A2") => simplify(text, { level }).text;

/** Every choice of one part from each list: sentences full of what a careless edit would lose. */
const combinations = (lists) =>
  lists.reduce((made, parts) => made.flatMap((start) => parts.map((part) => start + part)), [""]);
const MADE = combinations([
  ["", "If the river rises, ", "Although the café 🚲 was not open, ", "Police said that "],
  ["the council", "Maria Lopez, who has never lived in the town,", "the firm, which may employ 240 people,"],
  [" did not purchase", " may purchase", " allegedly obtained", " purchased"],
  [" 12 additional boats", " more boats than Leeds (about 30 in all)", " “an enormous, costly fleet”"],
  [".", ", but the harbour cannot hold numerous ships.", "; nobody has seen them, according to Tom Reed."],
]).map((sentence) => sentence[0].toUpperCase() + sentence.slice(1));
const SOURCES = [...TEXTS, MADE.join("\n\n")];

const TRUTH =
  /n[’']t\b|\b(?:not|no|never|nobody|cannot|may|might|could|allegedly|reportedly|(?<!as )if|unless|than|said|according)\b/gi;
const matches = (text, pattern) => (text.match(pattern) ?? []).map((found) => found.toLowerCase());

/** Each rewritten sentence of every source at three levels, with its source and its original. */
function* rewritten(rewrite) {
  for (const source of SOURCES) {
    const analysis = new Analysis(source);
    const originals = analysis.scoreEasiness().sentences;
    for (const level of ["A1", "B1", "B2"]) {
      for (const sentence of rewrite(analysis, level).sentences) {
        yield { source, sentence, original: originals[sentence.index] };
      }
    }
  }
}
const WHOLE = [...rewritten((analysis, level) => analysis.simplify({ level }))];
const SUMMARIES = [...rewritten((analysis, level) => analysis.summarize({ level, ratio: 0.6, simplify: true }))];

test("both calls need the dictionary, and a summary is verbatim by default", () => {
  assert.deepEqual(beforeLoading, ["not-loaded", "not-loaded"]);
  assert.ok(summarize(TEXTS[0]).sentences.every((sentence) => !("edits" in sentence)));
});

test("the properties below are tried on splits, deletions and replacements", () => {
  for (const kind of ["split", "delete", "replace"]) {
    const count = SUMMARIES.filter(({ sentence }) => sentence.edits.some((edit) => edit.kind === kind)).length;
    assert.ok(count >= 5, `${kind}: ${count}`);
  }
});

test("negation, hedges, conditions, comparisons, sources and quotations all survive", () => {
  for (const { sentence, original } of WHOLE) {
    assert.deepEqual(matches(sentence.text, TRUTH), matches(original.text, TRUTH), sentence.text);
  }
  const withoutComparisons = (text) => matches(text, TRUTH).filter((word) => word !== "than");
  for (const { sentence, original } of [...WHOLE, ...SUMMARIES]) {
    assert.deepEqual(withoutComparisons(sentence.text), withoutComparisons(original.text), sentence.text);
    for (const quotation of original.text.match(/“[^”]*”|"[^"]*"/g) ?? []) {
      assert.ok(sentence.text.includes(quotation), sentence.text);
    }
  }
});

test("a whole text keeps every number and name, and a summary invents none", () => {
  const facts = (text) => new Set(text.match(/\d+|(?<=[a-z,] )[A-Z][a-z]+/g));
  for (const { sentence, original } of WHOLE) {
    assert.ok(sentence.edits.every(({ kind }) => kind !== "delete" && kind !== "name"));
    for (const fact of facts(original.text)) assert.ok(sentence.text.includes(fact), sentence.text);
  }
  for (const { source, sentence } of SUMMARIES) {
    for (const fact of facts(sentence.text)) assert.ok(source.includes(fact), sentence.text);
  }
});

test("the edits and the pieces both lead from the source to the new wording", () => {
  for (const { source, sentence, original } of [...WHOLE, ...SUMMARIES]) {
    const { text, edits, pieces, start, end } = sentence;
    assert.deepEqual([start, end], [original.start, original.end]);
    for (const piece of pieces.filter(({ verbatim }) => verbatim)) {
      assert.equal(text.slice(piece.from, piece.to), source.slice(piece.start, piece.end));
    }
    let [made, done] = ["", start];
    for (const edit of edits) {
      assert.ok(done <= edit.start && edit.start <= edit.end && edit.end <= end, text);
      [made, done] = [made + source.slice(done, edit.start) + edit.text, edit.end];
    }
    if (original.text === source.slice(start, end)) assert.equal(made + source.slice(done, end), text);
  }
});

test("a split supplies the subject and the verb, and keeps the link", () => {
  for (const [original, expected] of [
    [
      "The town built a new wall last year, but the river still floods the lower streets.",
      "The town built a new wall last year. But the river still floods the lower streets.",
    ],
    [
      "Although the road was closed for a week, the shops stayed open every day.",
      "The road was closed for a week. But the shops stayed open every day.",
    ],
    [
      "The report, which was written by three local doctors, describes the problem very clearly.",
      "The report was written by three local doctors. It describes the problem very clearly.",
    ],
    [
      "The storm destroyed the only bridge on the island, forcing many families to travel by boat.",
      "The storm destroyed the only bridge on the island. This forced many families to travel by boat.",
    ],
    [
      "The council has closed the old bridge near the station and opened a new road to the north.",
      "The council has closed the old bridge near the station. The council has opened a new road to the north.",
    ],
    [
      "The town near the river has repaired many old buildings, including a church and two small hotels.",
      "The town near the river has repaired many old buildings. These include a church and two small hotels.",
    ],
  ]) {
    assert.equal(easier(original), expected);
  }
});

test("a closing time, cause or aim gets a sentence of its own, unless it limits the statement", () => {
  const closed = "closed the old bridge over the river near the station";
  for (const [rest, expected] of [
    ["after a storm hit the town in the night", "This happened after a storm hit the town in the night"],
    ["because the water was too high for cars", "This was because the water was too high for cars"],
    ["in order to keep the children of the town safe", "The aim was to keep the children of the town safe"],
  ]) {
    assert.equal(easier(`The council ${closed} ${rest}.`), `The council ${closed}. ${expected}.`);
    for (const start of ["The council never", "The council only", "Police said that the council"]) {
      assert.doesNotMatch(easier(`${start} ${closed} ${rest}.`), /\. /);
    }
  }
});

test("each part of what someone said is still theirs", () => {
  const [wall, river] = ["the wall was much too low for the town", "the river would soon flood the streets"];
  assert.equal(
    easier(`The mayor said that ${wall} and that ${river}.`),
    `The mayor said that ${wall}. The mayor also said that ${river}.`,
  );
  assert.equal(
    easier("The river will soon flood the lower streets of the town, a new police report says."),
    "The river will soon flood the lower streets of the town. That is what a new police report says.",
  );
});

test("nothing is cut out of the reach of a source, a condition or a restrictive clause", () => {
  for (const text of [
    "The mayor said that the wall was too low, and the river would soon flood the streets.",
    "The wall was much too low for the town, and the river flooded the streets, police said.",
    "If the rain goes on all week, the wall will break, and the river will flood the streets.",
    "The people who live near the river in the old part of the town must leave their homes.",
    "She did not leave the old house by the river because she was afraid of the water.",
  ]) {
    assert.equal(easier(text), text);
  }
});

test("a replacement is inflected, with its article and preposition mended", () => {
  assert.equal(easier("They purchased an enormous house.", "A2"), "They bought a huge house.");
  assert.equal(easier("She has extinguished the fire.", "B1"), "She has put out the fire.");
  assert.equal(easier("Physicians must comply with the rules.", "B1"), "Doctors must follow the rules.");
});

test("an easier word is used only in a sense and a construction that it takes", () => {
  assert.equal(easier("They demonstrated the effect."), "They showed the effect.");
  for (const text of ["They demonstrated against the war.", "The money was obtained from a bank."]) {
    assert.equal(easier(text), text);
  }
  assert.equal(easier("It is the wealthiest town in Spain.", "B1"), "It is the richest town in Spain.");
});

test("an easier word that suits only some partners is used only with them", () => {
  assert.equal(easier("They violated the law.", "B1"), "They broke the law.");
  assert.match(easier("The planes violated their airspace.", "B1"), /violated/);
});

test("the edits account for a word that the source has broken", () => {
  const text = "The town will need more infor-\nmation about the river before it can build a new wall.";
  const [{ edits }] = simplify(text).sentences;
  assert.deepEqual(
    edits.map((edit) => [edit.kind, text.slice(edit.start, edit.end), edit.text]),
    [["mend", "infor-\nmation", "information"]],
  );
});

test("a summary drops a closing circumstance, but not one that the statement depends on", () => {
  const summary = (text) => summarize(text, { simplify: true, level: "A2" }).text;
  const closed = "The council closed the old bridge over the river near the station";
  assert.equal(summary(`${closed} during a long and heavy storm.`), `${closed}.`);
  for (const text of [
    "The council did not close the old bridge over the river near the station during a long and heavy storm.",
    "The council closes the old bridge over the river near the station during a long and heavy storm.",
    "The council banned cars on the old bridge over the river near the station during a long and heavy storm.",
  ]) {
    assert.equal(summary(text), text);
  }
});

test("a summary drops the date of an event, but not one that a figure or a record depends on", () => {
  const summary = (text) => summarize(text, { simplify: true, level: "A2" }).text;
  const bridge = "a new bridge over the river near the old railway station";
  assert.equal(summary(`In 1998, the council opened ${bridge}.`), `The council opened ${bridge}.`);
  for (const text of [
    `In 1998, the council counted 400 cars on ${bridge}.`,
    "In 1998, the council opened the longest bridge over the river near the old railway station.",
  ]) {
    assert.equal(summary(text), text);
  }
});

test("a sentence that is too long to parse well is left as it is", () => {
  const text = (clauses) => `The physician purchased a boat${", and the town built a new wall".repeat(clauses)}.`;
  assert.notEqual(easier(text(1)), text(1));
  assert.equal(easier(text(14)), text(14));
});

test("a word stays if the reader knows it, or if the text is about it", () => {
  const text = "We asked a physician.";
  assert.equal(easier(text, "B1"), "We asked a doctor.");
  assert.equal(easier(text, "C2"), text);
  assert.equal(simplify(text, { known: ["physician"] }).text, text);
  const about = `${text} The physician came. We paid the physician.`;
  assert.equal(easier(about, "B1"), about);
});

test("a summary names a person only where it has left out who they are", () => {
  const text = "Maria Lopez arrived in 2010. She opened the first free school in the north of the town.";
  const start = text.indexOf("She");
  const alone = summarize(text, { simplify: true, focus: [{ document: 0, start, end: text.length }] });
  assert.equal(alone.text, "Maria Lopez opened the first free school in the north of the town.");
  assert.equal(alone.sentences[0].edits[0].kind, "name");
  assert.equal(summarize(text, { simplify: true, sentences: 2 }).text, text);
  const two = text.replace("arrived", "met Anna Berg");
  const focus = [{ document: 0, start: two.indexOf("She"), end: two.length }];
  assert.match(summarize(two, { simplify: true, focus }).text, /^She /);
});

test("a summary's length and level are those of the wording shown", () => {
  for (const text of TEXTS) {
    const analysis = new Analysis(text);
    for (const method of ["coverage", "centroid"]) {
      for (const words of [45, 80, 150]) {
        const summary = analysis.summarize({ words, method, level: "A2", simplify: true });
        assert.ok(countWords(summary.text) <= words || summary.sentences.length === 1, summary.text);
        const levels = summary.sentences.map(({ level }) => level);
        assert.ok(levels.some((level) => level >= summary.level) && levels.some((level) => level <= summary.level));
      }
    }
  }
  const hard = "The physicians purchased numerous additional beverages.";
  const [sentence] = simplify(hard, { level: "A2" }).sentences;
  assert.equal(sentence.easiness, scoreEasiness(sentence.text).sentences[0].easiness);
  assert.ok(sentence.easiness > scoreEasiness(hard).sentences[0].easiness);
});

test("a text's level is borne out by a tenth of its words, on both sides", () => {
  for (const text of TEXTS) {
    const { level, sentences } = scoreEasiness(text);
    const words = (keeps) =>
      countWords(sentences.flatMap((own) => (own.prose && keeps(own.level) ? own.text : [])).join(" "));
    assert.ok(
      Math.min(
        words((own) => own >= level),
        words((own) => own <= level),
      ) >=
        0.1 * words(() => true),
      level,
    );
  }
});

test("odd input is rewritten or refused, and never breaks the module", () => {
  for (const [name, make] of Object.entries(BREAKING_INPUTS)) {
    const input = make(3000);
    try {
      assert.equal(typeof simplify(input, { level: "A1" }).text, "string");
      assert.equal(typeof summarize(input, { simplify: true }).text, "string");
    } catch (error) {
      assert.ok(error.code && error.code !== "ERR_ASSERTION", `${name}: ${error.message}`);
    }
  }
});

test("the worker gives the same", async (context) => {
  const client = new Client();
  context.after(() => client.close());
  await client.loadDictionary();
  assert.deepEqual(await client.simplify(TEXTS[0]), simplify(TEXTS[0]));
  assert.deepEqual(await client.summarize(TEXTS[0], { simplify: true }), summarize(TEXTS[0], { simplify: true }));
});
