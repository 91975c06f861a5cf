import assert from "node:assert/strict";
import { test } from "node:test";
import { downloadedBy } from "../support/downloads.js";
import { fill, storage } from "./keeping.js";
import { BEES, useBrowser, watchEngine } from "./support.js";

const site = useBrowser();
const DAY = 24 * 60 * 60 * 1000;
const SHOPS = "Shops advertise their goods on television every day.";

/** Records of saved words, each with these fields changed. */
function savedWords(words) {
  const record = (word, savedAt) => {
    const uses = [{ text: word.lemma, sentence: `Here is ${word.lemma} in a sentence.`, source: "A text" }];
    return { version: 2, data: { partOfSpeech: "noun", level: "B2", meaning: "a thing", uses, savedAt, ...word } };
  };
  return { indexedDB: Object.fromEntries(words.map((word, at) => [`word:noun:${word.lemma}`, record(word, at)])) };
}

async function withWords(t, words, options) {
  const tab = await site.visit(t, options);
  await storage(tab, savedWords(words));
  await tab.reload();
  await tab.press("My words");
  await tab.sees(".word-cards li");
  return tab;
}

test("a known word loses its underline and hint in every text, counts as known, and reaches the engine", async (t) => {
  const tab = await site.visit(t, { text: `${SHOPS} They advertise a lot.`, prepare: watchEngine });
  const marked = async () => (await tab.texts(".hard-word")).filter((word) => word.startsWith("advertis"));
  await tab.press("A2");
  await tab.hinted();
  await tab.press("Levels");
  await tab.sees(".known-share");
  const share = async () => parseInt((await tab.texts(".known-share b"))[0]);
  const before = await share();
  assert.equal((await marked()).length, 2);
  await tab.chooseWord("advertise");
  await tab.press("I know this word");
  await tab.until((before) => parseInt(document.querySelector(".known-share b").textContent) > before, before);
  await tab.counts(".sentence-text[data-pending]", 0);
  assert.deepEqual(await marked(), []);
  await tab.press("Close word help");

  await tab.reload();
  await tab.paste(BEES);
  await tab.sees(".article", /Scouts/);
  await tab.hinted();
  await tab.press("Easier words");
  assert.deepEqual(await marked(), []);
  const asked = (method) =>
    tab.until((method) => window.engine.calls.findLast((call) => call.method === method)?.options.known, method);
  for (const method of ["summarize", "scoreEasiness", "explain"])
    assert.deepEqual(await (await asked(method)).jsonValue(), ["advertise"], method);

  await tab.press("My words");
  await tab.press("Words I know");
  await tab.press("advertise");
  await tab.press("Summary");
  await tab.sees(".hard-word", /^advertise/);
});

test("a word gathers its sentences, and “Saved” takes back only this one", async (t) => {
  const tab = await site.visit(t, { text: BEES });
  await tab.saveWord("scientist");
  await tab.paste("Every scientist in the city works in a large laboratory.");
  await tab.sees(".article", /laboratory/);
  await tab.chooseWord("scientist");
  await tab.press("Add sentence");
  await tab.press("My words");
  await tab.press("1 more sentence");
  await tab.sees(".word-cards li", /Karl von Frisch[^]*Every scientist/);

  await tab.press("Summary");
  await tab.chooseWord("scientist");
  await tab.press("Saved");
  await tab.sees(".notice", /sentence is no longer saved/);
  await tab.press("My words");
  await tab.counts(".word-cards blockquote", 1);
  await tab.sees(".word-cards li", /Karl von Frisch/);
  await tab.press("Undo");
  await tab.counts(".word-cards blockquote", 2);
});

test("a word can be edited, found by its new meaning, and brought back from the bin after a reload", async (t) => {
  const tab = await withWords(t, [{ lemma: "hive" }, { lemma: "scout" }]);
  await tab.press("Edit hive");
  await fill(tab, ".word-editor textarea", "a <b>house</b> for bees");
  await fill(tab, ".word-editor input", "colmena");
  await tab.press("Done");
  await tab.press("Remove hive");
  await tab.reload();
  await tab.press("Bin");
  await tab.press("Bring back hive");
  await fill(tab, "input[type=search]:not(.question *)", "COLMENA bees");
  await tab.counts(".word-cards li", 1);
  await tab.sees(".word-cards li", /a <b>house<\/b> for beescolmena/);
});

test("of 5,000 words only a screenful is drawn, and a search reaches all", async (t) => {
  const tab = await withWords(
    t,
    Array.from({ length: 5000 }, (_, number) => ({ lemma: `word${number}x` })),
  );
  await tab.sees(".saved-words [role=status]", /5,000 words/);
  await tab.counts(".word-cards li", 30);
  await tab.press("Show more");
  await tab.counts(".word-cards li", 60);
  await fill(tab, "input[type=search]", "word17x");
  await tab.counts(".word-cards li", 1);
});

test("practice asks what is due, asks a forgotten word again, and waits longer each time", async (t) => {
  const prepare = () => {
    const { now } = Date;
    Date.now = () => now() + Number(sessionStorage.later ?? 0);
  };
  const tab = await withWords(t, [{ lemma: "hive" }, { lemma: "scout" }, { lemma: "Karl", meaning: null }], {
    prepare,
  });
  const answer = async (lemma, grade) => {
    await tab.sees(".review .word-head", new RegExp(lemma));
    assert.deepEqual(await tab.texts(".word-meaning"), []);
    await (await tab.control("Show the meaning")).press("Enter");
    await tab.sees(".word-meaning", /a thing/);
    await (await tab.control(grade)).press("Enter");
  };
  const wait = async (lemma) => {
    const { due, reviewedAt } = (await storage(tab)).indexedDB[`word:noun:${lemma}`].data.review;
    return due - reviewedAt;
  };
  await tab.press("Practise 2 words");
  await answer("hive", "I forgot");
  await answer("scout", "Easy");
  await answer("hive", "Good");
  await tab.sees(".review", /all for now/);
  const first = await wait("scout");
  assert.ok((await wait("hive")) < DAY && first >= 3 * DAY);

  await tab.page.evaluate((later) => (sessionStorage.later = later), DAY);
  await tab.reload();
  await tab.control("Practise 1 word");
  await tab.page.evaluate((later) => (sessionStorage.later = later), first + DAY);
  await tab.reload();
  await tab.press("Practise 2 words");
  await answer("hive", "Good");
  await answer("scout", "Good");
  assert.ok((await wait("scout")) > 2 * first);
});

test("the Anki file names its note type, and no note has an empty back", async (t) => {
  const tab = await withWords(t, [
    { lemma: "Karl", level: null, meaning: null },
    { lemma: "zorb", meaning: " " },
    { lemma: "hive", meaning: null, translation: "colmena" },
  ]);
  const lines = (await downloadedBy(tab.page, () => tab.press("For Anki"))).text.trimEnd().split("\n");
  assert.ok(lines.includes("#notetype:Basic"));
  assert.deepEqual(
    lines.filter((line) => line[0] !== "#").map((line) => line.split("\t")[1]),
    ["colmena", "Not in the dictionary", "A name, or a word from another language"],
  );
});
