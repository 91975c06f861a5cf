// A teacher prepares a lesson, and a student opens it.
import assert from "node:assert/strict";
import { test } from "node:test";
import { PDFDocument } from "pdf-lib";
import { downloadedBy } from "../support/downloads.js";
import { backupOf, fill, libraryOf, storage, writeDraft } from "./keeping.js";
import { BEES, book, RIVERS, SINGLE_FILE, useBrowser } from "./support.js";

const site = useBrowser();
const SCOUTS = "Scouts inspect holes in trees and come back to advertise the best ones.";
const MARKUP = '<img src=x onerror="document.body.remove()">';

async function pressIn(tab, selector, text, name) {
  const button = await tab.until(
    (selector, text, name) =>
      [...document.querySelectorAll(selector)]
        .filter((element) => element.checkVisibility() && element.textContent.includes(text))
        .flatMap((element) => [...element.querySelectorAll("button")])
        .find((button) => (button.ariaLabel ?? button.textContent).trim().startsWith(name)),
    selector,
    text,
    name,
  );
  await button.evaluate((element) => element.scrollIntoView({ block: "center" }));
  await button.click();
}

const inArticle = (tab, text, name) => pressIn(tab, ".article .sentence", text, name);
const settled = (tab) => tab.sees(".worksheet[aria-busy=false] .paper");
const papersOf = async (tab) => (await settled(tab), tab.texts(".paper"));
const keyOf = (tab, part) => tab.texts(`[data-key=${part}] li`);

test("a sentence can be kept or dropped, the rest are chosen around it, and that outlasts an edit", async (t) => {
  const tab = await site.visit(t, { text: BEES });
  await tab.slide("length", 2);
  await tab.counts(".summary li", 3);
  assert.deepEqual(await tab.texts(".sentence-tools, .sentence-menu"), []);
  const [first] = await tab.summary();
  await tab.press("Change");
  await pressIn(tab, ".summary li", first, "Drop");
  await tab.sees(".choices li", new RegExp(first));
  await inArticle(tab, SCOUTS, "Change this");
  await inArticle(tab, SCOUTS, "Keep");
  await tab.sees(".summary li", /Scouts inspect/);
  const chosen = await tab.summary();
  assert.ok(chosen.length === 3 && !chosen.includes(first), chosen.join());

  await tab.press("Edit");
  await fill(
    tab,
    ".edit-text textarea",
    BEES.replace("Directions", "Directions to Friends").replace("Scouts", "Then scouts"),
  );
  await tab.press("Save my changes");
  await tab.sees(".summary li", /Then scouts inspect/);
  await tab.reload();
  await tab.sees(".summary li", /Then scouts inspect/);
  assert.ok(!(await tab.summary()).includes(first));
  await tab.press("Change");
  await tab.sees(".choices h2", /Dropped/);
  await tab.press("Allow again");
  await tab.until(() => !document.querySelector(".choices").textContent.includes("Dropped"));
});

test("a corrected rewrite is shown and copied, until the writer's sentence is edited", async (t) => {
  const text = "The council purchased 40 bicycles during the drought.";
  const tab = await site.visit(t, { text });
  await (await tab.page.waitForSelector("[name=easierSummary]")).click();
  await tab.press("Change");
  await tab.press("Reword");
  await fill(tab, ".sentence-tools textarea", "");
  await tab.page.keyboard.type("In summer the town got 40 new bicycles.");
  await tab.sees(".summary .sentence-text", /^In summer the town got 40 new bicycles\.$/);
  assert.match(await tab.copiedBy("Copy"), /^In summer the town got 40 new bicycles\.\n\n.*by hand/);
  await tab.press("Use the original");
  await tab.sees(".summary .sentence-text", new RegExp(text));
  await tab.press("Undo");
  await (await tab.page.waitForSelector("[name=easierText]")).click();
  await tab.sees(".article", /the town got 40/);

  await tab.press("Edit");
  await fill(tab, ".edit-text textarea", text.replace("40", "14"));
  await tab.press("Save my changes");
  await tab.hinted();
  await tab.sees(".summary .sentence-text", /14/);
  assert.doesNotMatch((await tab.texts(".desk"))[0], /40/);
});

