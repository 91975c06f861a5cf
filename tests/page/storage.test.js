import assert from "node:assert/strict";
import { test } from "node:test";
import { commonestColour } from "../support/pixels.js";
import { draftOf, storage } from "./keeping.js";
import { BEES, book, LIBRARY, PHONE, useBrowser } from "./support.js";

const site = useBrowser();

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
});

test("a long text opens again where the reader left it", async (t) => {
  const tab = await site.visit(t, { text: `${book(4000)}\n\n## The middle\n\n${book(4000)}` });
  await tab.page.$eval(".article h2", (heading) => heading.scrollIntoView({ block: "center" }));
  while (!Object.values((await storage(tab)).indexedDB).some(({ data }) => data.letters > 10_000));
  await tab.reload();
  await tab.inSight(".article h2");
  await tab.press("My words");
  await tab.sees("h1", /My words/);
  await tab.press("Summary");
  await tab.inSight(".article h2");
});

test("a damaged record is passed over, and a later release's is left alone", async (t) => {
  const tab = await site.visit(t);
  const damaged = { "word:noun:dog": { version: 2, data: { lemma: 3 } }, "text:a": "{" };
  await storage(tab, { localStorage: { "easygist:word:noun:cat": "{" }, indexedDB: damaged });
  await tab.reload();
  await tab.paste(BEES);
  await tab.ready();
  assert.deepEqual(await tab.texts(".notice [role=alert], .count"), []);

  const later = { version: 3, data: { level: "unknown" } };
  const before = await storage(tab, {
    localStorage: { "easygist:settings": JSON.stringify(later) },
    indexedDB: { "known:bee": later },
  });
  await tab.reload();
  await tab.sees("[role=alert]", /newer version/);
  await tab.paste(LIBRARY);
  await tab.sees("h1", /Library/);
  await tab.press("A1");
  await tab.sees(".control-value", /Beginner/);
  assert.deepEqual(await storage(tab), before);
});

test("two tabs do not overwrite each other's saved words", async (t) => {
  // Neither tab hears of the other's change, as when both save at the same moment.
  const prepare = () => (BroadcastChannel.prototype.postMessage = () => {});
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
  assert.deepEqual(await storage(tab), { localStorage: { "another app": "stays" }, indexedDB: {} });
  assert.deepEqual(await other.texts(".count, .article"), []);
});

for (const pointer of ["mouse", "finger"]) {
  test(`two quick presses of a ${pointer} on “Erase everything” only ask the question`, async (t) => {
    const tab = await site.visit(t, { text: BEES, viewport: { ...PHONE, hasTouch: true } });
    await tab.saveWord("scientist");
    await tab.press("Settings");
    // The answers appear where the button was: "Yes" under its right end, and "No" under its left.
    await tab.pressTwice("Erase everything", pointer, 0.95);
    assert.ok(Object.keys((await storage(tab)).indexedDB).some((key) => key.startsWith("word:noun:scientist")));
    await tab.sees(".erase", /Are you sure/);
    await tab.press("No, keep it");
    await tab.sees(".erase", /Erase everything/);
  });
}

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
