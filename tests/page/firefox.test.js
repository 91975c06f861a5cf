import { test } from "node:test";
import { launchFirefox } from "../support/browsers.js";
import { RIVERS, SINGLE_FILE, useBrowser, walkThrough } from "./support.js";

const site = useBrowser(launchFirefox);

test("the site works in Firefox", async (t) => {
  const tab = await site.visit(t, { text: RIVERS });
  await tab.press("New text");
  await walkThrough(tab);
});

test("the single file works in Firefox", async (t) => {
  await walkThrough(await site.visit(t, { url: SINGLE_FILE, isNew: true }));
});
