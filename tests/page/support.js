// Drives the built page as a reader would. Each visit has its own storage, and fails its test if the page throws
// or asks another origin for anything.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { after, before } from "node:test";
import { fileURLToPath, pathToFileURL } from "node:url";
import { serve } from "../../scripts/serve.js";
import { launchChromium } from "../support/browsers.js";
import { pixelsIn } from "../support/pixels.js";

export const DIST = fileURLToPath(new URL("../../dist", import.meta.url));
export const SINGLE_FILE = pathToFileURL(`${DIST}/easygist.html`).href;
export const DESKTOP = { width: 1280, height: 800 };
export const PHONE = { width: 360, height: 740 };

const sample = (name) => readFileSync(new URL(`../../www/samples/${name}.md`, import.meta.url), "utf8");
export const [LIBRARY, BEES, RIVERS] = ["library", "bees", "rivers"].map(sample);

/** A text of at least `words` words in which no sentence is repeated. */
export function book(words) {
  const paragraphs = [LIBRARY, BEES, RIVERS].flatMap((text) =>
    text
      .trim()
      .split("\n\n")
      .filter((block) => block[0] !== "#"),
  );
  const nouns = [...new Set(paragraphs.join(" ").match(/(?<=\bthe )[a-z]{4,}/g))];
  let seed = 1;
  const noun = () => nouns[(seed = (seed * 48271) % 2147483647) % nouns.length];
  const blocks = [];
  for (let count = 0; count < words; count += blocks.at(-1).split(" ").length) {
    const paragraph = paragraphs[blocks.length % paragraphs.length];
    blocks.push(paragraph.replace(/\.(?= |$)/g, () => ` near the ${noun()} of ${noun()} and ${noun()}.`));
  }
  return blocks.join("\n\n");
}

function turnOffEasierWords() {
  // Only on the tab's first load, and not in a blank page or a frame.
  if (window.name || window !== top || location.protocol === "about:") return;
  window.name = "visited";
  localStorage["easygist:settings"] = JSON.stringify({ version: 1, data: { easierSummary: false } });
}

/** Shares one browser and one server among a file's tests. The site is served from the sub-path /page/. */
export function useBrowser(launch = launchChromium) {
  const site = {};
  before(async () => {
    [site.browser, site.server] = await Promise.all([launch(), serve(DIST)]);
    site.url = `${site.server.url}page/`;
  });
  after(() => Promise.all([site.browser.close(), site.server.close()]));

  /**
   * `beside` opens a second tab of an earlier visit. `prepare` runs in the page before its own scripts. Most tests compare
   * the summary with the writer's sentences, so the reader has turned easier words off, unless they are `isNew`.
   */
  site.visit = async (test, { text, url = site.url, viewport = DESKTOP, offlineCopy, prepare, beside, isNew } = {}) => {
    const context = beside?.page.browserContext() ?? (await site.browser.createBrowserContext());
    const page = await context.newPage();
    const faults = [];
    test.after(async () => {
      if (!beside) await context.close();
      assert.deepEqual(faults, []);
    });
    page.on("pageerror", (error) => faults.push(error.message));
    page.on("request", (request) => {
      const address = request.url();
      if (/^https?:/.test(address) && new URL(address).origin !== new URL(url).origin)
        faults.push(`asked for ${address}`);
    });
    page.setDefaultTimeout(Number(process.env.PAGE_TIMEOUT ?? 90_000));
    await page.setViewport(viewport);
    // Copying the whole app for offline use takes longer than most tests.
    if (!offlineCopy) await page.evaluateOnNewDocument(() => delete Navigator.prototype.serviceWorker);
    if (!isNew && !beside) await page.evaluateOnNewDocument(turnOffEasierWords);
    if (prepare) await page.evaluateOnNewDocument(prepare);
    await page.goto(url);
    await page.waitForSelector("main");
    const tab = new Tab(page, faults);
    if (text) {
      await tab.paste(text);
      await tab.ready();
    }
    return tab;
  };
  return site;
}

export class Tab {
  constructor(page, faults = []) {
    this.page = page;
    this.faults = faults;
  }

  until(condition, ...values) {
    return this.page.waitForFunction(condition, { polling: 30 }, ...values);
  }

