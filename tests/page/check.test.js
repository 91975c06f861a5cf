// "Check my summary", as a learner sees it.
import assert from "node:assert/strict";
import { test } from "node:test";
import { BEES, PHONE, useBrowser } from "./support.js";

const site = useBrowser();

async function write(tab, draft) {
  await (await tab.page.waitForSelector("#draft")).evaluate((field) => (field.focus(), field.select()));
  await tab.page.keyboard.sendCharacter(draft);
  await tab.until(
    (draft) => [...document.querySelectorAll(".traced .prose")].map((one) => one.textContent).join(" ") === draft,
    draft,
  );
}

async function check(t, draft, options) {
  const tab = await site.visit(t, { text: BEES, ...options });
  await tab.press("Check my summary");
  await write(tab, draft);
  return tab;
}

test("says how each sentence was made, and links its phrases to the text", async (t) => {
  const tab = await check(
    t,
    "The meaning of the dance was explained by an Austrian scientist. " +
      "The direction of the waggle shows the direction of the food, and scouts inspect holes in trees. " +
      "The dance never has the shape of a number eight. I think insects are really clever.",
  );
  const labels = await tab.texts(".operations");
  assert.match(labels[0], /^copied word for wordshortened from one sentence/);
  assert.match(labels[1], /^mostly copied.*joins two sentences/);
  assert.match(labels[2], /^mostly copiedsome words added or changed/);
  assert.equal(labels[3], "we found no copying");

  const [copied, , level] = await tab.texts(".totals dd");
  assert.ok(parseInt(copied) > 50 && parseInt(copied) < 100, copied);
  assert.equal(level, "–");
  const missed = await tab.texts(".points [data-verdict=missed] .sentence-link");
  assert.ok(missed.length > 0);
  assert.deepEqual(await tab.texts("[data-wash=missed] .sentence-text"), missed);

  await tab.press("scouts inspect");
  await tab.inSight("[data-shown] mark.borrowed[data-label='2']");
  assert.deepEqual(await tab.texts("[data-shown] mark.borrowed"), ["Scouts inspect holes in trees"]);
});

test("credits a paraphrase, and lets the learner tick the rest until nothing is left to do", async (t) => {
  const tab = await check(t, "Bees dance to tell the others where they can find something to eat.");
  await tab.sees(
    ".points li",
    /(You said this|Is this the same idea).*Honeybees tell each other.*You wrote: Bees dance to tell/,
  );
  await tab.inSight(".next-step p");
  const steps = new Set();
  for (const box of await tab.page.$$(".points input:not(:checked)")) {
    const [step] = await tab.texts(".next-step p");
    steps.add(step);
    await box.focus();
    await tab.page.keyboard.press("Space");
    await tab.until((box) => box.closest("li").dataset.verdict === "ticked", box);
  }
  assert.ok(steps.size > 0 && [...steps].every((step) => /^Read point \d/.test(step)));
  await tab.sees(".totals dd", /^(\d) of \1$/);
  await tab.sees(".next-step p", /one more time/);
  await tab.counts("[data-wash=missed]", 0);

  await tab.press("Point 1");
  await tab.sees(".next-step p", /^Read point 1 again/);
});

test("asks about a wrong fact beside the text's sentence, until it is put right", async (t) => {
  const tab = await check(t, "Karl von Frisch won a Nobel Prize in 1937 for his experiments.", { viewport: PHONE });
  await tab.sees(".conflicts li", /Is “1937” the right number\?.*a Nobel Prize in 1973/);
  assert.deepEqual(await tab.texts(".conflicts .doubt"), ["1973"]);
  await tab.sees(".next-step p", /Is “1937” right\?/);
  assert.ok(await tab.page.evaluate(() => document.documentElement.scrollWidth <= innerWidth));
  await tab.press("His patient experiments");
  await tab.inSight("[data-shown] .sentence-text");

  await write(tab, "Karl von Frisch won a Nobel Prize in 1973 for his experiments.");
  await tab.counts(".conflicts", 0);
});

test("gives a list of words no point and no level", async (t) => {
  const tab = await check(t, "honeybees food dancing waggle direction distance scouts flowers scientists");
  await tab.counts(".points input:checked", 0);
  assert.equal((await tab.texts(".totals dd"))[2], "–");
  await tab.sees(".operations", /^not a full sentence$/);
  await tab.sees(".next-step p", /^Write full sentences/);
});

test("helps with spelling, and refuses no writing", async (t) => {
  const tab = await check(t, "Beez danse wen thay fynd gud flowerz und zen ze uzzer beez fli thair kwikly tu eet");
  await tab.sees(".spelling li", /^flowerz: did you mean flowers\?$/);
  assert.deepEqual(await tab.texts("[role=alert]"), []);
});
