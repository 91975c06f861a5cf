import { serve } from "../../scripts/serve.js";
import { ROOT } from "../../scripts/shell.js";
import { launchChromium } from "../../tests/support/browsers.js";
import { ROWS, timeRow } from "../calls.js";
import { table } from "../report.js";

/** @typedef {import("../inputs.js").Inputs} Inputs */

/** Without these a browser's clock ticks in tenths of a millisecond. */
const ISOLATION = { "Cross-Origin-Opener-Policy": "same-origin", "Cross-Origin-Embedder-Policy": "require-corp" };

/**
 * @param {string} title
 * @param {Inputs} inputs
 * @param {(row: string, input: string | string[]) => Promise<number>} time
 */
async function printTimes(title, inputs, time) {
  const print = table(title, ["Call", ...Object.keys(inputs)]);
  for (const row of ROWS) {
    const cells = [];
    for (const input of Object.values(inputs)) cells.push(await time(row, input));
    print(row, cells);
  }
}

/** @param {Inputs} inputs */
export async function node(inputs) {
  const [api, { Client }] = [await import("easygist"), await import("easygist/client")];
  await api.default();
  const client = new Client();
  await printTimes("Milliseconds in Node", inputs, (row, input) => timeRow(api, client, row, input));
  client.close();
}

/** @param {Inputs} inputs */
export async function chromium(inputs) {
  const page = `<script type="module">
    import * as api from "/pkg/index.js";
    import { Client } from "/pkg/client.js";
    import { timeRow } from "/bench/calls.js";
    const client = new Client();
    window.time = (row, input) => api.default().then(() => timeRow(api, client, row, input));
  </script>`;
  const server = await serve(ROOT, { headers: ISOLATION, files: { "/index.html": page } });
  const browser = await launchChromium();
  try {
    const tab = await browser.newPage();
    await tab.goto(server.url);
    await printTimes(`Milliseconds in Chromium ${(await browser.version()).match(/\d+/)}`, inputs, (...args) =>
      tab.evaluate((args) => Reflect.get(window, "time")(...args), args),
    );
  } finally {
    await Promise.all([browser.close(), server.close()]);
  }
}
