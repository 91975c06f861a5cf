import assert from "node:assert/strict";
import { describe, test } from "node:test";
import init, { explain, loadDictionary, scoreEasiness, summarize } from "easygist";
import { BEES, LIBRARY, PHONE, RIVERS, useBrowser } from "./support.js";

await init();
const site = useBrowser();
const textsOf = ({ sentences }) => sentences.map(({ text }) => text);
const showsSummary = (tab, expected) =>
  tab.until(
    (text) => [...document.querySelectorAll(".summary .sentence-text")].map((one) => one.textContent).join() === text,
    textsOf(expected).join(),
  );

describe("the first visit", () => {
  test("shows one box and three samples, and no settings", async (t) => {
    const tab = await site.visit(t);
    const controls = await tab.page.$$eval("textarea, input, select, nav", (all) =>
      all.filter((element) => element.checkVisibility()).map((element) => element.id),
    );
    assert.deepEqual(controls, ["paste"]);
    assert.equal((await tab.texts(".sample")).length, 3);
    await tab.press("Easy");
    await tab.sees("h1", /The Library on a Bicycle/);
    await showsSummary(tab, summarize([{ title: "The Library on a Bicycle", text: LIBRARY }]));
  });

  test("has samples that really go from easy to hard", () => {
    const levels = [LIBRARY, BEES, RIVERS].map((text) => scoreEasiness(text).level);
    assert.ok(levels[0] < levels[1] && levels[1] < levels[2], levels.join());
  });
});

describe("the Summary view", () => {
  test("highlights the chosen sentences with their scores, and shows both levels", async (t) => {
    // On a wide screen, the scores in the line are for screen readers only.
    const tab = await site.visit(t, { text: RIVERS, viewport: PHONE });
    const expected = summarize(RIVERS);
    assert.deepEqual(await tab.summary(), textsOf(expected));
    assert.deepEqual(await tab.texts(".article mark .sentence-text"), textsOf(expected));
    assert.deepEqual(
      await tab.texts(".in-line .scores"),
      expected.sentences.map(
        (one) => `Important ${Math.round(100 * one.informativeness)}% Easy ${one.easiness.toFixed(1)}/5`,
      ),
    );
    assert.deepEqual(await tab.texts(".summary .level-badge"), [expected.level, scoreEasiness(RIVERS).level]);
  });

  test("follows the sliders, the level, the question and the method", async (t) => {
    const tab = await site.visit(t, { text: RIVERS });
    const options = { sentences: 4 };
    await tab.slide("length", 3);
    await showsSummary(tab, summarize(RIVERS, options));
    await tab.slide("easiness", 10);
    await showsSummary(tab, summarize(RIVERS, Object.assign(options, { easiness: 1 })));
    await tab.press("C2");
    await showsSummary(tab, summarize(RIVERS, Object.assign(options, { level: "C2" })));
    await tab.page.type("[type=search]", "Zurich");
    await showsSummary(tab, summarize(RIVERS, Object.assign(options, { query: "Zurich" })));
    await tab.press("Settings");
    await tab.press("For experts");
    await tab.page.select("#method", "centroid");
    await showsSummary(tab, summarize(RIVERS, Object.assign(options, { method: "centroid" })));
  });

  test("shows that a question is active, and says when the text has no answer", async (t) => {
    const tab = await site.visit(t, { text: RIVERS });
    await tab.inSight(".question input");
    await tab.page.type(".question input", "volcanoes");
    await tab.sees(".question", /does not seem to talk about this/);
    await tab.press("Clear");
    await tab.page.type(".question input", "What did Zurich do?");
    await tab.sees(".summary h2", /Best answers/);
    assert.match((await tab.summary())[0], /Zurich/);
    await tab.press("Clear");
    await showsSummary(tab, summarize(RIVERS));
  });

  test("names the sections that it enters", async (t) => {
    const tab = await site.visit(t, { text: RIVERS });
    const headings = summarize(RIVERS).sentences.flatMap(({ heading }) => heading ?? []);
    assert.ok(headings.length > 0);
    await tab.inSight(".summary .section-name");
    assert.deepEqual(await tab.texts(".summary .section-name"), headings);
  });

  test("on a phone, leads from a sentence to its place in the text and back", async (t) => {
    const tab = await site.visit(t, { text: BEES, viewport: PHONE });
    await tab.press("Show sentence 2");
    await tab.inSight("[data-shown]");
    assert.deepEqual(await tab.texts("[data-shown] .sentence-text"), [(await tab.summary())[1]]);
    await tab.press("Go back");
    await tab.inSight(".summary li:nth-child(2)");
  });
});

