import { join } from "node:path";
import { serve } from "../../scripts/serve.js";
import { ROOT } from "../../scripts/shell.js";
import { launchChromium } from "../../tests/support/browsers.js";
import { table } from "../report.js";

/**
 * Runs in the page.
 * @param {string} text
 * @returns {Promise<number>} milliseconds from a paste to the end of the first frame that shows a highlight
 */
async function paste(text) {
  const clipboardData = new DataTransfer();
  clipboardData.setData("text/plain", text);
  const start = performance.now();
  document.body.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true }));
  do await new Promise(requestAnimationFrame);
  while (!document.querySelector(".sentence mark"));
  await new Promise((resolve) => setTimeout(resolve));
  return performance.now() - start;
}

/** @param {import("../inputs.js").Inputs} inputs */
export async function page(inputs) {
  const [server, browser] = await Promise.all([serve(join(ROOT, "dist", "page")), launchChromium()]);
  const firstVisit = async (/** @type {string} */ text) => {
    const context = await browser.createBrowserContext();
    const tab = await context.newPage();
    await tab.setViewport({ width: 1280, height: 800 });
    await tab.goto(server.url, { waitUntil: "networkidle0" });
    return tab.evaluate(paste, text).finally(() => context.close());
  };
  try {
    const texts = Object.entries(inputs).filter(([, input]) => typeof input === "string");
    const cells = [];
    for (const [, text] of texts) {
      const times = [];
      for (let visit = 0; visit < 3; visit++) times.push(await firstVisit(String(text)));
      cells.push(Math.min(...times));
    }
    table("Milliseconds in the page", ["", ...texts.map(([name]) => name)])("First paste to painted highlights", cells);
  } finally {
    await Promise.all([browser.close(), server.close()]);
  }
}