  /** Waits for a visible element of `selector` whose text matches. */
  sees(selector, pattern = /^/) {
    return this.until(
      (selector, source, flags) =>
        [...document.querySelectorAll(selector)].some(
          (element) =>
            element.checkVisibility({ visibilityProperty: true }) &&
            new RegExp(source, flags).test(element.textContent),
        ),
      selector,
      pattern.source,
      pattern.flags,
    );
  }

  counts(selector, count) {
    return this.until((selector, count) => document.querySelectorAll(selector).length === count, selector, count);
  }

  texts(selector) {
    return this.page.$$eval(selector, (elements) => elements.map((element) => element.textContent.trim()));
  }

  summary() {
    return this.texts(".summary .sentence-text");
  }

  async ready() {
    await this.sees(".summary li");
    await this.sees(".article .sentence");
  }

  /** Waits until the dictionary has loaded, and hints are on the screen. */
  async hinted() {
    await this.sees(".hint");
    await this.counts(".sentence-text[data-pending], .hint:not([data-boxed])", 0);
  }

  async translateInto(language) {
    await this.press("Settings");
    await this.page.select("select[name=language]", language);
    await this.press("Close settings");
  }

  /** Waits until the page has stored all its work. With `cannotSave`, the browser's question is answered with "Leave". */
  async reload({ cannotSave = false } = {}) {
    if (cannotSave) this.page.once("dialog", (dialog) => void dialog.accept());
    else await this.until(() => dispatchEvent(new Event("beforeunload", { cancelable: true })));
    await this.page.reload();
    await this.page.waitForSelector("main");
  }

  /** The visible control whose name starts with `name`, scrolled into sight. */
  async control(name) {
    const control = await this.until(
      (name) =>
        [...document.querySelectorAll("button, a, summary, label")].find(
          (element) => (element.ariaLabel ?? element.textContent).trim().startsWith(name) && element.checkVisibility(),
        ),
      name,
    );
    await control.evaluate((element) => element.scrollIntoView({ block: "nearest" }));
    return control;
  }

  async press(name) {
    await (await this.control(name)).click();
  }

  /** Presses a button that copies, and gives what is on the clipboard. */
  async copiedBy(name) {
    await this.page
      .browserContext()
      .overridePermissions(this.page.url(), ["clipboard-read", "clipboard-sanitized-write"]);
    const control = await this.control(name);
    await control.click();
    await this.until((control) => control.innerText.includes("Copied"), control);
    return this.page.evaluate(() => navigator.clipboard.readText());
  }