test("a meaning in the reader's own words outlasts a press outside the card, and can be taken back", async (t) => {
  const tab = await site.visit(t, { text: BEES });
  await tab.chooseWord("hive");
  await (await tab.page.waitForSelector(".other-meanings summary")).click();
  await tab.press("Write your own");
  await fill(tab, ".own-meaning textarea", "a box in which bees nest");
  await tab.page.type(".own-meaning input", "nest box");
  await tab.page.click(".text-head h1");
  await tab.page.waitForSelector("[data-hint='nest box']");
  await tab.chooseWord("hive");
  await tab.sees(".word-help", /a box in which bees nest.*changed by hand/);
  await (await tab.page.waitForSelector(".other-meanings summary")).click();
  await tab.press("Use the dictionary");
  await tab.counts("[data-hint='nest box']", 0);
  await tab.press("Undo");
  await tab.page.waitForSelector("[data-hint='nest box']");
});

test("the worksheet prints four pages, its key is right, and no gap's word is on the gaps' page", async (t) => {
  const tab = await site.visit(t, { text: RIVERS });
  await tab.slide("length", 3);
  await tab.counts(".summary li", 4);
  const summary = await tab.summary();
  await tab.press("Worksheet");
  const [, , gapsPage] = await papersOf(tab);
  assert.deepEqual(await tab.texts(".sheet-sentence"), summary);

  const words = await keyOf(tab, "gaps");
  const filled = await tab.page.$$eval(
    ".gapped > :first-child",
    (lines, words) =>
      lines.map((line) =>
        [...line.childNodes].map((node) => node.data ?? words[parseInt(node.textContent) - 1]).join(""),
      ),
    words,
  );
  assert.ok(words.length >= 3 && filled.every((sentence) => summary.includes(sentence)), filled.join());
  for (const word of words) assert.ok(!gapsPage.toLowerCase().includes(word.toLowerCase()), word);

  const scrambled = await tab.texts(".scrambled span:not(.box)");
  assert.deepEqual(
    (await keyOf(tab, "order")).map((number) => summary[number - 1]),
    scrambled,
  );
  assert.ok(scrambled.every((sentence, place) => sentence !== summary[place]));
  const [lemmas, meanings] = [await tab.texts(".glossary dt b"), await tab.texts(".glossary dd")];
  assert.deepEqual(
    (await keyOf(tab, "matching")).map((word) => meanings[lemmas.indexOf(word)]),
    await tab.texts(".meanings span:not(.blank)"),
  );

  await tab.page.emulateMediaType("print");
  assert.equal(
    await tab.page.$$eval("button, a, input", (all) => all.filter((one) => one.checkVisibility()).length),
    0,
  );
  assert.equal((await PDFDocument.load(await tab.page.pdf({ format: "A4" }))).getPageCount(), 4);
});

