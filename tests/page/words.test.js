import assert from "node:assert/strict";
import { describe, test } from "node:test";
import { parse } from "csv-parse/sync";
import { downloadedBy } from "../support/downloads.js";
import { commonestColour } from "../support/pixels.js";
import { BEES, PHONE, RIVERS, useBrowser } from "./support.js";

const site = useBrowser();

describe("word help", () => {
  test("gives the lemma, level, pronunciation and meaning, and says who wrote it", async (t) => {
    const tab = await site.visit(t, { text: "The crew abandoned the ship. The storm was shit." });
    await tab.chooseWord("abandoned");
    await tab.sees(".word-head", /^abandon verb [ABC][12]$/);
    await tab.sees(".word-help .pronunciation", /^\/əˈbændən\/$/);
    await tab.sees(".word-help-meaning", /leave/);
    await tab.sees(".word-help-notes", /model-written/);
    await tab.page.keyboard.press("Escape");
    await tab.chooseWord("shit");
    await tab.sees(".word-head .rude", /rude/);
  });

  test("explains a parted phrase from either part, and lights up both", async (t) => {
    const tab = await site.visit(t, { text: "They put the meeting off until Monday." });
    await tab.press("A2");
    await tab.hinted();
    assert.deepEqual(await tab.texts(".article .hard-word"), ["put", "off"]);
    const paper = commonestColour(await tab.pixels(".article .hard-word"));
    await tab.chooseWord("off");
    await tab.sees(".word-head", /^put off verb/);
    await tab.sees(".word-help-meaning", /later/);
    assert.notEqual(commonestColour(await tab.pixels(".article .hard-word")), paper);
    await tab.press("Save word");
    await tab.press("My words");
    await tab.sees(".word-cards");
    assert.deepEqual(await tab.texts(".word-cards mark"), ["put", "off"]);
  });

  test("another meaning corrects the hint, the saved word and the worksheet, also after a reload", async (t) => {
    const tab = await site.visit(t, { text: "The old museum is a major tourist draw in the summer." });
    await tab.chooseWord("draw");
    const [guess] = await tab.texts(".word-help-meaning");
    await tab.press("Save word");
    await tab.press("Other meanings");
    const choose = (pattern) => tab.page.locator(`.meaning-list button::-p-text(${pattern})`).click();
    await choose("game");
    await tab.sees(".word-help-meaning", /game/);
    const [chosen] = await tab.texts(".word-help-meaning");
    await tab.sees(".word-help [aria-pressed=true]");

    await tab.reload();
    await tab.press("A1");
    await tab.hinted();
    assert.ok(!(await tab.page.$("[data-hint*=attract]")));
    await tab.press("Worksheet");
    await tab.sees(".glossary");
    const glossary = await tab.texts(".glossary dd");
    assert.ok(glossary.includes(chosen) && !glossary.includes(guess), glossary.join());
    await tab.press("My words");
    await tab.counts(".word-cards li", 1);
    await tab.sees(".word-cards li", new RegExp(chosen));

    await tab.press("Summary");
    await tab.chooseWord("draw");
    await tab.press("Other meanings");
    await choose(guess.slice(0, 20));
    await tab.sees("[data-hint*=attract]");
  });

  test("follows the text size, and never covers its word on a phone", async (t) => {
    const tab = await site.visit(t, { text: BEES, viewport: { ...PHONE, height: 560 } });
    const sizes = [];
    for (const size of ["Small", "Large"]) {
      for (const name of ["Settings", size, "Close settings"]) await tab.press(name);
      await tab.chooseWord("take");
      await tab.press("Other meanings");
      await tab.sees(".meaning-list");
      await tab.until(() => {
        const card = document.querySelector(".word-help").getBoundingClientRect();
        const word = [...CSS.highlights.get("chosen-word")][0].getBoundingClientRect();
        const onScreen = [card, word].every(
          ({ top, bottom, right }) => top >= 0 && bottom <= innerHeight && right <= innerWidth,
        );
        return onScreen && card.height > 300 && (card.top >= word.bottom || card.bottom <= word.top);
      });
      sizes.push(
        await tab.page.$eval(".word-help-meaning", (meaning) => parseFloat(getComputedStyle(meaning).fontSize)),
      );
      await tab.page.keyboard.press("Escape");
    }
    assert.ok(sizes[1] > 1.3 * sizes[0], sizes.join());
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
    await tab.press("infrastructure");
    await tab.sees(".word-head", /^infrastructure noun (B2|C[12])/);
  });

  test("the word box finds phrases, compounds and other forms, and explains what the text lacks", async (t) => {
    const text = "According to the nurse, the illness was life-threatening. He didn't eat, and they put the trip off.";
    const tab = await site.visit(t, { text });
    await tab.press("Levels");
    const type = (word) =>
      tab.page
        .locator(".find-word input")
        .fill(word)
        .then(() => tab.page.keyboard.press("Enter"));
    for (const [typed, head] of [
      ["life-threatening", /^life-threatening/],
      ["didn't", /^do /],
      ["according to", /^according to/],
      ["puts off", /^put off/],
    ]) {
      await type(typed);
      await tab.sees(".word-head", head);
      assert.deepEqual(await tab.texts(".find-word [role=status]"), [""]);
      await tab.page.keyboard.press("Escape");
    }
    await type("heralds");
    await tab.sees(".find-word", /“heralds” is not in this text\./);
    await tab.sees(".word-head", /^herald/);
    await type("zzzq");
    await tab.sees(".find-word", /or in the dictionary/);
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

    const csv = await downloadedBy(tab.page, () => tab.press("As a table"));
    assert.equal(csv.name, "easygist-words.csv");
    const [row] = parse(csv.text, { columns: true, bom: true });
    assert.deepEqual([row.Word, row["Part of speech"], row.Text], ["pupil", "noun", "'@title"]);
    assert.equal(row.Sentence, `'${sentence.replace(";", ";'")}`);
    assert.match(row.Meaning, /\w/);

    const lines = (await downloadedBy(tab.page, () => tab.press("For Anki"))).text.trimEnd().split("\n");
    assert.deepEqual(lines.slice(0, 2), ["#separator:tab", "#html:true"]);
    const [front, back] = lines.at(-1).split("\t");
    assert.doesNotMatch(front.replace(/<\/?(b|i|br)>/g, ""), /[<"[]/);
    const shown = (html) => tab.page.evaluate((html) => Document.parseHTMLUnsafe(html).body.textContent, html);
    assert.equal(await shown(front), `pupil (noun)${sentence}`);
    assert.equal(await shown(back), `${row.Meaning}/${row.Pronunciation}/`);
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

  test("passes over joke voices, and takes a three-letter tag", async (t) => {
    const voices = [
      ["Albert", "en-US"],
      ["English+Demonic", "en-US"],
      ["Enga", "enq"],
      ["plain", "eng-US"],
    ];
    const prepare = withVoices(voices.map(([name, lang]) => ({ name, lang, localService: true, default: true })));
    const tab = await site.visit(t, { text: BEES, prepare });
    await tab.press("Listen");
    await tab.until(() => window.spoken.length > 0);
    assert.equal(await tab.page.evaluate(() => window.spoken[0].voice.name), "plain");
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
    assert.equal(await tab.copiedBy("Copy"), sentence);
    assert.equal(
      await tab.copiedBy("Markdown"),
      "# notes \\[1\\]\n\n- The pupil wrote 2 \\* 3 \\< 7 in the file my\\_notes before the lesson.\n",
    );
  });

  test("keeps list items on lines of their own, in the copy and on the worksheet", async (t) => {
    const items = ["Sales of bread rose in the north in May", "Costs fell sharply at every factory in June"];
    const tab = await site.visit(t, { text: items.map((item) => `- ${item}`).join("\n") });
    await tab.slide("length", 1);
    await tab.counts(".summary li", 2);
    assert.equal(await tab.copiedBy("Copy"), items.join("\n"));
    await tab.press("Worksheet");
    await tab.sees(".sheet-text");
    assert.deepEqual(await tab.texts(".sheet-text > p"), items);
  });
});
