import assert from "node:assert/strict";
import { execFile } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { after, before, test } from "node:test";
import { promisify } from "node:util";
import { unzipSync } from "fflate";
import { serve } from "../../scripts/serve.js";
import { launchFirefox } from "../support/browsers.js";
import { built, marked, untilClear, untilMarked, untilSummaryPainted } from "./driver.js";
import { IN_SHADOW } from "./pages.js";

let browser, server, id;
before(async () => {
  const headers = { "Content-Security-Policy": "default-src 'none'" };
  server = await serve(built("firefox"), { headers, files: { "/ferry.html": IN_SHADOW } });
  // The flag lets the test press the browser's own buttons.
  browser = await launchFirefox({ args: ["--remote-allow-system-access"], defaultViewport: null });
  id = await browser.installExtension(built("firefox"));
});
after(() => Promise.all([browser.close(), server.close()]));

async function inBrowserWindow(expression) {
  const { result: tree } = await browser.connection.send("browsingContext.getTree", { "moz:scope": "chrome" });
  const target = { context: tree.contexts[0].context };
  const { result } = await browser.connection.send("script.evaluate", { expression, target, awaitPromise: true });
  assert.equal(result.type, "success", result.exceptionDetails?.text);
  return result.result.value;
}

const clickIcon = () => inBrowserWindow(`document.querySelector('toolbarbutton[data-extensionid="${id}"]').click()`);

test("in Firefox, the icon opens the sidebar and marks a shadow root under a strict policy, and closing it clears the marks", async () => {
  const page = await browser.newPage();
  await page.goto(`${server.url}ferry.html`);
  await clickIcon();
  await untilMarked(page);
  for (const sentence of await marked(page))
    assert.ok(IN_SHADOW.includes(sentence) && sentence.endsWith("."), sentence);
  await untilSummaryPainted(page);
  await inBrowserWindow("SidebarController.hide()");
  await untilClear(page);
});

test("web-ext lint finds no errors", async () => {
  const program = fileURLToPath(new URL("../../node_modules/web-ext/bin/web-ext.js", import.meta.url));
  const options = ["lint", "--source-dir", built("firefox"), "--output", "json", "--no-config-discovery"];
  const env = { ...process.env, NO_UPDATE_NOTIFIER: "1" };
  const { stdout } = await promisify(execFile)(process.execPath, [program, ...options], { env });
  assert.deepEqual(JSON.parse(stdout).errors, []);
});

test("each zip holds its folder", () => {
  for (const name of ["chromium", "firefox"]) {
    const zipped = Object.keys(unzipSync(readFileSync(built(`${name}.zip`))));
    assert.deepEqual(zipped.sort(), readdirSync(built(name)).sort());
  }
});
