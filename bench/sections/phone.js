import { PHONE } from "../../tests/page/support.js";
import { SITE, withChromium } from "../browser.js";
import { paste, scroll } from "../inPage.js";
import { spread, table } from "../report.js";
import { slowLine } from "../slowLine.js";

const SLOWDOWN = 4;
const CAP_KILOBYTES = 1500;

/** @param {import("puppeteer-core").Page} page */
async function makeCheap(page) {
  await page.setViewport({ ...PHONE, isMobile: true, hasTouch: true });
  await page.emulateCPUThrottling(SLOWDOWN);
}

/** The text is pasted as soon as there is a place for it. */
async function firstVisit(page, url, text) {
  const line = await slowLine(url);
  try {
    await makeCheap(page);
    const start = performance.now();
    const seconds = () => (performance.now() - start) / 1000;
    await page.goto(line.url, { waitUntil: "domcontentloaded" });
    await page.waitForSelector("#paste");
    const firstScreen = seconds();
    await page.evaluate(paste, text, [".summary li"]);
    return [firstScreen, seconds(), line.bytesSent() / 1000];
  } finally {
    line.close();
  }
}

async function scrolling(page, url, text, hints) {
  await page.evaluateOnNewDocument((hints) => {
    delete Navigator.prototype.serviceWorker;
    localStorage.setItem("easygist:settings", JSON.stringify({ version: 1, data: { hints } }));
  }, hints);
  await makeCheap(page);
  await page.goto(url, { waitUntil: "networkidle0" });
  await page.waitForSelector("#paste");
  await page.evaluate(paste, text, [".article .sentence"]);
  await page.waitForNetworkIdle();
  if (hints !== "none") await page.waitForSelector(".hint");
  const frames = await page.evaluate(scroll);
  return [spread(frames), Math.max(...frames), `${frames.filter((time) => time > 51).length} of ${frames.length}`];
}

/**
 * Fails if too much is sent before the first summary.
 * @param {import("../inputs.js").Inputs} inputs
 */
export async function phone({ short, article }) {
  const headings = ["Server", "Seconds to the first screen", "To the first summary", "kB sent by then"];
  const print = table("A first visit from a cheap phone on a slow line", headings);
  for (const [server, encoding] of Object.entries({ "Brotli, as `npm start` serves": "br", gzip: "gzip" })) {
    await withChromium(SITE, { encodings: [encoding] }, async (visit, url) => {
      const figures = await visit((page) => firstVisit(page, url, short.input));
      if (figures[2] > CAP_KILOBYTES) process.exitCode = 1;
      print(server, figures);
    });
  }

  await withChromium(SITE, {}, async (visit, url) => {
    const print = table(`Scrolling ${article.name}, on that phone`, ["", "A frame, ms", "The longest", "Over 50 ms"]);
    for (const [row, hints] of Object.entries({ "With hints": "english", Without: "none" })) {
      print(row, await visit((page) => scrolling(page, url, article.input, hints)));
    }
  });
}
