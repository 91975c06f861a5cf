// Uses the built extension in Chromium as a reader would.
import assert from "node:assert/strict";
import { cp, mkdtemp, readFile, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as delay } from "node:timers/promises";
import { fileURLToPath } from "node:url";
import { serve } from "../../scripts/serve.js";
import { launchChromium } from "../support/browsers.js";
import { commonestColour, hasRedLine, pixelsIn } from "../support/pixels.js";

const PATIENCE_MS = Number(process.env.PAGE_TIMEOUT ?? 60_000);

export const built = (browser) => fileURLToPath(new URL(`../../dist/extension/${browser}`, import.meta.url));

export const asPage = (body, title = "A page") => `<!doctype html><html lang="en"><title>${title}</title><body>${body}`;
export const asParagraphs = (texts) => texts.map((text) => `<p>${text}</p>`).join("");

/** A copy of the extension in `folder`, as it is once the reader has allowed all sites: a test cannot answer the prompt. */
export async function copyWithAllSites(browser, folder) {
  await cp(built(browser), folder, { recursive: true });
  const path = join(folder, "manifest.json");
  const { optional_host_permissions: host_permissions, ...manifest } = JSON.parse(await readFile(path, "utf8"));
  await writeFile(path, JSON.stringify({ ...manifest, host_permissions }));
  return folder;
}

/** Asks until the answer is truthy. Pages in the background have no animation frames to poll on. */
export function until(page, condition, ...args) {
  return page.waitForFunction(condition, { polling: 25, timeout: PATIENCE_MS }, ...args);
}

/** Repeats a check that spans two pages until it passes, or throws its last failure. */
export async function eventually(check) {
  for (const deadline = Date.now() + PATIENCE_MS; ; await delay(25)) {
    try {
      return await check();
    } catch (error) {
      if (Date.now() > deadline) throw error;
    }
  }
}

/** The text of each range of one of the extension's highlights. */
export function marked(page, layer = "sentence") {
  return page.evaluate((name) => [...(CSS.highlights.get(name) ?? [])].map(String), `easygist-${layer}`);
}

/** The pixels of a highlight's first range, with room below it for an underline. */
async function pixelsOf(page, layer) {
  await untilMarked(page, layer);
  const boxes = await page.evaluate((name) => {
    const [range] = CSS.highlights.get(name);
    range.startContainer.parentElement.scrollIntoView({ block: "nearest" });
    return [...range.getClientRects()].map(({ x, y, width, height }) => ({ x, y, width, height: height + 3 }));
  }, `easygist-${layer}`);
  return pixelsIn(page, boxes);
}

export function untilPainted(page, layer, colour) {
  return eventually(async () => assert.equal(commonestColour(await pixelsOf(page, layer)), colour));
}

/** Waits until the screen shows yellow behind the summary, and a red line under a hard word. */
export async function untilSummaryPainted(page) {
  await untilPainted(page, "sentence", "#ffeb99");
  await eventually(async () => assert.ok(hasRedLine(await pixelsOf(page, "hard-word")), "no underline"));
}

export function untilMarked(page, layer = "sentence") {
  return until(page, (name) => CSS.highlights.has(name), `easygist-${layer}`);
}

export function untilClear(page) {
  return until(page, () => CSS.highlights.size === 0);
}

export class Driver {
  files = {};
  /** The open panel's page. */
  panel;

  static async start({ allSites = false, ...options } = {}) {
    const driver = new Driver();
    driver.folder = await mkdtemp(join(tmpdir(), "easygist-extension-"));
    driver.server = await serve(driver.folder, { files: driver.files });
    driver.browser = await launchChromium({ defaultViewport: null, args: ["--window-size=1280,900"], ...options });
    const id = await driver.browser.installExtension(
      allSites ? await copyWithAllSites("chromium", driver.folder) : built("chromium"),
    );
    driver.extension = (await driver.browser.extensions()).get(id);
    const background = await driver.browser.waitForTarget((target) => target.url().endsWith(`${id}/background.js`));
    driver.background = await background.worker();
    // Most tests compare the summary with the page's own sentences.
    const page = await driver.browser.newPage();
    await page.goto(`chrome-extension://${id}/manifest.json`);
    await page.evaluate(() =>
      localStorage.setItem("easygist:settings", JSON.stringify({ version: 1, data: { easierSummary: false } })),
    );
    await page.close();
    return driver;
  }

