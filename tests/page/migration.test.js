import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { draftOf, fillableStorage, libraryOf, storage } from "./keeping.js";
import { LIBRARY, useBrowser } from "./support.js";

const site = useBrowser();

// Both storages, whole, after a visit to the page of commit 5b555d9. One text was replaced by two others there.
const RECORDS = JSON.parse(readFileSync(new URL("first-release.json", import.meta.url), "utf8"));
const STRANDED = "Rosa takes books up the hill. 她很好 🚲";

async function returning(t, { prepare, before } = {}) {
  const tab = await site.visit(t, { prepare, isNew: true });
  await storage(tab, RECORDS);
  if (before) await tab.page.evaluate(before);
  await tab.reload();
  return tab;
}

async function assertWhole(tab) {
  await tab.press("Summary");
  await tab.sees(".article", /Scouts inspect[^]*Rivers Under the Road/);
  await tab.sees("input[value=A2]:checked");
  await tab.sees(".control-value", /^4 sentences$/);
  await tab.sees(".article .hint[lang=zh-Hans]");
  assert.equal(await tab.page.$eval(".question input", ({ value }) => value), "bees and rivers");
  assert.deepEqual(await tab.page.$eval("html", ({ dataset }) => [dataset.theme, dataset.textSize]), ["dark", "large"]);
  assert.equal(await draftOf(tab), "Bees dance, and cities dig up rivers.");
  assert.deepEqual(await tab.texts(".other-drafts"), []);

  await tab.press("My words");
  await tab.counts(".word-cards li", 3);
  const cards = await tab.texts(".word-cards li");
  for (const [name, json] of Object.entries(RECORDS.localStorage).filter(([name]) => name.includes(":word:"))) {
    const { lemma, english = "", chinese = "", sentence, source } = JSON.parse(json).data;
    const card = cards.find((card) => card.startsWith(lemma));
    for (const part of [english, chinese, sentence, source]) assert.ok(card.includes(part), name);
  }
  assert.equal((await libraryOf(tab)).length, 2);
  await tab.sees(".text-cards", new RegExp(STRANDED));
}

test("the first release's text, drafts, words, place and settings all carry over", async (t) => {
  const tab = await returning(t);
  await tab.until(() => scrollY > 500);
  await assertWhole(tab);
  const { localStorage, indexedDB } = await storage(tab);
  assert.deepEqual([Object.keys(localStorage), indexedDB.text], [["easygist:settings"], undefined]);

  await tab.press("Your writing about an earlier text");
  await tab.sees(".start blockquote", /Rosa takes/);
  await tab.press("New text");
  await tab.paste(LIBRARY);
  await tab.sees("h1", /Library/);
  assert.equal(await draftOf(tab), STRANDED);
  assert.equal((await libraryOf(tab)).length, 2);
});

test("a word of the first release gains sentences, and its Chinese setting can be turned off", async (t) => {
  const tab = await returning(t);
  await tab.paste("Shops advertise their goods on television every day.");
  await tab.sees(".article", /^\s*1?\s*.*Shops/);
  await tab.chooseWord("advertise");
  await tab.press("Add sentence");
  await tab.sees(".count", /^3$/);
  await tab.translateInto("");
  await tab.reload();
  await tab.hinted();
  assert.deepEqual(await tab.texts(".hint[lang]"), []);
});

test("a move that fails half way shows everything, removes nothing, and is made at the next visit", async (t) => {
  const tab = await returning(t, { prepare: fillableStorage, before: () => (sessionStorage.full = "word:") });
  await tab.sees("[role=alert]", /storage is full/);
  await tab.sees(".count", /^3$/);
  await tab.sees(".article", /Scouts inspect/);
  const { localStorage, indexedDB } = await storage(tab);
  assert.deepEqual([localStorage, indexedDB.text], [RECORDS.localStorage, RECORDS.indexedDB.text]);
  await tab.page.evaluate(() => delete sessionStorage.full);
  await tab.reload({ cannotSave: true });
  await assertWhole(tab);
});

test("a move that was cut short before the old records went doubles nothing", async (t) => {
  const tab = await returning(t);
  await tab.ready();
  await storage(tab, RECORDS);
  await tab.reload();
  await assertWhole(tab);
});
