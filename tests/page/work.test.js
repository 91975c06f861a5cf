// How the page deals with its worker: long runs, late answers and deaths.
import assert from "node:assert/strict";
import { test } from "node:test";
import { BEES, book, LIBRARY, useBrowser, watchEngine } from "./support.js";

const site = useBrowser();

/** Lets a long run of `method` go until the page has heard that it is partly done. */
const holdMidway = (tab, method) =>
  tab.page.evaluate((method) => {
    const { engine } = window;
    let reports = 0;
    engine.holdsOnly = ({ share }) => engine.calls.at(-1).method === method && share > 0 && ++reports > 1;
    engine.hold();
  }, method);
const release = (tab) => tab.page.evaluate(() => window.engine.release());

test("a slider repeats only the selection, and leaves the rest of the article alone", async (t) => {
  const tab = await site.visit(t, { text: BEES, prepare: watchEngine });
  await tab.hinted();
  await tab.page.evaluate(() => {
    window.engine.calls.length = 0;
    window.before = [...document.querySelectorAll(".article .sentence:not(:has(mark)) .sentence-text")];
  });
  await tab.slide("length", 0);
  await tab.counts(".summary li", 1);
  const calls = await tab.page.evaluate(() => window.engine.calls.map(({ method, sentText }) => [method, sentText]));
  assert.deepEqual(calls, [["summarize", false]]);
  assert.ok((await tab.page.evaluate(() => window.before.filter((sentence) => !sentence.isConnected).length)) <= 1);
});

test("a stale result never replaces a newer one", async (t) => {
  const tab = await site.visit(t, { text: BEES, prepare: watchEngine });
  await tab.hinted();
  await tab.page.evaluate(() => {
    window.lengths = new Set();
    const list = document.querySelector(".summary ol");
    new MutationObserver(() => window.lengths.add(list.children.length)).observe(list, { childList: true });
    window.engine.hold();
  });
  await tab.slide("length", 0);
  await tab.until(() => window.engine.held.length === 1);
  await tab.slide("length", 10);
  await release(tab);
  await tab.counts(".summary li", 12);
  assert.deepEqual(await tab.page.evaluate(() => [...window.lengths]), [12]);
});

test("a text that was still opening gives way to a later one", async (t) => {
  const tab = await site.visit(t, { prepare: watchEngine });
  await tab.page.evaluate(() => window.engine.hold());
  await tab.paste(BEES);
  await tab.until(() => window.engine.held.length === 1);
  await tab.paste(LIBRARY);
  await release(tab);
  await tab.ready();
  await tab.sees("h1", /Library/);
  assert.deepEqual(await tab.texts(".notice"), []);
});

test("a dead worker is restarted", async (t) => {
  const tab = await site.visit(t, { text: BEES, prepare: watchEngine });
  await tab.hinted();
  const [worker] = tab.page.workers();
  await worker.evaluate(() => {
    self.postMessage = () => {};
    addEventListener("message", () => {
      throw new Error("Out of memory");
    });
  });
  await tab.slide("length", 0);
  await tab.counts(".summary li", 1);
  assert.equal(await tab.page.evaluate(() => window.engine.workers.length), 2);
  tab.faults.length = 0;
});

test("a book of 500,000 words shows progress, can be cancelled, and is drawn only where it is read", async (t) => {
  const tab = await site.visit(t, { prepare: watchEngine });
  await holdMidway(tab, "scoreEasiness");
  await tab.paste(`${book(500_000)}\n\nThis is the very last line of the book.`);
  await tab.until(() => document.querySelector(".text-body progress")?.value > 0);
  await tab.page.click(".text-body .task button");
  await tab.sees(".text-body .task", /Stopped/);
  await release(tab);
  await tab.press("Try again");
  await tab.ready();

  const drawn = () => tab.page.$$eval(".article .sentence", (sentences) => sentences.length);
  assert.ok((await drawn()) < 500);
  await tab.page.$eval(".sheet:last-child", (sheet) => sheet.scrollIntoView());
  await tab.sees(".article .sentence", /very last line/);
  assert.ok((await drawn()) < 500);
  await tab.press("Show sentence 3");
  await tab.inSight("[data-shown] mark");

  await holdMidway(tab, "topics");
  await tab.press("Topics");
  await tab.until(() => document.querySelector(".panel progress")?.value > 0);
  await tab.press("Cancel");
  await tab.sees(".panel .task", /Stopped/);
  await release(tab);

  await tab.reload();
  await tab.sees(".text-facts", /50\d,\d{3} words/);
});
