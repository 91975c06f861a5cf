import { ROOT } from "../../scripts/shell.js";
import { apart } from "../apart.js";
import { withChromium } from "../browser.js";
import { CALLS, FIRST_CALLS, ROWS, timeRow } from "../calls.js";
import { namesOf } from "../inputs.js";
import { table } from "../report.js";
import { bestOfThree, inTurn } from "../timing.js";

/** @typedef {import("../inputs.js").Inputs} Inputs */

const PAGE = {
  // Without these a browser's clock ticks in tenths of a millisecond.
  headers: { "Cross-Origin-Opener-Policy": "same-origin", "Cross-Origin-Embedder-Policy": "require-corp" },
  files: {
    "/index.html": `<script type="module">
      import * as api from "/pkg/index.js";
      import { Client } from "/pkg/client.js";
      import { timeFirstCalls, timeRow } from "/bench/calls.js";
      const client = new Client();
      window.timeRow = (inWorker, ...rest) => api.default().then(() => timeRow(inWorker ? client : api, ...rest));
      window.timeFirstCalls = (inWorker, text) => timeFirstCalls(inWorker ? client : api, text);
    </script>`,
  },
};

/**
 * @param {import("puppeteer-core").Page} page
 * @param {string} name
 * @param {unknown[]} args
 * @returns {Promise<number[]>}
 */
const callIn = (page, name, ...args) => page.evaluate((name, args) => Reflect.get(window, name)(...args), name, args);

/**
 * @param {string} title
 * @param {Inputs} inputs
 * @param {(inWorker: boolean, row: string, inputs: Array<string | string[]>) => Promise<number[]>} time
 */
async function printTimes(title, inputs, time) {
  const [direct, sent] = [Object.values(inputs), [inputs.article, inputs.book]];
  const print = table(title, ["Call", ...namesOf(direct), "Worker: 4,000 words", "Worker: book"]);
  const of = (/** @type {typeof direct} */ columns) => columns.map(({ input }) => input);
  for (const row of ROWS) {
    print(row, [
      ...(await time(false, row, of(direct))),
      ...(row in CALLS ? await time(true, row, of(sent)) : ["", ""]),
    ]);
  }
}

/** @param {Inputs} inputs */
export async function node(inputs) {
  const [api, { Client }] = [await import("easygist"), await import("easygist/client")];
  await api.default();
  const client = new Client();
  await printTimes("Milliseconds in Node", inputs, (inWorker, ...rest) => timeRow(inWorker ? client : api, ...rest));
  client.close();
}

/** @param {Inputs} inputs */
export function chromium(inputs) {
  return withChromium(ROOT, PAGE, (visit, url, version) =>
    visit(async (page) => {
      await page.goto(url);
      await printTimes(`Milliseconds in Chromium ${version}`, inputs, (...args) => callIn(page, "timeRow", ...args));
    }),
  );
}

/** @param {Inputs} inputs */
export function start({ short: { input: text } }) {
  return withChromium(ROOT, PAGE, async (visit, url) => {
    const inNode = (/** @type {boolean} */ inWorker) => apart("firstCalls", inWorker, text);
    const inChromium = (/** @type {boolean} */ inWorker) =>
      visit((page) => page.goto(url).then(() => callIn(page, "timeFirstCalls", inWorker, text)));
    const ways = [inNode, inChromium].flatMap((time) => [() => time(false), () => time(true)]);
    const columns = [...(await inTurn(ways, bestOfThree)), await apart("memoryOfFirstCalls", text)];
    const headings = ["Step", "Node", "Its worker", "Chromium", "Its worker", "MB of wasm memory so far"];
    const print = table("Milliseconds for the first calls, on 1,000 words", headings);
    for (const [place, step] of Object.keys(FIRST_CALLS).entries()) {
      print(
        step,
        columns.map((column) => column[place]),
      );
    }
  });
}
