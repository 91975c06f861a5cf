import assert from "node:assert/strict";
import { test } from "node:test";
import axe from "axe-core";
import { BEES, DESKTOP, PHONE, useBrowser } from "./support.js";
import { tour } from "./tour.js";

const site = useBrowser();

for (const [theme, viewport] of [
  ["light", DESKTOP],
  ["dark", PHONE],
]) {
  test(`every screen passes axe and fits ${viewport.width} pixels, in the ${theme} theme`, async (t) => {
    const tab = await site.visit(t, { viewport });
    await tab.page.emulateMediaFeatures([
      { name: "prefers-color-scheme", value: theme },
      { name: "prefers-reduced-motion", value: "reduce" },
    ]);
    await tab.page.evaluate(axe.source);
    const faults = [];
    for await (const screen of tour(tab)) {
      const found = await tab.page.evaluate(async () => {
        const { violations } = await window.axe.run({ resultTypes: ["violations"], preload: false });
        const tooWide = document.documentElement.scrollWidth > innerWidth ? ["too wide"] : [];
        return [...tooWide, ...violations.flatMap(({ id, nodes }) => nodes.map(({ target }) => `${id} at ${target}`))];
      });
      faults.push(...found.map((fault) => `${screen}: ${fault}`));
    }
    assert.deepEqual(faults, []);
  });
}

test("the keyboard alone opens a text, sets the length, and saves any word", async (t) => {
  const tab = await site.visit(t);
  const { keyboard } = tab.page;
  const focused = () =>
    tab.page.evaluate(
      () =>
        document.activeElement.ariaLabel ?? (document.activeElement.name || document.activeElement.textContent.trim()),
    );
  const tabTo = async (name) => {
    for (let stops = 0; !(await focused()).startsWith(name); stops++) {
      assert.ok(stops < 40, `Tab does not reach ${name}`);
      await keyboard.press("Tab");
    }
  };

  await tabTo("Medium");
  await keyboard.press("Enter");
  await tab.ready();
  await tabTo("length");
  await keyboard.press("Home");
  await tab.counts(".summary li", 1);

  await tabTo("Words of the text");
  for (const key of [...Array(12).fill("ArrowRight"), "ArrowLeft", "ArrowLeft"]) await keyboard.press(key);
  await tab.sees(".text-body [aria-live]", /^dancing$/);
  await keyboard.press("Enter");
  await tab.sees(".word-head", /^danc/);
  await tabTo("Save word");
  await keyboard.press("Enter");
  await tab.sees(".count", /1/);
  await keyboard.press("Escape");
  await tab.counts(".word-help", 0);
  assert.equal(await focused(), "Words of the text");
  await keyboard.press("ArrowRight");
  await tab.sees(".text-body [aria-live]", /^A$/);
});

test("every coloured sentence also has a written or drawn tag", async (t) => {
  const tab = await site.visit(t, { text: BEES });
  const tagged = async (wash) => {
    await tab.sees(`[data-wash=${wash}]`);
    assert.deepEqual(await tab.texts("[data-wash]:not(:has(.tag:not(:empty)))"), []);
  };
  await tagged("chosen");
  await tab.press("Levels");
  await tagged("level");
  await tab.press("Topics");
  await (await tab.page.waitForSelector(".topic-name")).click();
  await tagged("topic");
  await tab.press("Check my summary");
  await (await tab.page.waitForSelector("#draft")).type("Hm.");
  await tagged("missed");
});