describe("the Levels view", () => {
  test("shades and labels every sentence, charts them, and gives reasons", async (t) => {
    const tab = await site.visit(t, { text: RIVERS });
    await tab.press("Levels");
    await tab.sees(".text-level");
    const { level, sentences } = scoreEasiness(RIVERS);
    const prose = sentences.filter((sentence) => sentence.prose);
    const levels = prose.map((sentence) => sentence.level);
    assert.deepEqual(await tab.texts(".text-level strong"), [level]);
    assert.deepEqual(await tab.texts("[data-wash=level] .tag"), levels);
    assert.deepEqual(
      await tab.page.$$eval(".level-chart-bars span", (bars) => bars.map((bar) => bar.dataset.level)),
      levels,
    );
    await tab.sees(".in-margin .reasons", /\d hard words/);
  });

  test("underlines the words and phrases whose senses are above the reader's level", async (t) => {
    await loadDictionary();
    const tab = await site.visit(t, { text: RIVERS });
    for (const level of ["A2", "C1"]) {
      const expected = explain(RIVERS, { level })
        .flatMap(({ parts }) => parts)
        .filter(({ start }) => start > RIVERS.indexOf("\n"))
        .sort((one, other) => one.start - other.start)
        .map(({ start, end }) => RIVERS.slice(start, end));
      await tab.press(level);
      await tab.hinted();
      await tab.counts(".article .hard-word", expected.length);
      assert.deepEqual(await tab.texts(".article .hard-word"), expected);
    }
  });

  test("underlines the right words where the text was tidied", async (t) => {
    const tab = await site.visit(t, {
      text: "The 😀 town[12] is **small**, and its [old](https://example.org/old/ostentatious/hall) hall is big.\nThe of\ufb01ce of the mayor is an osten-\ntatious place.",
    });
    await tab.sees(".article", /office of the mayor is an ostentatious place/);
    assert.ok((await tab.texts(".article .hard-word")).includes("ostentatious"));
    await tab.chooseWord("hall");
    await tab.sees(".word-head", /^hall noun/);
  });

  test("underlines a word that the sentence's hidden markup also has, or that is broken twice", async (t) => {
    const tab = await site.visit(t, {
      text: "They saw the ![ostentatious](a.png) ostentatious house. It was an un\u200bpre\u200bcedented day for the town.",
    });
    assert.deepEqual(await tab.texts(".article .hard-word"), ["ostentatious", "unprecedented"]);
    await tab.chooseWord("ostentatious");
    await tab.sees(".word-head", /^ostentatious adjective/);
  });
});

describe("the Topics view", () => {
  test("lights up a topic's sentences, and focuses the summary on them", async (t) => {
    const text = [LIBRARY, BEES, RIVERS].join("\n");
    const tab = await site.visit(t, { text });
    await tab.press("Topics");
    await tab.sees(".topic .sentence-link");
    const shares = (await tab.texts(".card > .topics > li > .topic .topic-share")).map((share) => parseInt(share));
    assert.ok(
      shares.length > 1 && Math.abs(shares.reduce((sum, share) => sum + share) - 100) <= shares.length,
      `${shares}`,
    );

    await tab.page.click(".topic-name");
    await tab.inSight("[data-wash=topic]");
    const lit = await tab.texts("[data-wash=topic] .sentence-text");
    assert.ok(lit.includes((await tab.texts("[data-chosen=true] .sentence-link"))[0]));

    await tab.press("Summary of this topic");
    await tab.until(
      (lit) =>
        document.querySelector(".summary li") &&
        [...document.querySelectorAll(".summary .sentence-text")].every((one) => lit.includes(one.textContent)),
      lit,
    );
    await tab.press("Use the full text");
    await showsSummary(tab, summarize(text));
  });
});
