// Takes pictures of the built page (dist/page).
//   node tests/page/pictures.js           docs/screenshot.png, the guide's pictures, and the app's icons from www/public/icon.svg
//   node tests/page/pictures.js FOLDER    every screen, in both themes, at phone and desktop width
import { mkdir, readFile } from "node:fs/promises";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { DIST, PHONE, Tab } from "./support.js";
import { guidePictures } from "./guidePictures.js";
import { tour } from "./tour.js";
import { launchChromium } from "../support/browsers.js";
import { serve } from "../../scripts/serve.js";

const WIDE = { width: 1360, height: 850 };
const inProject = (path) => fileURLToPath(new URL(`../../${path}`, import.meta.url));

const [folder] = process.argv.slice(2);
const [browser, server] = await Promise.all([launchChromium(), serve(DIST)]);

async function firstVisit(viewport, theme) {
  const page = await (await browser.createBrowserContext()).newPage();
  await page.setViewport(viewport);
  await page.emulateMediaFeatures([
    { name: "prefers-color-scheme", value: theme },
    { name: "prefers-reduced-motion", value: "reduce" },
  ]);
  await page.goto(`${server.url}page/`);
  await page.waitForSelector("main");
  return new Tab(page);
}

async function photograph({ page }, path, options) {
  await page.mouse.move(0, 0);
  await page.evaluate(() => document.fonts.ready);
  await page.screenshot({ path, ...options });
}

async function everyScreen() {
  await mkdir(folder, { recursive: true });
  for (const viewport of [WIDE, PHONE]) {
    for (const theme of ["light", "dark"]) {
      const tab = await firstVisit(viewport, theme);
      for await (const screen of tour(tab))
        await photograph(tab, join(folder, `${viewport.width}-${theme}-${screen}.png`));
    }
  }
}

async function forTheProject() {
  const tab = await firstVisit(WIDE, "light");
  await tab.press("Hard");
  await tab.hinted();
  await photograph(tab, inProject("docs/screenshot.png"));

  const phone = await firstVisit({ width: 400, height: 1400, deviceScaleFactor: 1.5 }, "light");
  for await (const [name, clip] of guidePictures(phone)) {
    await photograph(phone, inProject(`docs/pictures/${name}.webp`), {
      clip,
      quality: 55,
      captureBeyondViewport: false,
    });
  }

  // Devices round an icon's corners themselves.
  const square = (await readFile(inProject("www/public/icon.svg"), "utf8")).replace(/ rx="\d+"/, "");
  const page = await browser.newPage();
  await page.setContent(`<body style="margin: 0; display: grid">${square}`);
  for (const size of [192, 512]) {
    await page.setViewport({ width: size, height: size });
    await page.screenshot({ path: inProject(`www/public/icon-${size}.png`) });
  }
}

try {
  await (folder ? everyScreen() : forTheProject());
} finally {
  await Promise.all([browser.close(), server.close()]);
}
