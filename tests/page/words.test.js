import assert from "node:assert/strict";
import { mkdtemp, readdir, readFile, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { describe, test } from "node:test";
import { parse } from "csv-parse/sync";
import { PDFDocument } from "pdf-lib";
import { BEES, PHONE, RIVERS, useBrowser } from "./support.js";

const site = useBrowser();

async function copiedBy(tab, button) {
  await tab.page.browserContext().overridePermissions(site.url, ["clipboard-read", "clipboard-sanitized-write"]);
  const control = await tab.control(button);
  await control.click();
  await tab.until((control) => control.innerText.includes("Copied"), control);
  return tab.page.evaluate(() => navigator.clipboard.readText());
}

/** The name and text of the file that a button saves. */
async function downloadedBy(tab, button) {
  const downloadPath = await mkdtemp(join(tmpdir(), "easygist-download-"));
  const session = await site.browser.target().createCDPSession();
  const browserContextId = tab.page.browserContext().id;
  await session.send("Browser.setDownloadBehavior", {
    behavior: "allow",
    browserContextId,
    downloadPath,
    eventsEnabled: true,
  });
  const saved = new Promise((done) =>
    session.on("Browser.downloadProgress", ({ state }) => state !== "inProgress" && done()),
  );
  await tab.press(button);
  await saved;
  const [name] = await readdir(downloadPath);
  const text = await readFile(join(downloadPath, name), "utf8");
  await Promise.all([rm(downloadPath, { recursive: true }), session.detach()]);
  return { name, text };
}

describe("word help", () => {
  test("gives the lemma, level and meaning, and fetches each dictionary only when it is needed", async (t) => {
    const dictionaries = () => site.server.requests.flatMap((path) => /(\w+)\.\w+\.dict$/.exec(path)?.[1] ?? []);
    const tab = await site.visit(t, {
      text: "The mice went to the bank. They book a room. She read a good book in London.",
    });
    assert.deepEqual(dictionaries(), []);
    await tab.chooseWord("mice");
    await tab.sees(".word-head", /^mouse noun [AB][12]$/);
    await tab.sees(".word-help-meaning", /rodent|animal/);
    assert.deepEqual(dictionaries(), ["english"]);

    await tab.press("Settings");
    await tab.press("Show meanings in Chinese");
    await tab.press("Close settings");
    await tab.chooseWord("mice");
    await tab.sees(".word-help [lang=zh-Hans]", /鼠/);
  });

  test("gives the meaning for the word's part of speech, and none for a name", async (t) => {
    const tab = await site.visit(t, { text: "She watches the birds with Mr Bush.\n\nHe bought a new watch." });
    const meanings = [];
    for (const [word, head] of [
      ["watches", /^watch verb/],
      ["watch", /^watch noun/],
      ["Bush", /^Bush\s*$/],
    ]) {
      await tab.chooseWord(word);
      await tab.sees(".word-head", head);
      meanings.push(...(await tab.texts(".word-help-meaning")));
      await tab.page.keyboard.press("Escape");
      await tab.counts(".word-help", 0);
    }
    assert.match(meanings[0], /look/);
    assert.match(meanings[1], /time|clock/);
    assert.match(meanings[2], /a name/);
  });

  test("works in the summary, in the list of words to learn, and for a typed word", async (t) => {
    const tab = await site.visit(t, { text: RIVERS });
    const word = (await tab.summary())[0].match(/\w+/)[0];
    await tab.chooseWord(word, ".summary ol");
    await tab.sees(".word-help", new RegExp(word, "i"));
    await tab.press("Levels");
    await tab.press("culvert");
    await tab.sees(".word-head", /^culvert noun C[12]/);
    await tab.page.type(".find-word input", "Floods\n");
    await tab.sees(".find-word", /“floods” is not in this text/);
    await tab.page.keyboard.press("Backspace");
    await tab.page.keyboard.type("ing\n");
    await tab.sees(".word-head", /^flood/);
  });
});

describe("saved words", () => {
  test("keep their sentence, and can be removed and brought back", async (t) => {
    const tab = await site.visit(t, { text: BEES });
    await tab.saveWord("advertise");
    await tab.press("My words");
    await tab.sees(
      ".word-cards blockquote",
      /^Scouts inspect holes in trees and come back to advertise the best ones\.$/,
    );
    await tab.press("Remove advertise");
    await tab.counts(".word-cards li", 0);
    await tab.press("Undo");
    await tab.counts(".word-cards li", 1);
  });

  for (const pointer of ["mouse", "finger"]) {
    test(`lose only one word to two quick presses of a ${pointer} on its bin`, async (t) => {
      const tab = await site.visit(t, { text: BEES, viewport: { ...PHONE, hasTouch: true } });
      for (const word of ["scientist", "advertise"]) await tab.saveWord(word);
      await tab.press("My words");
      await tab.pressTwice("Remove advertise", pointer);
      assert.deepEqual(await tab.texts(".word-cards strong"), ["scientist"]);
    });
  }

  test("export as CSV with no formula in any cell, and for Anki with no markup from the text", async (t) => {
    const sentence = '=SUM(1) is what the "clever" pupil typed;=2+2 and x < y & [sound:a.mp3] came next.';
    const tab = await site.visit(t);
    await tab.drop({ "@title.txt": sentence });
    await tab.ready();
    await tab.saveWord("pupil");
    await tab.press("My words");

    const csv = await downloadedBy(tab, "As a table");
    assert.equal(csv.name, "easygist-words.csv");
    const [row] = parse(csv.text, { columns: true, bom: true });
    assert.deepEqual([row.Word, row["Part of speech"], row.Text], ["pupil", "noun", "'@title"]);
    assert.equal(row.Sentence, `'${sentence.replace(";", ";'")}`);
    assert.match(row.Meaning, /\w/);

    const lines = (await downloadedBy(tab, "For Anki")).text.trimEnd().split("\n");
    assert.deepEqual(lines.slice(0, 2), ["#separator:tab", "#html:true"]);
    const [front, back] = lines.at(-1).split("\t");
    assert.doesNotMatch(front.replace(/<\/?(b|i|br)>/g, ""), /[<"[]/);
    const shown = (html) => tab.page.evaluate((html) => Document.parseHTMLUnsafe(html).body.textContent, html);
    assert.equal(await shown(front), `pupil (noun)${sentence}`);
    assert.equal(await shown(back), row.Meaning);
  });
});

describe("reading aloud", () => {
  const withVoices = (voices) => `
    window.SpeechSynthesisUtterance = class extends EventTarget { constructor(text) { super(); this.text = text; } };
    window.spoken = [];
    Object.assign(speechSynthesis, {
      getVoices: () => (window.voices ??= ${JSON.stringify(voices)}),
      speak: (utterance) => spoken.push(utterance),
      cancel: () => (spoken.length = 0),
    });`;
  const ELSEWHERE = [
    { name: "server", lang: "en-US", localService: false, default: true },
    { name: "German", lang: "de-DE", localService: true },
  ];

  test("uses only an English voice on the device, and can be stopped", async (t) => {
    const prepare = withVoices([...ELSEWHERE, { name: "device", lang: "en_GB", localService: true }]);
    const tab = await site.visit(t, { text: BEES, prepare });
    await tab.press("Listen");
    await tab.until(() => window.spoken.length > 0);
    const spoken = await tab.page.evaluate(() => window.spoken.map(({ text, voice }) => [text, voice.name]));
    assert.deepEqual(
      spoken,
      (await tab.summary()).map((text) => [text, "device"]),
    );
    await tab.press("Stop");
    await tab.until(() => window.spoken.length === 0);
  });

  test("is absent until the device has such a voice", async (t) => {
    const tab = await site.visit(t, { text: BEES, prepare: withVoices(ELSEWHERE) });
    await tab.chooseWord("scientist");
    assert.ok(!(await tab.texts("button")).includes("Listen"));
    await tab.page.evaluate(() => {
      window.voices.push({ lang: "en-US", localService: true });
      speechSynthesis.dispatchEvent(new Event("voiceschanged"));
    });
    await tab.sees(".summary button", /Listen/);
  });
});

describe("taking the summary away", () => {
  test("copies it as text, and as Markdown in which the text stays text", async (t) => {
    const tab = await site.visit(t);
    const sentence = "The pupil wrote 2 * 3 < 7 in the file my_notes before the lesson.";
    await tab.drop({ "notes [1].txt": sentence });
    await tab.ready();
    assert.equal(await copiedBy(tab, "Copy"), sentence);
    assert.equal(
      await copiedBy(tab, "Markdown"),
      "# notes \\[1\\]\n\n- The pupil wrote 2 \\* 3 \\< 7 in the file my\\_notes before the lesson.\n",
    );
  });

  test("keeps list items on lines of their own, in the copy and on the worksheet", async (t) => {
    const items = ["Sales of bread rose in the north in May", "Costs fell sharply at every factory in June"];
    const tab = await site.visit(t, { text: items.map((item) => `- ${item}`).join("\n") });
    await tab.slide("length", 1);
    await tab.counts(".summary li", 2);
    assert.equal(await copiedBy(tab, "Copy"), items.join("\n"));
    await tab.press("Worksheet");
    const sheet = await tab.page.waitForSelector(".worksheet-summary");
    assert.equal(await sheet.evaluate(({ innerText }) => innerText), items.join("\n"));
  });

  test("prints a worksheet whose key fills its gaps", async (t) => {
    const tab = await site.visit(t, { text: RIVERS });
    await tab.slide("length", 3);
    await tab.counts(".summary li", 4);
    const summary = await tab.summary();
    await tab.press("Worksheet");
    await tab.sees(".answer-key li");

    const key = await tab.texts(".answer-key li");
    assert.ok(key.length >= summary.length);
    assert.deepEqual(await tab.texts(".worksheet-summary"), [summary.join(" ")]);
    assert.deepEqual(
      (await tab.texts(".gapped")).map((text) => text.replace(/\((\d+)\)/g, (_, number) => key[number - 1])),
      summary,
    );
    assert.deepEqual(await tab.texts(".word-bank li"), key.map((word) => word.toLowerCase()).sort());
    const meanings = await tab.texts(".glossary dd");
    assert.ok(meanings.length >= key.length && meanings.every(Boolean));

    await tab.page.emulateMediaType("print");
    assert.equal(await tab.page.$$eval("button, a", (all) => all.filter((one) => one.checkVisibility()).length), 0);
    assert.equal((await PDFDocument.load(await tab.page.pdf({ format: "A4" }))).getPageCount(), 3);
  });
});
