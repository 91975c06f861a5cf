// Word help in the web page itself.
import assert from "node:assert/strict";
import { after, afterEach, before, test } from "node:test";
import axe from "axe-core";
import { parse } from "csv-parse/sync";
import { PARAGRAPHS } from "../readers/samples.js";
import { serve } from "../../scripts/serve.js";
import { backupOf, pickBackup } from "../page/keeping.js";
import { DIST, Tab } from "../page/support.js";
import { downloadedBy } from "../support/downloads.js";
import { asPage, asParagraphs, Driver, eventually, marked, until, untilMarked, untilPainted } from "./driver.js";
import { FERRY, IN_SHADOW } from "./pages.js";

const SENTENCE = 'They put the <b>launch</b> off, and <a href="#far">heralded</a> a new age.';
const PAGE = asPage(
  `<nav>Ostentatious offers</nav><article>${asParagraphs([...PARAGRAPHS, SENTENCE])}</article>`,
  "Varn",
);

let driver;
before(async () => (driver = await Driver.start()));
afterEach(() => driver.closeTabs());
after(() => driver.stop());

async function summarized(html) {
  const page = await driver.open(html);
  await driver.clickIcon(page);
  await untilMarked(page, "hard-word");
  return page;
}

/** Clicks the last place where the page has a word, or `beside` pixels to the right of that. */
async function clickWord(page, word, { beside = 0, count = 1 } = {}) {
  const { x, y } = await page.evaluate((word) => {
    const walker = document.createTreeWalker(
      document.querySelector("div")?.shadowRoot ?? document.body,
      NodeFilter.SHOW_TEXT,
    );
    const range = new Range();
    while (walker.nextNode()) {
      const place = walker.currentNode.data.search(new RegExp(`\\b${word}\\b`));
      if (place < 0) continue;
      range.setStart(walker.currentNode, place);
      range.setEnd(walker.currentNode, place + word.length);
    }
    range.startContainer.parentElement.scrollIntoView({ block: "center" });
    const { x, y, width, height } = range.getBoundingClientRect();
    return { x: x + width / 2, y: y + height / 2 };
  }, word);
  await page.mouse.click(x + beside, y, { count });
}

for (const [place, html] of [
  ["the page", FERRY],
  ["a shadow root", IN_SHADOW],
]) {
  test(`a click on a word in ${place} explains it and lights it up`, async () => {
    const page = await summarized(html);
    await clickWord(page, "turbines");
    await driver.untilPanelShows("wind turbine noun", ".word-head");
    await untilPainted(page, "word", "#17594f");
    assert.deepEqual(await marked(page, "word"), ["wind turbines"]);
    await driver.press("Close word help");
    await until(page, () => !CSS.highlights.has("easygist-word"));
  });
}

test("links and empty space are left alone, and a selected word outside the article is explained", async () => {
  const page = await summarized(PAGE);
  await clickWord(page, "off");
  await driver.untilPanelShows("put off", ".word-head");
  await eventually(async () => assert.deepEqual(await marked(page, "word"), ["put", "off"]));
  await driver.press("Close word help");
  await driver.panel.evaluate(() => {
    self.cards = new Set();
    const note = () => self.cards.add(document.querySelector(".word-head strong")?.textContent);
    new MutationObserver(note).observe(document.body, { subtree: true, childList: true, characterData: true });
  });

  await clickWord(page, "heralded");
  await until(page, () => location.hash === "#far");
  await clickWord(page, "age", { beside: 120 });
  await clickWord(page, "Ostentatious", { count: 2 });
  await driver.untilPanelShows("ostentatious adjective", ".word-head");
  assert.deepEqual(await driver.panel.evaluate(() => [...self.cards].filter(Boolean)), ["ostentatious"]);
});

test("a word from the page can be saved, exported and removed", async () => {
  const page = await summarized(PAGE);
  await clickWord(page, "off");
  await driver.press("Save word");
  await driver.press("Close word help");
  await driver.press("My words: 1");
  await driver.untilPanelShows("They put the launch off", ".word-cards");
  await driver.panel.evaluate(axe.source);
  assert.deepEqual(await driver.panel.evaluate(async () => (await self.axe.run()).violations.map(({ id }) => id)), []);

  const { text } = await downloadedBy(page, () => driver.panel.locator("button::-p-text(As a table)").click());
  const [row] = parse(text, { columns: true, bom: true });
  assert.deepEqual([row.Word, row.Text], ["put off", "Varn"]);
  await driver.press("Remove put off");
  await driver.untilPanelShows("in the bin", ".notice");
  await driver.press("Go and read");
  await driver.untilPanelShows("Full text");
});

test("the length goes back to automatic for an app's next article", async () => {
  const page = await summarized(PAGE);
  await driver.setLength(1);
  await page.evaluate(
    (html) => {
      history.pushState({}, "", "/next");
      document.querySelector("article").innerHTML = html;
    },
    asParagraphs(PARAGRAPHS.slice(1)),
  );
  await eventually(async () => assert.ok((await driver.summaryMarkedIn(page)).length > 1));
});

test("the panel has the summary and the whole article in easier words, and the page keeps its own", async () => {
  const sentence =
    "The town purchased a second boat last year, but the river still floods the lower streets every winter.";
  const page = await summarized(asPage(`<article>${asParagraphs([sentence, ...PARAGRAPHS])}</article>`, "Varn"));
  await driver.press("The whole article in easier words");
  await driver.untilPanelShows("The town bought a second boat last year. But the river", ".easier-article");
  await driver.press("Easier words");
  await driver.untilPanelShows("Reworded by easygist", ".summary");
  assert.ok((await page.evaluate(() => document.body.innerText)).includes(sentence));
  await driver.press("The whole article in easier words");
  await driver.press("Easier words");
});

test("the page's backup restores here, and the extension's own then holds its texts too", async (t) => {
  const server = await serve(DIST);
  t.after(() => server.close());
  const site = await driver.panel.browser().newPage();
  await site.evaluateOnNewDocument(() => delete Navigator.prototype.serviceWorker);
  await site.goto(`${server.url}page/`);
  const tab = new Tab(site);
  await tab.press("Medium");
  await tab.ready();
  await tab.saveWord("scientist");
  const backup = await backupOf(tab);
  await site.close();

  const page = await summarized(PAGE);
  await driver.panel.click(".scope > .button");
  await pickBackup(driver.panel, backup);
  await driver.untilPanelShows("Karl von Frisch", ".word-cards");
  const save = () => driver.panel.locator("button::-p-text(Save a backup)").click();
  assert.match((await downloadedBy(page, save)).text, /"scientist"[^]*Scouts inspect/);
  await driver.panel.click(".scope > .button");
});
