import assert from "node:assert/strict";
import { test } from "node:test";
import { FILES } from "../readers/files.js";
import { draftOf, fill, libraryOf, openFromLibrary, storage, writeDraft } from "./keeping.js";
import { BEES, LIBRARY, PHONE, RIVERS, useBrowser } from "./support.js";

const site = useBrowser();
const [BEES_NAME, LIBRARY_NAME, RIVERS_NAME] = [BEES, LIBRARY, RIVERS].map((text) => /^# (.*)/.exec(text)[1]);
const shows = (tab, name) => tab.sees(".text-head h1", new RegExp(`^${name}$`));

test("stray pastes replace nothing, and each text keeps its draft, question and length", async (t) => {
  const tab = await site.visit(t, { text: BEES });
  await tab.slide("length", 1);
  await fill(tab, ".question input", "Who explained the dance?");
  await writeDraft(tab, "Bees dance.");
  await tab.press("Summary");
  await tab.press("Worksheet");
  for (const [text, name] of [
    [LIBRARY, LIBRARY_NAME],
    ["Buy some milk and two eggs on the way home from work today.", "Your text"],
  ]) {
    await tab.paste(text);
    await shows(tab, name);
    assert.equal(await tab.page.$eval(".question input", ({ value }) => value), "");
  }
  assert.equal(await draftOf(tab), "");
  await tab.reload();
  assert.deepEqual(await libraryOf(tab), ["Buy some milk and two eggs on the…", LIBRARY_NAME, BEES_NAME]);
  assert.equal((await tab.texts(".text-cards .level-badge")).length >= 2, true);
  await openFromLibrary(tab, BEES_NAME);
  await tab.sees(".summary", /Best answers.*Frisch/);
  await tab.sees(".control-value", /^2 sentences$/);
  assert.equal(await draftOf(tab), "Bees dance.");
});

test("Undo and Back both return from a stray paste, and the same words are not kept twice", async (t) => {
  const tab = await site.visit(t, { text: BEES });
  await tab.press("Worksheet");
  await tab.paste(LIBRARY);
  await tab.press("Undo");
  await tab.sees(".paper h1", /Bees/);
  await tab.paste(RIVERS);
  await shows(tab, RIVERS_NAME);
  await tab.page.goBack();
  await tab.sees(".paper h1", /Bees/);
  await tab.paste(RIVERS);
  await shows(tab, RIVERS_NAME);
  assert.deepEqual(await libraryOf(tab), [RIVERS_NAME, BEES_NAME]);
});

test("a typo can be corrected: unsaved changes wait, the draft stays, and the old version is kept", async (t) => {
  const tab = await site.visit(t, { text: BEES.replace("Scouts", "Scoutz") });
  await writeDraft(tab, "Bees dance.");
  await tab.press("Edit");
  await fill(tab, ".edit-text input", "Lesson 4");
  await fill(tab, ".edit-text textarea", "");
  await tab.press("Save my changes");
  await tab.sees("[role=alert]", /cannot be empty/);
  await fill(tab, ".edit-text textarea", BEES);
  await tab.reload();
  await tab.press("Save my changes");
  await tab.sees(".article", /Scouts inspect/);
  await shows(tab, "Lesson 4");
  assert.equal(await draftOf(tab), "Bees dance.");

  await tab.press("Undo");
  await tab.sees(".article", /Scoutz inspect/);
  assert.deepEqual(await libraryOf(tab), ["Lesson 4"]);
  await tab.sees(".bin summary", /2 texts/);
});

test("what is typed into the start screen's box survives a reload", async (t) => {
  const tab = await site.visit(t);
  await tab.page.type("#paste", "Cats like milk.");
  await tab.reload();
  await tab.press("Make a summary");
  await tab.sees(".summary", /Cats like milk/);
  await tab.press("New text");
  assert.equal(await tab.page.$eval("#paste", ({ value }) => value), "");
});

test("closing an added text keeps the newest draft, the others' names and the closed text", async (t) => {
  const tab = await site.visit(t, { text: BEES });
  await writeDraft(tab, "Bees dance.");
  for (const text of ["Rivers are useful to cities.", "Cats like milk and they sleep all day."]) {
    await tab.press("Add a text");
    await tab.page.waitForSelector("#paste:focus");
    await tab.paste(text);
    await tab.sees(".article", new RegExp(text));
  }
  await writeDraft(tab, " Cats sleep.");
  await tab.press("Close Text 2");
  await tab.counts(".documents li", 2);
  assert.deepEqual(await tab.texts(".documents li"), [BEES_NAME, "Text 3"]);
  assert.equal(await draftOf(tab), "Bees dance. Cats sleep.");
  await openFromLibrary(tab, "Text 2");
  await tab.sees(".article", /Rivers are useful/);
});

test("each chapter of a book has its own draft", async (t) => {
  const tab = await site.visit(t);
  await tab.drop({ "book.epub": FILES["book.epub"]() });
  await (await tab.page.waitForSelector(".chapter-choice select")).select("0");
  await shows(tab, "The old boat");
  await writeDraft(tab, "It was old.");
  await tab.page.select(".chapter-choice select", "1");
  await shows(tab, "The new boat");
  assert.equal(await draftOf(tab), "");
  await tab.page.select(".chapter-choice select", "0");
  await shows(tab, "The old boat");
  assert.equal(await draftOf(tab), "It was old.");
  assert.deepEqual(await libraryOf(tab), ["The Ferry Book"]);
});

test("each of two tabs keeps its own text and question over a reload", async (t) => {
  const first = await site.visit(t, { text: BEES });
  await fill(first, ".question input", "bees");
  const second = await site.visit(t, { beside: first });
  await shows(second, BEES_NAME);
  await second.paste(RIVERS);
  await shows(second, RIVERS_NAME);
  await fill(second, ".question input", "rivers");
  for (const [tab, name, question] of [
    [first, BEES_NAME, "bees"],
    [second, RIVERS_NAME, "rivers"],
  ]) {
    await tab.page.bringToFront();
    await tab.reload();
    await shows(tab, name);
    assert.equal(await tab.page.$eval(".question input", ({ value }) => value), question);
  }
});

test("texts are searched by their words, and a deleted one waits in the bin until that is emptied", async (t) => {
  const tab = await site.visit(t, { text: BEES });
  await writeDraft(tab, "A secret.");
  await libraryOf(tab);
  await tab.paste(RIVERS);
  await shows(tab, RIVERS_NAME);
  await libraryOf(tab);
  await fill(tab, ".library input[type=search]", "SCOUTS holes");
  await tab.sees(".library [role=status]", /1 of 2/);
  assert.deepEqual(await tab.texts(".text-cards h2"), [BEES_NAME]);

  await tab.press(`Delete ${BEES_NAME}`);
  await tab.counts(".text-cards li", 0);
  await tab.press("Undo");
  await tab.press(`Delete ${BEES_NAME}`);
  await tab.reload();
  await tab.press("Bin");
  await tab.press("Bring back");
  await openFromLibrary(tab, BEES_NAME);
  assert.equal(await draftOf(tab), "A secret.");

  await libraryOf(tab);
  await tab.press(`Delete ${BEES_NAME}`);
  await tab.press("Bin");
  await tab.press("Empty the bin");
  await (await tab.control("Yes, erase")).press("Enter");
  await tab.counts(".bin", 0);
  assert.doesNotMatch(JSON.stringify(await storage(tab)), /secret|Scouts/);
  await openFromLibrary(tab, RIVERS_NAME);
});

test("on a phone, Back returns from a jump into the text", async (t) => {
  const tab = await site.visit(t, { text: BEES, viewport: PHONE });
  for (const back of [() => tab.page.goBack(), () => tab.press("Go back")]) {
    await tab.press("Show sentence 3");
    await tab.inSight(".article [data-shown]");
    await back();
    await tab.inSight(".summary li:nth-child(3) .number");
    await tab.counts(".go-back", 0);
  }
});

test("a pasted link gets advice, and is not kept as a text", async (t) => {
  const tab = await site.visit(t, { text: BEES });
  await tab.paste("https://example.com/news/bees?id=3\n", '<a href="https://example.com/news">Bees in the news</a>');
  await tab.sees("[role=alert]", /This is a link.*copy the text/);
  assert.deepEqual(await libraryOf(tab), [BEES_NAME]);
});
