import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { after, afterEach, before, test } from "node:test";
import { drawPdf, PARAGRAPHS } from "../readers/samples.js";
import {
  asPage,
  asParagraphs,
  Driver,
  eventually,
  marked,
  until,
  untilClear,
  untilMarked,
  untilPainted,
  untilSummaryPainted,
} from "./driver.js";
import { BEES, FERRY, GERMAN, IN_SHADOW, LAW } from "./pages.js";

const STRICT_POLICY = `<meta http-equiv="Content-Security-Policy" content="default-src 'none'">`;

let driver;
before(async () => (driver = await Driver.start()));
afterEach(() => driver.closeTabs());
after(() => driver.stop());

async function summarized(html) {
  const page = await driver.open(html);
  await driver.clickIcon(page);
  await untilMarked(page);
  await driver.untilPanelShows("Full text");
  return page;
}

const select = (page, from, to) =>
  page.evaluate(
    (from, to) => {
      const paragraphs = (document.querySelector("div")?.shadowRoot ?? document).querySelectorAll("p");
      getSelection().setBaseAndExtent(paragraphs[from[0]].firstChild, from[1], paragraphs[to[0]].firstChild, to[1]);
      return String(getSelection());
    },
    from,
    to,
  );

test("a click marks the summary across links and markup, changes no node, and closing the panel clears it", async () => {
  const markedUp = FERRY.replace(/ (the) (\w+)/g, ' <a href="/x">$1\n  <b>$2</b></a>');
  const page = await driver.open(markedUp);
  await page.evaluate(() => {
    self.changes = 0;
    const everything = { subtree: true, childList: true, attributes: true, characterData: true };
    new MutationObserver(() => self.changes++).observe(document, everything);
  });
  await driver.clickIcon(page);
  assert.ok((await driver.summaryMarkedIn(page)).length > 1);
  await untilMarked(page, "hard-word");
  await driver.press("Show sentence 1 in the text");
  await untilMarked(page, "current");

  await driver.closePanel();
  await untilClear(page);
  assert.equal(await page.evaluate(() => self.changes), 0);
});

for (const [place, html] of [
  ["a page", FERRY],
  ["a shadow root", IN_SHADOW],
  ["a dark page", `${FERRY}<style>body { background: #000; color: #fff }</style>`],
  ["a page that forbids styles", FERRY.replace("<title>", `${STRICT_POLICY}<title>`)],
]) {
  test(`the marks have their colours on screen in ${place}`, async () => {
    const page = await summarized(html);
    await untilSummaryPainted(page);
    await driver.press("Show sentence 1 in the text");
    await untilPainted(page, "current", "#ffc21f");
  });
}

test("however a text is cut into nodes, the same sentences are chosen and marked", async () => {
  const page = await summarized(asPage(asParagraphs(PARAGRAPHS)));
  const summary = await driver.summaryMarkedIn(page);
  let seed = 1;
  const pick = (choices) => choices[(seed = (seed * 48271) % 2147483647) % choices.length];
  const cuts = ["", "", "", "<!---->", "<wbr>", "<span></span>", "<i>", "</i>", '<a href="/x"></a>'];
  const cutUp = (text) =>
    [...text].map((letter) => (letter === " " ? pick([" ", "\n\t ", "&nbsp;", " <b> </b>"]) : letter) + pick(cuts));
  for (let round = 0; round < 4; round++) {
    const html = asParagraphs(PARAGRAPHS.map((text) => cutUp(text).join("")));
    await page.evaluate((html) => (document.body.innerHTML = html), html);
    assert.deepEqual(await driver.summaryMarkedIn(page), summary);
  }
});

test("the controls change the summary and the underlines, and all but the length are remembered", async () => {
  const page = await summarized(FERRY);
  const automatic = (await driver.summary()).length;
  await driver.setLength(1);
  assert.equal((await driver.summaryMarkedIn(page)).length, 1);

  await untilMarked(page, "hard-word");
  const hard = await marked(page, "hard-word");
  assert.ok(hard.includes("wind turbines"), hard.join());
  await driver.press("A1");
  await eventually(async () => assert.ok((await marked(page, "hard-word")).length > hard.length));
  await driver.press("Underline hard words in the page");
  await until(page, () => !CSS.highlights.has("easygist-hard-word"));

  await driver.closePanel();
  await untilClear(page);
  await driver.clickIcon(page);
  await driver.untilPanelShows("Beginner");
  await driver.press("B1");
  await eventually(async () => assert.equal((await driver.summaryMarkedIn(page)).length, automatic));
  await driver.press("Underline hard words in the page");
});

