import assert from "node:assert/strict";
import { after, before, test } from "node:test";
import { Driver, eventually, marked, until, untilClear, untilMarked } from "./driver.js";
import { BEES, FERRY, GERMAN, LAW } from "./pages.js";

let driver;
const tabs = {};
before(async () => {
  driver = await Driver.start({ allSites: true });
  for (const [name, html] of Object.entries({ law: LAW, german: GERMAN, bees: BEES, ferry: FERRY })) {
    tabs[name] = await driver.open(html);
  }
  await driver.clickIcon(tabs.ferry);
  await driver.press("Several tabs");
});
after(() => driver.stop());

test("all tabs are listed easiest first, and one in another language says so", async () => {
  const titles = ["Bees", "A new ferry for Varn", "Maritime jurisdiction", "Die neue Fähre"];
  await eventually(async () => assert.deepEqual(await driver.texts(".tab-name span"), titles));
  await driver.untilPanelShows("not in English", ".tab-list li:last-child");
  const levels = await driver.texts(".tab-list .level-badge");
  assert.ok(levels.length === 3 && levels[0] < levels[2], levels.join());
});

test("each sentence names its tab, is marked there, and jumps to it", async () => {
  await driver.setLength(10);
  const [summary, sources] = [await driver.summary(), await driver.texts(".summary .source")];
  const fromBees = summary.filter((_, index) => sources[index] === "Bees");
  assert.ok(fromBees.length > 0 && fromBees.length < summary.length);
  await eventually(async () => assert.deepEqual(await marked(tabs.bees), fromBees));

  await driver.press(`Show sentence ${summary.indexOf(fromBees[0]) + 1} in the text`);
  await until(tabs.bees, () => document.visibilityState === "visible");
  await untilMarked(tabs.bees, "current");
  assert.deepEqual(await marked(tabs.bees, "current"), [fromBees[0]]);
  assert.deepEqual(await driver.summary(), summary);
});

test("a tab that is unticked or closed leaves the summary", async () => {
  await driver.press("Summarize “Bees”");
  await untilClear(tabs.bees);
  await tabs.law.close();
  await eventually(async () => assert.doesNotMatch((await driver.texts("main"))[0], /jurisdiction/));
  await driver.summaryMarkedIn(tabs.ferry);
});