  /** Two presses of a "mouse" or a "finger" on one spot, `across` the control's width from 0 to 1. */
  async pressTwice(name, pointer, across = 0.5) {
    const box = await (await this.control(name)).boundingBox();
    const point = { x: box.x + across * box.width, y: box.y + box.height / 2 };
    if (pointer === "mouse") return this.page.mouse.click(point.x, point.y, { count: 2 });
    const session = await this.page.createCDPSession();
    // The events carry their own times, which a busy machine cannot stretch. Chromium counts taps this far apart as
    // two single ones.
    const start = Date.now() / 1000;
    for (const timestamp of [start, start + 0.45]) {
      await session.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: [point], timestamp });
      await session.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [], timestamp });
      await this.page.evaluate(() => new Promise((drawn) => requestAnimationFrame(() => setTimeout(drawn))));
    }
  }

  /** The pixels of the first element of `selector`, with room below it for an underline. */
  async pixels(selector) {
    const boxes = await this.page.$eval(selector, async (element) => {
      element.scrollIntoView({ block: "center" });
      await Promise.allSettled([document.fonts.ready, ...document.getAnimations().map(({ finished }) => finished)]);
      return [...element.getClientRects()].map(({ x, y, width, height }) => ({ x, y, width, height: height + 3 }));
    });
    return pixelsIn(this.page, boxes);
  }

  /** Pastes where the focus is, without the clipboard, which tests that run side by side would share. */
  paste(text, html = "") {
    return this.page.evaluate(
      (text, html) => {
        const clipboardData = new DataTransfer();
        clipboardData.setData("text/plain", text);
        clipboardData.setData("text/html", html);
        const event = Object.assign(new Event("paste", { bubbles: true, cancelable: true }), { clipboardData });
        document.activeElement.dispatchEvent(event);
      },
      text,
      html,
    );
  }

  /** Each file's content is a string, bytes, or a number of zero bytes. */
  drop(files) {
    const plain = Object.entries(files).map(([name, content]) => [
      name,
      content instanceof Uint8Array ? [...content] : content,
    ]);
    return this.page.evaluate((files) => {
      const dataTransfer = new DataTransfer();
      for (const [name, content] of files) {
        dataTransfer.items.add(new File([typeof content === "string" ? content : new Uint8Array(content)], name));
      }
      document.body.dispatchEvent(new DragEvent("drop", { bubbles: true, cancelable: true, dataTransfer }));
    }, plain);
  }

  slide(name, step) {
    return this.page.$eval(
      `input[name=${name}]`,
      (slider, step) => {
        slider.value = step;
        slider.dispatchEvent(new Event("input", { bubbles: true }));
      },
      step,
    );
  }

  /** Clicks the middle of `word` where it first stands in `area`, and waits for its help. */
  async chooseWord(word, area = ".article") {
    const { x, y } = await this.page.$eval(
      area,
      async (area, word) => {
        await document.fonts.ready;
        const walker = document.createTreeWalker(area, NodeFilter.SHOW_TEXT);
        const find = () => walker.currentNode.data.search(new RegExp(`\\b${word}\\b`));
        while (walker.nextNode() && find() < 0);
        walker.currentNode.parentElement.scrollIntoView({ block: "center" });
        const range = new Range();
        range.setStart(walker.currentNode, find());
        range.setEnd(walker.currentNode, find() + word.length);
        const box = range.getClientRects()[0];
        return { x: box.x + box.width / 2, y: box.y + box.height / 2 };
      },
      word,
    );
    await this.page.mouse.click(x, y);
    await this.sees(".word-help .word-head");
  }

  async saveWord(word) {
    await this.chooseWord(word);
    await this.press("Save word");
    await this.press("Close word help");
  }

  /** Waits until a line of an element of `selector` is on the screen, with nothing lying over it. */
  inSight(selector) {
    return this.until(
      (selector) =>
        [...document.querySelectorAll(selector)].some((element) =>
          [...element.getClientRects()].some(({ x, y, width, height }) =>
            element.contains(document.elementFromPoint(x + width / 2, y + height / 2)),
          ),
        ),
      selector,
    );
  }
}

/** A `prepare` script: `engine.calls` lists what workers were asked, and `engine.hold()` delays their replies. */
export function watchEngine() {
  const engine = (window.engine = {
    calls: [],
    workers: [],
    hold: () => (engine.held = []),
    release() {
      const replies = engine.held;
      engine.held = undefined;
      for (const deliver of replies) deliver();
    },
  });
  window.Worker = class extends Worker {
    postMessage(request) {
      if (!engine.workers.includes(this)) engine.workers.push(this);
      engine.calls.push({ ...request.call, sentText: request.load !== undefined });
      super.postMessage(request);
    }

    addEventListener(type, listener) {
      super.addEventListener(type, (event) => {
        const wanted = type === "message" && engine.held && (engine.holdsOnly?.(event.data) ?? true);
        if (wanted) engine.held.push(() => listener(event));
        else listener(event);
      });
    }
  };
}

/** The walk that every edition must pass in every browser: a text, all four views, a word, and a reload. */
export async function walkThrough(tab) {
  await tab.press("Medium");
  await tab.ready();
  await tab.slide("length", 2);
  await tab.counts(".summary li", 3);
  assert.deepEqual(await tab.texts(".article mark .sentence-text"), await tab.summary());

  await tab.chooseWord("scientist");
  await tab.sees(".word-help-meaning", /study the natural world/);
  await tab.press("Save word");
  await tab.press("Close word help");

  await tab.press("Levels");
  await tab.sees(".level-chart-bars span");
  await tab.press("Topics");
  await (await tab.page.waitForSelector(".topic-name")).click();
  await tab.sees("[data-wash=topic]");
  await tab.press("Check my summary");
  await (await tab.page.waitForSelector("#draft")).type("Honeybees tell each other where to find food.");
  await tab.sees(".operations", /shortened from one sentence/);

  await tab.reload();
  await tab.sees(".operations", /shortened from one sentence/);
  await tab.sees(".count", /^1$/);
}