test("the worksheet has its own text, level, language and parts, and the reader's stay", async (t) => {
  const tab = await site.visit(t, { text: RIVERS });
  await tab.press("Worksheet");
  await tab.press("Original");
  await tab.sees(".paper h2", /Read the text/);
  await settled(tab);
  const original = (await tab.texts(".sheet-sentence")).join(" ");
  assert.equal(original, RIVERS.replace(/^# .*/, "").replaceAll("## ", "").trim().replace(/\s+/g, " "));
  await tab.press("A2");
  await tab.press("Easier text");
  await tab.sees(".sheet-note", /Reworded/);
  assert.notEqual((await tab.texts(".sheet-sentence")).join(" "), original);
  await tab.page.select("[name=sheet-language]", "fr");
  await tab.sees(".glossary [lang=fr]");
  for (const part of ["Glossary", "Match the words", "Put the", "Answer key"]) await tab.press(part);
  await tab.counts(".paper", 2);
  await tab.press("Back");
  await tab.sees(".summary-controls input[value=B1]:checked");
});

test("a worksheet names each of several texts, refuses a book, and does without a summary", async (t) => {
  const tab = await site.visit(t);
  await tab.drop({ "Bees.md": BEES, "Rivers.md": RIVERS });
  await tab.ready();
  const summary = await tab.summary();
  await tab.press("Worksheet");
  await settled(tab);
  assert.deepEqual(await tab.texts(".sheet-sentence"), summary);
  assert.deepEqual(await tab.texts(".paper .document-name"), ["Bees", "Rivers"]);

  await tab.paste(book(12_000));
  await tab.sees(".text-head h1", /Your text/);
  await tab.press("Worksheet");
  await tab.press("Original");
  await tab.sees(".worksheet [role=alert]", /can hold 10,000 words/);
  await tab.counts(".paper", 0);

  await tab.paste("The surgeon whispered to the nurse.");
  await tab.sees(".summary li", /surgeon/);
  for (const name of ["Change", "Drop", "Worksheet"]) await tab.press(name);
  await tab.sees(".papers", /The summary is empty/);
  await tab.press("Original");
  await tab.sees(".gapped");
});

test("the exercises mark themselves, and the answers outlast a reload", async (t) => {
  const tab = await site.visit(t, { text: RIVERS });
  await tab.press("Worksheet");
  await settled(tab);
  const [matches, gaps, sentences] = [
    await keyOf(tab, "matching"),
    await keyOf(tab, "gaps"),
    await tab.texts(".sheet-sentence"),
  ];
  const scores = (right, all) => tab.sees(".marking [role=status]", new RegExp(`^${right} of ${all} right`));
  await tab.press("Do it on screen");

  await tab.press("Next: Match");
  await tab.sees(".meanings select");
  const selects = await tab.page.$$(".meanings select");
  for (const [place, select] of selects.entries()) await select.select(matches[place || 1]);
  await tab.press("Check my answers");
  await scores(matches.length - 1, matches.length);
  await tab.press("Show the answers");
  await tab.sees(".verdict[data-right=false]", new RegExp(`Answer: ${matches[0]}`));
  await selects[0].select(matches[0]);
  await tab.counts(".verdict", matches.length - 1);

  await tab.press("Next: Order");
  await tab.press("Check my answers");
  await scores(0, "\\d");
  const shown = () => tab.texts(".scrambled li > span > :first-child:not(button)");
  const wanted = (await shown()).sort((one, other) => sentences.indexOf(one) - sentences.indexOf(other));
  for (const [place, sentence] of wanted.entries()) {
    const from = (await shown()).indexOf(sentence);
    await (await tab.control(`Move sentence ${from + 1} up`)).focus();
    for (let at = from; at > place; at--) {
      await tab.page.keyboard.press("Enter");
      await tab.sees(`.scrambled li:nth-child(${at}):focus-within`);
    }
  }
  await tab.press("Check my answers");
  await scores(wanted.length, wanted.length);

  await tab.press("Next: Gaps");
  await tab.sees(".gap input");
  const typed = [`${gaps[0]}x`, ` ${gaps[1].toUpperCase()} `, ...gaps.slice(2)];
  for (const [place, input] of (await tab.page.$$(".gap input")).entries()) await input.type(typed[place]);
  await tab.press("Check my answers");
  await scores(gaps.length - 1, gaps.length);
  await tab.press("Start again");
  await tab.press("Undo");
  await tab.reload();
  await tab.press("Gaps");
  await scores(gaps.length - 1, gaps.length);
});

test("a student opens the lesson with all that the teacher chose, as text, and with nothing else of theirs", async (t) => {
  const teacher = await site.visit(t, { text: BEES });
  await teacher.saveWord("scientist");
  await writeDraft(teacher, "A private note.");
  await teacher.press("Summary");
  await teacher.slide("easiness", 10);
  await teacher.press("Worksheet");
  await fill(teacher, ".sheet-side input[type=text]", `Class 7 ${MARKUP}`);
  for (const name of ["A2", "Original", "Change", "Main points ("]) await teacher.press(name);
  for (const name of ["Change this", "Keep"]) await pressIn(teacher, ".sheet-sentence", SCOUTS, name);
  for (let left = 1; left > 0; left = (await teacher.texts(".choices li")).length) {
    await (await teacher.control("Not a main point")).press("Enter");
    await teacher.sees(".notice", /no longer/);
    await teacher.press("Close this message");
  }
  await pressIn(teacher, ".sheet-sentence", SCOUTS, "Main point");
  await (await teacher.page.$("input[value=summary]")).click();
  await teacher.press("In easier words");
  await teacher.sees(".paper h2", /Read the summary/);
  await settled(teacher);
  if (!(await teacher.page.$(".sentence-tools")))
    await pressIn(teacher, ".sheet-sentence", "holes in trees", "Change this");
  await teacher.press("Reword");
  await fill(teacher, ".sentence-tools textarea", `Scouts look at holes in trees. ${MARKUP}`);
  await teacher.press("Done");
  await teacher.press("Choose the glossary");
  await fill(teacher, ".glossary-choice input", "trees");
  await teacher.press("tree");
  await teacher.press("Change the meaning of tree");
  await (await teacher.page.waitForSelector(".other-meanings summary")).click();
  await teacher.press("Write your own");
  await fill(teacher, ".own-meaning textarea", `a tall plant ${MARKUP}`);
  await teacher.press("Use this meaning");
  await teacher.press("Close word help");
  await teacher.page.select("[name=sheet-language]", "es");
  await teacher.sees(".glossary [lang=es]");
  await teacher.sees(".glossary", /a tall plant <img/);
  await teacher.press("Change");
  await teacher.counts(".sentence-menu", 0);
  const papers = await papersOf(teacher);
  const { name, text: file } = await downloadedBy(teacher.page, () => teacher.press("Save the lesson"));
  assert.match(name, /^Class 7.*lesson\)\.json$/);
  assert.doesNotMatch(file, /private note|noun:scientist/);

  const student = await site.visit(t, { text: RIVERS, isNew: true });
  await student.press("C1");
  await student.drop({ [name]: file });
  await student.sees(".exercises h1", /^Class 7 <img/);
  await student.sees(".exercises .sheet-text", /Scouts look at holes in trees\. <img/);
  await student.press("Gaps");
  await (await student.page.waitForSelector(".gap input")).type("mine");
  await student.press("Full text");
  await student.sees(".summary li", /Scouts look at holes/);
  await student.sees(".summary-controls input[value=C1]:checked");
  await student.press("Worksheet");
  await student.sees(".glossary [lang=es]");
  assert.deepEqual(await papersOf(student), papers);
  assert.equal(await student.page.$("main img"), null);
  await writeDraft(student, "Bees look for a home.");
  await student.sees(".points li");
  assert.deepEqual(await student.texts(".points .sentence-link"), [SCOUTS]);

  await student.press("Summary");
  await student.slide("length", 12);
  await student.counts(".summary li", 16);
  await student.drop({ "renamed.txt": file });
  await student.press("Use the teacher");
  await student.press("Close this message");
  await student.until(() => document.querySelectorAll(".sheet-sentence").length < 16);
  await student.press("Gaps");
  assert.equal(await (await student.page.waitForSelector(".gap input")).evaluate(({ value }) => value), "mine");
  assert.equal((await libraryOf(student)).length, 2);

  const elsewhere = await site.visit(t, { url: SINGLE_FILE, isNew: true });
  await elsewhere.drop({ "backup.json": await backupOf(student) });
  for (const name of ["Class 7", "Exercises", "Gaps"]) await elsewhere.press(name);
  assert.equal(await (await elsewhere.page.waitForSelector(".gap input")).evaluate(({ value }) => value), "mine");
  const before = await storage(elsewhere);
  await elsewhere.drop({ "cut.json": file.slice(0, -30) });
  await elsewhere.sees("[role=alert]", /cut\.json.*damaged.*Nothing was changed/);
  assert.deepEqual((await storage(elsewhere)).indexedDB, before.indexedDB);
});
