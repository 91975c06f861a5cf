// What stands above hard words, in which language, and what that costs.
import assert from "node:assert/strict";
import { describe, test } from "node:test";
import { BEES, book, DESKTOP, PHONE, RIVERS, useBrowser, watchEngine } from "./support.js";

const site = useBrowser();
const DRAW = "The old museum is a major tourist draw in the summer.";
const speaking = (...languages) =>
  `Object.defineProperty(navigator, "languages", { value: ${JSON.stringify(languages)} })`;

/** A `prepare` script: `packs.asked` lists the packs that the page wants, and each gets what `packs.answer` gives. */
function watchPacks() {
  const original = fetch;
  const packs = (window.packs = { asked: [], answer: original });
  window.fetch = (address) => {
    const [, pack] = /(\w+)\.\w+\.pack$/.exec(address) ?? [];
    if (!pack) return original(address);
    packs.asked.push(pack);
    return packs.answer.call(window, address);
  };
  packs.restore = () => (packs.answer = original);
}

/** The boxes of the hints that show, with their words'. */
const hintBoxes = (tab) =>
  tab.page.$$eval(".hint", (hints) =>
    hints
      .filter((hint) => hint.checkVisibility({ visibilityProperty: true }))
      .map((hint) => [hint.getBoundingClientRect().toJSON(), hint.parentElement.getClientRects()[0].toJSON()]),
  );

describe("hints", () => {
  for (const viewport of [DESKTOP, PHONE]) {
    test(`stand over their words and clear of each other, at ${viewport.width} pixels`, async (t) => {
      const tab = await site.visit(t, { text: RIVERS, viewport });
      await tab.hinted();
      await tab.sees(".summary .hint");
      await tab.page.evaluate(() => document.fonts.ready.then(() => new Promise(requestAnimationFrame)));
      const boxes = await hintBoxes(tab);
      assert.ok(boxes.length > 0.9 * (await tab.texts(".hint")).length && boxes.length > 30);
      for (const [hint, word] of boxes) {
        assert.ok(hint.left >= 0 && hint.right <= viewport.width);
        assert.ok(hint.left < word.right && hint.right > word.left && Math.abs(hint.bottom - word.top) < 4);
        const touching = boxes.filter(
          ([{ left, right, top, bottom }]) =>
            left < hint.right && right > hint.left && top < hint.bottom && bottom > hint.top,
        );
        assert.equal(touching.length, 1);
      }
      const pixels = await tab.pixels(".article .hint");
      assert.ok(pixels.filter(([red, green]) => red < 90 && green - red > 30).length > 10, "no green letters");
    });
  }

  test("come a few at a time below the screen, so that no frame of scrolling is long", async (t) => {
    const paragraph = (n) => `In year ${n} the reluctant tenant deemed the immense edifice obsolete and precarious.`;
    const text = Array.from({ length: 300 }, (_, n) => paragraph(n)).join("\n\n");
    const tab = await site.visit(t, { text, viewport: PHONE });
    await tab.hinted();
    const added = await tab.page.evaluate(async () => {
      document.querySelector(".article").scrollIntoView();
      const [seen, added] = [new Set(), []];
      for (let frame = 0; frame < 200; frame++) {
        await new Promise(requestAnimationFrame);
        const boxed = [...document.querySelectorAll(".article .hint")].filter((hint) => hint.checkVisibility());
        const fresh = boxed.filter((hint) => !seen.has(hint) && seen.add(hint));
        added.push(fresh.filter((hint) => hint.getBoundingClientRect().top > 1.3 * innerHeight).length);
        scrollBy(0, 20);
      }
      return added.slice(1);
    });
    assert.ok(added.reduce((sum, count) => sum + count) > 30 && Math.max(...added) <= 4, String(added));
  });

  test("are never copied, explain their word when pressed, and can be turned off", async (t) => {
    const tab = await site.visit(t, { text: DRAW });
    await tab.hinted();
    await tab.page.browserContext().overridePermissions(site.url, ["clipboard-read", "clipboard-sanitized-write"]);
    await tab.page.$eval(".article .sentence-text", (sentence) => getSelection().selectAllChildren(sentence));
    await tab.page.keyboard.press("c", { commands: ["Copy"] });
    assert.equal(await tab.page.evaluate(() => navigator.clipboard.readText()), DRAW);

    await tab.page.evaluate(() => getSelection().empty());
    await tab.page.click(".article [data-hint*=attract]");
    await tab.sees(".word-head", /^draw noun/);
    for (const name of ["Settings", "Nothing", "Close settings"]) await tab.press(name);
    await tab.reload();
    await tab.sees(".article .hard-word", /^draw$/);
    assert.deepEqual(await tab.texts(".hint"), []);
  });
});