test("choosing a sentence scrolls its pane to the article's own copy of it", async () => {
  const gap = "<style>body { margin: 0 } p { margin-bottom: 120vh } div { height: 100vh; overflow: auto }</style>";
  const page = await summarized(
    asPage(`${gap}<div><aside>${asParagraphs(PARAGRAPHS)}</aside><article>${asParagraphs(PARAGRAPHS)}`),
  );
  await driver.setLength(3);
  const summary = await driver.summaryMarkedIn(page);
  await driver.press("Show sentence 3 in the text");
  await untilMarked(page, "current");
  const shown = await page.evaluate(() => {
    const [range] = CSS.highlights.get("easygist-current");
    const { top, bottom } = range.getBoundingClientRect();
    const inArticle = !!range.startContainer.parentElement.closest("article");
    return { text: String(range), inArticle, inSight: top > 0 && bottom < innerHeight };
  });
  assert.deepEqual(shown, { text: summary[2], inArticle: true, inSight: true });
});

test("word help gives a meaning, the panel passes axe, and it asks nothing of the network", async () => {
  await summarized(FERRY);
  const requests = [];
  driver.panel.on("request", (request) => requests.push(request.url()));
  await driver.setLength(8);
  await driver.panel.locator(".hard-word").click();
  await until(driver.panel, () => document.querySelector(".word-help strong"));
  assert.doesNotMatch((await driver.texts(".word-help-meaning"))[0], /not in the dictionary/);
  await driver.panel.select("select[name=language]", "fr");
  await until(driver.panel, () => document.querySelector(".word-help [lang=fr]"));
  assert.ok(requests.some((url) => url.endsWith("fr.pack")));
  assert.deepEqual(
    requests.filter((url) => !url.startsWith("chrome-extension:")),
    [],
  );

  await driver.panel.evaluate(readFileSync(createRequire(import.meta.url).resolve("axe-core"), "utf8"));
  assert.deepEqual(await driver.panel.evaluate(async () => (await self.axe.run()).violations.map(({ id }) => id)), []);
  await driver.press("Close word help");
  await driver.panel.select("select[name=language]", "");
});

test("the panel follows the active tab, and never shows another's summary", async () => {
  const ferry = await summarized(FERRY);
  const bees = await driver.open(BEES);
  await driver.untilPanelShows("Summarize this tab?");
  await untilClear(ferry);
  await driver.clickIcon(bees);
  assert.match((await driver.summaryMarkedIn(bees)).join(), /bees/i);
  await ferry.bringToFront();
  assert.match((await driver.summaryMarkedIn(ferry)).join(), /ferry/);

  await ferry.goto(driver.publish(LAW));
  await driver.untilPanelShows("jurisdiction", ".summary");
  await ferry.goBack();
  await driver.untilPanelShows("ferry", ".summary");
  await driver.summaryMarkedIn(ferry);
  // Another origin ends the grant.
  await ferry.goto(driver.publish(BEES).replace("localhost", "127.0.0.1"));
  await driver.untilPanelShows("Summarize this tab?");
});

test("a tab in another window leaves the panel alone", async () => {
  const ferry = await summarized(FERRY);
  const summary = await driver.summaryMarkedIn(ferry);
  const url = driver.publish(BEES);
  await driver.background.evaluate((url) => chrome.windows.create({ url, focused: true }), url);
  await (await driver.browser.waitForTarget((target) => target.url() === url)).page();
  await driver.press("Several tabs");
  await driver.untilPanelShows("ferry", ".tab-list");
  await driver.press("This tab");
  assert.deepEqual(await driver.summaryMarkedIn(ferry), summary);
});

test("an app's next article replaces the summary with no click, even when it arrives late", async () => {
  const page = await summarized(FERRY);
  await page.evaluate(() => {
    history.pushState({}, "", "/next");
    document.querySelector("article").textContent = "Loading";
  });
  await driver.untilPanelShows("No article");
  await page.evaluate((html) => (document.querySelector("article").innerHTML = html), BEES);
  assert.match((await driver.summaryMarkedIn(page)).join(), /bees/i);

  // The same words in new nodes are marked again.
  await page.evaluate(() => document.body.replaceChildren(document.querySelector("article").cloneNode(true)));
  await driver.summaryMarkedIn(page);
});

