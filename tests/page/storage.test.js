import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { commonestColour } from "../support/pixels.js";
import { BEES, book, LIBRARY, PHONE, useBrowser } from "./support.js";

const site = useBrowser();
const stored = (tab) => tab.page.evaluate(() => ({ ...localStorage }));
const draftOf = async (tab) => (await tab.page.waitForSelector("#draft")).evaluate((field) => field.value);

test("settings, the text, the draft and saved words survive a reload", async (t) => {
  const tab = await site.visit(t, { text: BEES });
  await tab.press("A2");
  await tab.slide("length", 1);
  await tab.counts(".summary li", 2);
  const summary = await tab.summary();
  await tab.saveWord("scientist");
  await tab.press("Settings");
  await tab.press("Dark");
  await tab.press("Close settings");
  await tab.press("Check my summary");
  await (await tab.page.waitForSelector("#draft")).type("Bees dance.");

  await tab.reload();
  assert.equal(await draftOf(tab), "Bees dance.");
  assert.equal(commonestColour(await tab.pixels(".text-head h1")), "#1d2127");
  await tab.press("Summary");
  await tab.ready();
  assert.deepEqual(await tab.summary(), summary);
  await tab.press("My words");
  await tab.sees(".word-cards", /scientist/);
  for (const record of Object.values(await stored(tab))) assert.equal(JSON.parse(record).version, 1);
});

test("a long text opens again where the reader left it", async (t) => {
  const tab = await site.visit(t, { text: `${book(4000)}\n\n## The middle\n\n${book(4000)}` });
  await tab.page.$eval(".article h2", (heading) => heading.scrollIntoView({ block: "center" }));
  await tab.until(() => JSON.parse(localStorage["easygist:place"] ?? "null")?.data.letters > 10_000);
  await tab.reload();
  await tab.inSight(".article h2");
  await tab.press("My words");
  await tab.sees("h1", /My words/);
  await tab.press("Summary");
  await tab.inSight(".article h2");
});

test("each text keeps its own draft", async (t) => {
  const tab = await site.visit(t, { text: BEES });
  await tab.press("Check my summary");
  await (await tab.page.waitForSelector("#draft")).type("Bees dance.");
  for (const [text, title, draft] of [
    [LIBRARY, /Library/, ""],
    [BEES, /Bees/, "Bees dance."],
  ]) {
    await tab.press("New text");
    await tab.page.waitForSelector("#paste:focus");
    await tab.paste(text);
    await tab.sees(".text-head h1", title);
    await tab.press("Check my summary");
    assert.equal(await draftOf(tab), draft);
  }
});

test("records of version 1 open whole", async (t) => {
  const tab = await site.visit(t);
  await tab.page.evaluate(async () => {
    const record = (data) => ({ version: 1, data });
    const word = { text: "cats", lemma: "cat", level: "A1", partOfSpeech: "noun", english: "a pet", chinese: "猫" };
    for (const [name, data] of Object.entries({
      settings: { level: "C1", textSize: "large" },
      "draft:e40c292c": { text: "My draft." },
      "word:noun:cat": { ...word, sentence: "I like cats.", source: "Pets", savedAt: 1 },
    })) {
      localStorage.setItem(`easygist:${name}`, JSON.stringify(record(data)));
    }
    const { target } = await new Promise((done) => (indexedDB.open("easygist").onsuccess = done));
    const writing = target.result.transaction("records", "readwrite");
    writing.objectStore("records").put(record({ documents: [{ title: "Kept", text: "a" }] }), "text");
    await new Promise((done) => (writing.oncomplete = done));
  });
  await tab.reload();
  await tab.sees("h1", /Kept/);
  await tab.sees("input[value=C1]:checked");
  await tab.press("Check my summary");
  assert.equal(await draftOf(tab), "My draft.");
  await tab.press("My words");
  await tab.sees(".word-cards li", /cat noun A1a pet猫I like cats\.Pets/);
});

test("the first release's saved words and its Chinese setting carry over", async (t) => {
  // The whole of localStorage, after a visit to the page of commit 5b555d9.
  const records = JSON.parse(readFileSync(new URL("first-release.json", import.meta.url), "utf8"));
  const { english, chinese, sentence } = JSON.parse(records["easygist:word:verb:advertise"]).data;
  const tab = await site.visit(t);
  await tab.page.evaluate((records) => void Object.assign(localStorage, records), records);
  await tab.reload();
  await tab.press("My words");
  await tab.counts(".word-cards li", 3);
  await tab.sees(".word-cards [lang=zh-Hans]");
  const card = (await tab.texts(".word-cards li")).find((text) => text.startsWith("advertise"));
  for (const part of [english, chinese, sentence]) assert.ok(card.includes(part), part);
  await tab.press("Remove advertise");
  await tab.press("Undo");
  await tab.reload();
  assert.ok((await tab.texts(".word-cards li")).includes(card));

  await tab.paste(BEES);
  await tab.sees(".article .hint[lang=zh-Hans]");
  await tab.chooseWord("advertise");
  await tab.press("Saved");
  await tab.sees(".count", /^2$/);
  await tab.translateInto("");
  await tab.reload();
  await tab.hinted();
  assert.deepEqual(await tab.texts(".hint[lang]"), []);
});