describe("the key for the next hard word", () => {
  const chosen = (tab, word) =>
    tab.until((word) => String([...(CSS.highlights.get("chosen-word") ?? [])][0]) === word, word);

  test("goes on and back, and says when there are no more", async (t) => {
    const tab = await site.visit(t, { text: "The house is immense. It is big. Its owner is reluctant." });
    await tab.hinted();
    for (const [key, word] of [
      ["n", "immense"],
      ["n", "reluctant"],
    ]) {
      await tab.page.keyboard.press(key);
      await chosen(tab, word);
    }
    await tab.press("Next hard word");
    await tab.sees(".word-help", /no more hard words/);
    await tab.page.keyboard.down("Shift");
    await tab.page.keyboard.press("N");
    await chosen(tab, "immense");
  });

  test("crosses the parts of a long text that are not drawn yet", async (t) => {
    const easy = Array.from({ length: 600 }, (_, day) => `On day ${day} we went to the park and we had a good time.`);
    const tab = await site.visit(t, { text: ["It is immense.", ...easy, "He is reluctant."].join("\n\n") });
    await tab.hinted();
    await tab.chooseWord("immense");
    await tab.page.keyboard.press("n");
    await tab.sees(".word-head", /^reluctant/);
    await tab.inSight(".sheet:last-child .hard-word");
  });
});

describe("translations", () => {
  test("into the browser's language are offered once, and only that pack is fetched", async (t) => {
    const tab = await site.visit(t, { text: DRAW, prepare: `${speaking("de-DE", "es-MX", "fr")}; (${watchPacks})()` });
    await tab.hinted();
    await tab.press("Traducir al español");
    await tab.sees(".article .hint[lang=es]");
    await tab.chooseWord("draw");
    await tab.sees(".word-help-translation [lang=es]", /atra/);
    assert.deepEqual(await tab.page.evaluate(() => window.packs.asked), ["en", "es"]);

    await tab.reload();
    await tab.sees(".article .hint[lang=es]");
    assert.deepEqual(await tab.texts(".language-offer"), []);
    for (const name of ["Settings", "Easy English", "Close settings"]) await tab.press(name);
    await tab.sees(".article [data-hint=attraction]");
  });

  test("are not offered again after a no", async (t) => {
    const tab = await site.visit(t, { prepare: speaking("ja") });
    await tab.press("No, thanks");
    await tab.reload();
    assert.deepEqual(await tab.texts(".language-offer"), []);
  });

  test("in Arabic run from right to left", async (t) => {
    const tab = await site.visit(t, { text: DRAW });
    await tab.translateInto("ar");
    await tab.sees(".article .hint[lang=ar]");
    await tab.chooseWord("draw");
    await tab.sees(".word-help-translation", /\p{Script=Arabic}/u);
    const fromRightEdge = await tab.page.$eval(".word-help-translation span", (line) => {
      const firstLetter = new Range();
      firstLetter.setStart(line.firstChild, 0);
      firstLetter.setEnd(line.firstChild, 1);
      return line.getBoundingClientRect().right - firstLetter.getBoundingClientRect().right;
    });
    assert.ok(fromRightEdge < 2);
  });
});

describe("the dictionary", () => {
  test("is not waited for, and its arrival moves no word", async (t) => {
    const tab = await site.visit(t, { prepare: watchPacks });
    await tab.page.evaluate(() => {
      const { answer } = window.packs;
      window.packs.answer = (address) => new Promise((go) => (window.letGo = go)).then(() => answer(address));
    });
    await tab.paste(BEES);
    await tab.ready();
    await tab.page.click(".article .hard-word");
    await tab.sees(".word-help", /Loading the dictionary/);
    const height = () => tab.page.$eval(".article", (article) => document.fonts.ready.then(() => article.offsetHeight));
    const before = await height();
    await tab.page.evaluate(() => window.letGo());
    await tab.sees(".word-help .word-head");
    await tab.hinted();
    assert.equal(await height(), before);
  });

  test("says when it could not be fetched, and can be tried again", async (t) => {
    const tab = await site.visit(t, { prepare: watchPacks });
    await tab.page.evaluate(() => void (window.packs.answer = () => Promise.reject(new TypeError("offline"))));
    await tab.paste(BEES);
    await tab.sees(".notice", /The dictionary did not load/);
    await tab.page.evaluate(() => void window.packs.restore());
    await tab.press("Try again");
    await tab.hinted();
    await tab.counts(".notice", 0);
  });

  test("explains only the part of a long text that is near the screen", async (t) => {
    const tab = await site.visit(t, { text: book(30_000), prepare: watchEngine });
    await tab.hinted();
    await tab.page.$eval(".sheet:last-child", (sheet) => sheet.scrollIntoView());
    await tab.sees(".sheet:last-child .hint");
    const asked = await tab.page.evaluate(() =>
      window.engine.calls.filter(({ method }) => method === "explain").flatMap(({ options }) => options.sentences),
    );
    assert.ok(asked.length > 20 && asked.length < 400, String(asked.length));
  });
});