  async stop() {
    await Promise.all([this.browser.close(), this.server.close()]);
    await rm(this.folder, { recursive: true });
  }

  /** Serves `contents` at an address of its own. */
  publish(contents, ending = "html") {
    const name = `${Object.keys(this.files).length}.${ending}`;
    this.files[`/${name}`] = contents;
    return this.server.url + name;
  }

  async open(contents, ending) {
    const page = await this.browser.newPage();
    await page.goto(this.publish(contents, ending));
    return page;
  }

  async clickIcon(page) {
    await page.bringToFront();
    await page.triggerExtensionAction(this.extension);
    if (!this.panel) await this.findPanel();
  }

  async findPanel() {
    this.panel = await (await this.browser.waitForTarget((target) => target.url().endsWith("/panel.html"))).asPage();
    await until(this.panel, () => document.querySelector("main"));
  }

  /** Headless browsers show no context menu, so this sends its event. The panel must be open. */
  async chooseMenuEntry(selectionText) {
    await this.background.evaluate(async (selectionText) => {
      const [tab] = await chrome.tabs.query({ active: true });
      chrome.contextMenus.onClicked.dispatch({ menuItemId: "selection", frameId: 0, selectionText }, tab);
    }, selectionText);
  }

  async closePanel() {
    const { panel } = this;
    this.panel = undefined;
    await Promise.all([
      new Promise((resolve) => panel.once("close", resolve)),
      panel.evaluate(() => void setTimeout(close)),
    ]);
  }

  /** Leaves the browser with only its first, blank tab. */
  async closeTabs() {
    const tabs = (await this.browser.pages()).filter((page) => !/^(about:blank|chrome-extension:)/.test(page.url()));
    await Promise.all(tabs.map((page) => page.close()));
  }

  untilPanelShows(text, selector = "main") {
    const shows = (text, selector) => document.querySelector(selector)?.innerText.includes(text);
    return until(this.panel, shows, text, selector);
  }

  async summary() {
    await until(this.panel, () => document.querySelector(".sentence-text"));
    return this.texts(".sentence-text");
  }

  /** The summary, once the page's highlights are its sentences and nothing else. */
  summaryMarkedIn(page) {
    const letters = (texts) => texts.join("").replace(/\s/g, "");
    return eventually(async () => {
      const summary = await this.summary();
      assert.equal(letters(await marked(page)), letters(summary));
      return summary;
    });
  }

  texts(selector) {
    return this.panel.$$eval(selector, (elements) => elements.map((element) => element.textContent));
  }

  /** Presses a control by its text or label. */
  press(name) {
    return this.panel.locator(`::-p-aria(${name})`).click();
  }

  async slide(name, step) {
    await until(this.panel, (name) => document.querySelector(`input[name=${name}]`), name);
    const move = (input, step) => {
      input.value = step;
      input.dispatchEvent(new Event("input"));
    };
    await this.panel.$eval(`input[name=${name}]`, move, step);
  }

  /** Up to ten sentences. */
  async setLength(sentences) {
    await this.slide("length", sentences - 1);
    await until(this.panel, (count) => document.querySelectorAll(".sentence-text").length === count, sentences);
  }

  /** The whole text that the active tab reports. Hanging up clears the tab's highlights. */
  extractedText() {
    return this.panel.evaluate(async () => {
      const [tab] = await chrome.tabs.query({ active: true });
      const port = chrome.tabs.connect(tab.id);
      port.postMessage({ type: "read", selection: false });
      const report = await new Promise((resolve) => port.onMessage.addListener(resolve));
      port.disconnect();
      return report.document?.text ?? "";
    });
  }
}
