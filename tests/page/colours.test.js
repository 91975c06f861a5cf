// The marks in the article, judged by the pixels on the screen.
import assert from "node:assert/strict";
import { test } from "node:test";
import { launchChromium, launchFirefox } from "../support/browsers.js";
import { commonestColour, hasRedLine } from "../support/pixels.js";
import { RIVERS, useBrowser } from "./support.js";

for (const [browser, launch] of Object.entries({ Chromium: launchChromium, Firefox: launchFirefox })) {
  const site = useBrowser(launch);

  test(`${browser} paints chosen sentences, hard words, the word asked about and levels`, async (t) => {
    const tab = await site.visit(t, { text: RIVERS });
    await tab.hinted();
    const behind = async (selector) => commonestColour(await tab.pixels(selector));
    const paper = await behind(".article .sentence:not(:has(mark)) .sentence-text");
    assert.notEqual(await behind("[data-wash=chosen] .sentence-text"), paper);

    const hardWord = ".article .sentence:not(:has(mark)) .hard-word";
    assert.ok(hasRedLine(await tab.pixels(hardWord)));
    await tab.press("Settings");
    await tab.press("Underline hard words");
    await tab.press("Close settings");
    assert.ok(!hasRedLine(await tab.pixels(hardWord)));

    assert.equal(await behind(hardWord), paper);
    await tab.page.click(hardWord);
    await tab.sees(".word-help .word-head");
    assert.notEqual(await behind(hardWord), paper);

    await tab.press("Levels");
    await tab.sees("[data-wash=level]");
    const washes = [];
    for (const level of new Set(await tab.texts("[data-wash=level] .tag"))) {
      washes.push(await behind(`.sentence[data-level=${level}] .sentence-text`));
    }
    assert.ok(washes.length > 2);
    assert.equal(new Set([paper, ...washes]).size, washes.length + 1, washes.join());
  });
}
