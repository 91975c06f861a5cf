// The reported cases about pages, and other pages with the same kinds of trouble.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { after, afterEach, before, test } from "node:test";
import { drawPdf, PARAGRAPHS, wrap } from "../readers/samples.js";
import { asPage, asParagraphs, Driver, untilMarked } from "./driver.js";

const reported = readFileSync(new URL("../cases/reported.jsonl", import.meta.url), "utf8")
  .trim()
  .split("\n")
  .map((line) => JSON.parse(line))
  .filter(({ kind }) => kind.startsWith("page/"));
assert.ok(reported.length > 0);

const story = asParagraphs(PARAGRAPHS);
const notice = "We and our partners use cookies to measure visits, and you can change your choice at any time.";
const whole = (id, text, ...extracted_excludes) => ({
  id,
  text,
  expect: { extracted_includes: PARAGRAPHS, extracted_excludes },
});
const section = (text, index) =>
  `<section class="part-${index}"><div><div><p>${text}</p>${index ? "" : story}</div></div></section><div class="ad-slot">Advertisement</div>`;

const similar = [
  whole(
    "teasers and a writer's profile beside the story",
    `<main><div class="story">${story}</div><div><div class="author-box"><p>Ann Lee writes about boats.</p></div>
     ${'<div><h3><a href="/a">A bridge for Sula</a></h3><p>It will open in May.</p></div>'.repeat(3)}</div></main>`,
    "Ann Lee",
    "in May",
  ),
  whole(
    "a long notice with no name or button",
    `<div>${asParagraphs(Array(30).fill(notice))}</div><main>${story}</main>`,
    "cookies",
  ),
  whole(
    "sections wrapped to different depths",
    `<main><div class="lead"><div>${asParagraphs(Array(9).fill(PARAGRAPHS[0]))}</div></div>
     <div class="rest"><div><div><div>${story}</div></div></div></div></main>`,
  ),
  whole("an unnamed cookie banner", `<div><p>${notice}</p><button>OK</button></div>${story}`, "cookies"),
  whole(
    "a consent wall that hides the page from screen readers",
    `<div id="cookieConsent">${asParagraphs(Array(30).fill(notice))}</div><div aria-hidden="true" inert>${story}</div>`,
    "cookies",
  ),
  whole(
    "a story in a dialog",
    `<a href="/">Front page</a><div role="dialog"><article>${story}</article></div>`,
    "Front",
  ),
  whole(
    "one long section and several short ones",
    `<article>${PARAGRAPHS.map(section)
      .join("")
      .replace(story, asParagraphs(Array(9).fill(PARAGRAPHS[0])))}</article>`,
    "Advertisement",
  ),
  whole(
    "comments longer than the story",
    `<article>${story}</article><section class="comments">${asParagraphs(Array(40).fill("I liked the old boat, and so did my dog."))}</section>`,
    "my dog",
  ),
  whole(
    "nested shadow roots with slots",
    `<x-story><template shadowrootmode="open"><slot name="lead"></slot><x-body><template shadowrootmode="open">
     ${asParagraphs(PARAGRAPHS.slice(1, 4))}<slot></slot></template><slot></slot></x-body></template>
     <p>${PARAGRAPHS[4]}</p><p slot="lead">${PARAGRAPHS[0]}</p><p slot="none">This is not shown.</p></x-story>`,
    "not shown",
  ),
  whole(
    "text hidden by a style sheet, and spans shown as blocks",
    `<style>span { display: block } .x { display: none }</style><span>${PARAGRAPHS.join("</span><span>")}</span>
     <p class="x">This is not shown.</p>`,
    "not shown",
    "days.Last",
  ),
  whole(
    "a caption that is not marked as one",
    `<article><div><img alt="" width="9"><p>The electric ferry leaves the island harbour.</p></div>${story}</article>`,
    "leaves the island",
  ),
  whole(
    "a policy that forbids styles and HTML from strings, on a short page",
    `<script>document.head.append(Object.assign(document.createElement("meta"), { httpEquiv: "Content-Security-Policy",
     content: "default-src 'none'; require-trusted-types-for 'script'; trusted-types 'none'" }))</script><p>${PARAGRAPHS[0]}</p>`,
  ),
];
similar.at(-1).expect.extracted_includes = [PARAGRAPHS[0]];

let driver;
before(async () => (driver = await Driver.start()));
afterEach(() => driver.closeTabs());
after(() => driver.stop());

async function checkPdf(text) {
  const lines = wrap(text, 70).map((line, index) => [line, { x: 60, y: 700 - 12 * (index % 4) }]);
  const page = await driver.open(await drawPdf([lines.slice(0, 4), lines.slice(4)]), "pdf");
  await driver.clickIcon(page);
  await driver.untilPanelShows("Full text");
  await driver.setLength(text.match(/\.( |$)/g).length);
  assert.equal((await driver.summary()).join(" "), text);
}

for (const { id, text, steps = ["summarize"], options = {}, expect } of [...reported, ...similar]) {
  test(id, async () => {
    if (expect.whole_text_or_clear_message) return checkPdf(text);
    const page = await driver.open(asPage(text, id));
    for (const step of steps) {
      if (step === "summarize") {
        await driver.clickIcon(page);
        await untilMarked(page);
      } else await page.click(step.replace("click ", ""));
    }
    await driver.untilPanelShows("Full text");
    if (options.sentences) await driver.setLength(options.sentences);
    const summary = await driver.summaryMarkedIn(page);

    const extracted = await driver.extractedText();
    for (const part of expect.extracted_includes ?? []) assert.ok(extracted.includes(part), `lacks: ${part}`);
    for (const part of expect.extracted_excludes ?? []) assert.ok(!extracted.includes(part), `has: ${part}`);
    for (const sentence of summary) assert.ok(extracted.includes(sentence), `not from the page: ${sentence}`);
    for (const part of expect.summary_excludes ?? []) assert.ok(!summary.join(" ").includes(part), `chose: ${part}`);
    if (expect.summary_count) assert.equal(summary.length, expect.summary_count);
  });
}
