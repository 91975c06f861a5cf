// Summarizes saved web pages with the built extension, checks each highlight, and times click to highlights.
//
//   node tests/extension/saved-pages.js FOLDER [--show] [--runs 5]
//
// FOLDER holds NAME.html.gz files. They are served from localhost, and the browser can resolve no other host.
// Where NAME.txt holds the article's text, every chosen sentence must be in it.
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { parseArgs } from "node:util";
import { gunzipSync } from "node:zlib";
import { Driver, until, untilClear } from "./driver.js";

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: { show: { type: "boolean" }, runs: { type: "string", default: "5" } },
});
const [folder] = positionals;
const names = folder ? readdirSync(folder).flatMap((file) => /^(.+)\.html\.gz$/.exec(file)?.[1] ?? []) : [];
if (names.length === 0) throw new Error("Give the path of a folder of NAME.html.gz files.");

const FURNITURE = "figcaption, [class*=caption i], nav, aside, footer, button, [role=dialog], [role=navigation]";
const words = (text) =>
  text
    .normalize("NFKC")
    .replace(/\[[^\]]*\]|\(formula\)/g, "")
    .match(/\p{L}+/gu)
    ?.join("") ?? "";
const median = (numbers) => numbers.toSorted((a, b) => a - b)[numbers.length >> 1];

/** From the background script's hearing the click to the page's having highlights, by the browser's own clock. */
async function timeClick(driver, page) {
  await driver.background.evaluate(() => {
    const note = () => (self.clickedAt = Date.now());
    if (!self.clickedAt) chrome.action.onClicked.addListener(note);
  });
  await page.evaluate(() => {
    self.markedAt = undefined;
    const timer = setInterval(() => {
      if (!CSS.highlights.has("easygist-sentence")) return;
      self.markedAt = Date.now();
      clearInterval(timer);
    }, 4);
  });
  await page.triggerExtensionAction(driver.extension);
  await until(page, () => self.markedAt);
  // Attaching to the panel slows it, so that waits until the clock has stopped.
  await driver.findPanel();
  return (await page.evaluate(() => self.markedAt)) - (await driver.background.evaluate(() => self.clickedAt));
}

async function faultsIn(driver, page, summary, article) {
  const places = await page.evaluate(
    (furniture) =>
      [...CSS.highlights.get("easygist-sentence")].map((range) => ({
        // As the reader sees it: a selection leaves out hidden text.
        text: (getSelection().removeAllRanges(), getSelection().addRange(range), String(getSelection())),
        isFurniture: !!range.startContainer.parentElement.closest(furniture),
        isShown: range.getBoundingClientRect().height > 0,
      })),
    FURNITURE,
  );
  if (places.length !== summary.length) return [`${summary.length} sentences but ${places.length} highlights`];
  return summary.flatMap((sentence, index) => {
    const checks = {
      [`highlighted as “${places[index].text}”`]: words(places[index].text) !== words(sentence),
      "in a caption, menu or notice": places[index].isFurniture,
      "not on screen": !places[index].isShown,
      "not in the article": article && !words(article).includes(words(sentence)),
    };
    return Object.keys(checks).flatMap((fault) => (checks[fault] ? `${fault}: ${sentence}` : []));
  });
}

const driver = await Driver.start();
try {
  const rows = {};
  for (const name of names) {
    const page = await driver.open(gunzipSync(readFileSync(join(folder, `${name}.html.gz`))));
    const times = [];
    for (let run = 0; run < Number(values.runs); run++) {
      if (driver.panel) await Promise.all([driver.closePanel(), untilClear(page)]);
      times.push(await timeClick(driver, page));
    }
    const summary = await driver.summary();
    const reference = join(folder, `${name}.txt`);
    const faults = await faultsIn(driver, page, summary, existsSync(reference) && readFileSync(reference, "utf8"));
    for (const line of [...(values.show ? summary : []), ...faults.map((fault) => `FAULT ${fault}`)]) {
      console.log(`${name}: ${line}`);
    }
    if (faults.length > 0) process.exitCode = 1;
    rows[name] = {
      sentences: summary.length,
      faults: faults.length,
      "best ms": Math.min(...times),
      "median ms": median(times),
    };
    await driver.closePanel();
    await page.close();
  }
  console.table(rows);
  console.log(`Median of the pages' medians: ${median(Object.values(rows).map((row) => row["median ms"]))} ms`);
} finally {
  await driver.stop();
}