test("a damaged record is passed over, and a later release's is left alone", async (t) => {
  const tab = await site.visit(t);
  const later = JSON.stringify({ version: 2, data: { level: "unknown" } });
  await tab.page.evaluate(
    (later) => Object.assign(localStorage, { "easygist:settings": later, "easygist:word:noun:cat": "{" }),
    later,
  );
  await tab.reload();
  await tab.sees("[role=alert]", /newer version/);
  await tab.paste(BEES);
  await tab.press("A1");
  await tab.sees(".control-value", /Beginner/);
  assert.equal((await stored(tab))["easygist:settings"], later);
});

test("two tabs do not overwrite each other's saved words", async (t) => {
  // Neither tab hears of the other's change, as when both save at the same moment.
  const prepare = () => addEventListener("storage", (event) => event.stopImmediatePropagation());
  const first = await site.visit(t, { text: BEES, prepare });
  const second = await site.visit(t, { beside: first, prepare });
  await second.ready();
  await second.saveWord("scientist");
  await first.page.bringToFront();
  await first.saveWord("advertise");
  await first.reload();
  await first.press("My words");
  await first.sees(".word-cards");
  assert.deepEqual(await first.texts(".word-cards strong"), ["advertise", "scientist"]);
});

test("a word or a draft from one tab shows in another, and one control erases everything in both", async (t) => {
  const other = await site.visit(t, { text: BEES });
  const tab = await site.visit(t, { beside: other });
  await tab.page.evaluate(() => localStorage.setItem("another app", "stays"));
  await tab.ready();
  await tab.saveWord("scientist");
  await other.sees(".count", /1/);
  await other.page.evaluate(() => (location.hash = "check"));
  await tab.press("Check my summary");
  await (await tab.page.waitForSelector("#draft")).type("Bees dance.");
  await other.until(() => document.querySelector("#draft")?.value === "Bees dance.");

  await tab.press("Settings");
  await tab.press("Erase everything");
  await tab.press("Yes, erase");
  for (const each of [tab, other]) await each.sees("#paste");
  assert.deepEqual(await stored(tab), { "another app": "stays" });
  assert.deepEqual(await other.texts(".count, .article"), []);
});

for (const pointer of ["mouse", "finger"]) {
  test(`two quick presses of a ${pointer} on “Erase everything” only ask the question`, async (t) => {
    const tab = await site.visit(t, { text: BEES, viewport: { ...PHONE, hasTouch: true } });
    await tab.saveWord("scientist");
    await tab.press("Settings");
    // The answers appear where the button was: "Yes" under its right end, and "No" under its left.
    await tab.pressTwice("Erase everything", pointer, 0.95);
    assert.ok(Object.keys(await stored(tab)).some((key) => key.startsWith("easygist:word:noun:scientist")));
    await tab.sees(".erase", /Are you sure/);
    await tab.press("No, keep it");
    await tab.sees(".erase", /Erase everything/);
  });
}

test("full storage is reported, and the page goes on working", async (t) => {
  const tab = await site.visit(t, { text: BEES });
  await tab.page.evaluate(() => {
    for (let size = 2 ** 23; size >= 1; size /= 2) {
      try {
        localStorage.setItem(size, "x".repeat(size));
      } catch {
        // A smaller piece may still fit.
      }
    }
  });
  await tab.saveWord("scientist");
  await tab.sees("[role=alert]", /storage is full/);
  await tab.press("My words");
  await tab.sees(".word-cards", /scientist/);
});

test("blocked storage is reported, and the page goes on working", async (t) => {
  const prepare = () => {
    const refuse = () => {
      throw new DOMException("Access is denied.", "SecurityError");
    };
    Object.defineProperty(window, "localStorage", { get: refuse });
    IDBFactory.prototype.open = refuse;
  };
  const tab = await site.visit(t, { text: BEES, prepare });
  await tab.sees("[role=alert]", /does not let easygist save/);
  await tab.slide("length", 0);
  await tab.counts(".summary li", 1);
});