for (const [place, html] of [
  ["the page", FERRY],
  ["a shadow root", IN_SHADOW],
]) {
  test(`the menu entry summarizes only a selection in ${place}`, async () => {
    const page = await summarized(html);
    const [from, to] = [PARAGRAPHS[2].indexOf("Fishermen"), PARAGRAPHS[3].indexOf(" It crossed")];
    await driver.chooseMenuEntry(await select(page, [2, from], [3, to]));
    await driver.untilPanelShows("Only the text that you selected");
    await driver.setLength(3);
    assert.equal(
      (await driver.summaryMarkedIn(page)).join(" "),
      `${PARAGRAPHS[2].slice(from)} ${PARAGRAPHS[3].slice(0, to)}`,
    );
    await driver.press("Use the whole page");
    await eventually(async () =>
      assert.ok((await driver.summaryMarkedIn(page)).some((text) => !PARAGRAPHS.slice(2, 4).join().includes(text))),
    );
  });
}

test("a selection in a text field is summarized without marks", async () => {
  const page = await driver.open(asPage(`<textarea>${PARAGRAPHS[4]}</textarea>`));
  await driver.clickIcon(page);
  await page.$eval("textarea", (field) => field.select());
  await driver.chooseMenuEntry(PARAGRAPHS[4]);
  await driver.untilPanelShows("cannot be marked");
  assert.ok(PARAGRAPHS[4].includes((await driver.summary())[0]));
});

test("a text file is read like a paste", async () => {
  const page = await driver.open(PARAGRAPHS.join("\n\n").replace(/(.{50}\S*) /g, "$1\n"), "txt");
  await driver.clickIcon(page);
  for (const sentence of await driver.summaryMarkedIn(page)) assert.ok(PARAGRAPHS.join().includes(sentence), sentence);
});

test("pages that cannot be summarized each say why", async () => {
  const links = asPage(`<h1>News</h1><ul>${'<li><a href="/a">The island has a new ferry.</a>'.repeat(30)}</ul>`);
  for (const [message, ...contents] of [
    ["No article on this page", links],
    ["not in English", GERMAN],
    ["is a scan", await drawPdf([[]]), "pdf"],
  ]) {
    await driver.clickIcon(await driver.open(...contents));
    await driver.untilPanelShows(message, ".message");
  }
  const page = await driver.browser.newPage();
  await page.goto("chrome://version");
  await driver.clickIcon(page);
  await driver.untilPanelShows("closed to extensions", ".message");
});

test("markup in a page's text stays text, and the page has no way to message the extension", async () => {
  const tag = "&lt;img src=x&gt;";
  const page = await summarized(
    asPage(`<p>The ferry company wrote ${tag} on the side of its new boat.</p>`, `Ferry ${tag}`),
  );
  assert.deepEqual(await driver.texts("h1"), ["Ferry <img src=x>"]);
  assert.equal(await driver.panel.$("img"), null);
  assert.equal(await page.evaluate(() => typeof chrome.runtime), "undefined");
  const listens = () =>
    [chrome.runtime.onMessage, chrome.runtime.onMessageExternal, chrome.runtime.onConnect].some((event) =>
      event.hasListeners(),
    );
  assert.deepEqual([await driver.background.evaluate(listens), await driver.panel.evaluate(listens)], [false, false]);
});

test("it is installed with no access to sites and with its shortcut, and stores only settings of its own accord", async () => {
  await summarized(FERRY);
  const state = await driver.panel.evaluate(async () => ({
    origins: (await chrome.permissions.getAll()).origins,
    shortcuts: (await chrome.commands.getAll()).map(({ shortcut }) => shortcut),
    stored: { ...(await chrome.storage.session.get()), ...(await chrome.storage.local.get()) },
    records: Object.keys(localStorage).filter((key) => key !== "easygist:settings"),
  }));
  assert.deepEqual(state, { origins: [], shortcuts: ["Alt+Shift+G"], stored: {}, records: [] });
});

test("clicking the icon on several tabs adds them to one summary, with no further permission", async () => {
  await driver.open(LAW);
  const ferry = await summarized(FERRY);
  await driver.press("Several tabs");
  const bees = await driver.open(BEES);
  await driver.clickIcon(bees);
  await driver.untilPanelShows("Bees", ".tab-list");
  await driver.setLength(10);
  await Promise.all([untilMarked(ferry), untilMarked(bees)]);
  assert.deepEqual(await driver.texts(".tab-name span"), ["Bees", "A new ferry for Varn"]);
  await driver.untilPanelShows("Add all tabs");
  await driver.press("This tab");
  await untilClear(ferry);
});
