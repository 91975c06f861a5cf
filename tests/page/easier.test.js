import assert from "node:assert/strict";
import { test } from "node:test";
import { useBrowser } from "./support.js";

const site = useBrowser();

const TEXT =
  "The town purchased an enormous boat last year, but the river still floods the lower streets every winter.";
const EASIER = "The town bought an enormous boat last year. But the river still floods the lower streets every winter.";
const NOTE = /Reworded by easygist/;

async function visit(context) {
  const tab = await site.visit(context, { text: TEXT, isNew: true });
  await tab.sees(".summary .changed", /^bought$/);
  return tab;
}

test("the summary is reworded, the article is not, and the original is one tap away", async (t) => {
  const tab = await visit(t);
  assert.deepEqual(await tab.summary(), [EASIER]);
  assert.deepEqual(await tab.texts(".article mark .sentence-text"), [TEXT]);
  await tab.press("Original sentence");
  await tab.sees(".summary .original", /purchased/);
});

test("a reader who turns it off has the writer’s sentences from then on", async (t) => {
  const tab = await visit(t);
  await tab.page.click(".summary .easier input");
  await tab.counts(".changed", 0);
  await tab.reload();
  await tab.ready();
  await tab.chooseWord("streets", ".summary ol");
  await tab.sees(".word-head", /^street /);
  assert.equal(await tab.page.$eval(".summary .easier input", (input) => input.checked), false);
  assert.deepEqual(await tab.summary(), [TEXT]);
});

test("the article has a switch of its own, and keeps its highlights and scores", async (t) => {
  const tab = await visit(t);
  const scores = await tab.texts(".article .scores");
  await tab.page.click(".text-body .easier input");
  await tab.sees(".article mark .changed", /^bought$/);
  assert.deepEqual(await tab.texts(".article mark .sentence-text"), [EASIER]);
  await tab.page.click(".summary .easier input");
  await tab.counts(".summary .changed", 0);
  assert.deepEqual(await tab.texts(".article .scores"), scores);
});

test("kept, replaced and added words all have help", async (t) => {
  const tab = await visit(t);
  for (const [word, head] of [
    ["streets", /^street /],
    ["bought", /^purchase verb/],
    ["But", /^but /],
  ]) {
    await tab.chooseWord(word, ".summary ol");
    await tab.sees(".word-head", head);
    if (word === "bought") await tab.sees(".word-help", /bought is easier/);
    await tab.press("Close word help");
  }
});

test("what is copied or printed has the new wording, and says so", async (t) => {
  const tab = await visit(t);
  const selected = await tab.page.$eval(".summary .sentence-text", (element) => {
    getSelection().selectAllChildren(element);
    const clipboardData = new DataTransfer();
    element.dispatchEvent(new ClipboardEvent("copy", { bubbles: true, cancelable: true, clipboardData }));
    return clipboardData.getData("text/plain");
  });
  for (const copied of [selected, await tab.copiedBy("Copy"), await tab.copiedBy("Markdown")]) {
    assert.ok(copied.includes(EASIER), copied);
    assert.match(copied, NOTE);
  }
  await tab.page.emulateMediaType("print");
  await tab.sees(".summary .easier p", NOTE);
  await tab.page.emulateMediaType("screen");
  await tab.press("Worksheet");
  await tab.sees(".paper", /bought/);
  await tab.sees(".paper", NOTE);
});

test("a summary above the reader's level says so", async (t) => {
  const tab = await site.visit(t, { text: TEXT });
  await tab.press("A1");
  await tab.sees(".above-level", /above your level \(A1\)/);
  await tab.press("C2");
  await tab.counts(".above-level", 0);
});
