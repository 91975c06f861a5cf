// Chromium with a server, for as long as a measurement takes.
import { join } from "node:path";
import { serve } from "../scripts/serve.js";
import { ROOT } from "../scripts/shell.js";
import { launchChromium } from "../tests/support/browsers.js";

export const SITE = join(ROOT, "dist", "page");

/**
 * @typedef {<Result>(use: (page: import("puppeteer-core").Page) => Promise<Result>) => Promise<Result>} Visit
 * lends a blank tab with no cache and no storage
 *
 * @param {string} folder
 * @param {import("../scripts/serve.js").ServeOptions} options
 * @param {(visit: Visit, url: string, version: string) => Promise<void>} measure
 */
export async function withChromium(folder, options, measure) {
  const [server, browser] = [await serve(folder, options), await launchChromium()];
  /** @type {Visit} */
  const visit = async (use) => {
    const context = await browser.createBrowserContext();
    const page = await context.newPage();
    page.setDefaultTimeout(120_000);
    return use(page).finally(() => context.close());
  };
  try {
    await measure(visit, server.url, String(/\d+/.exec(await browser.version())));
  } finally {
    await Promise.all([browser.close(), server.close()]);
  }
}
