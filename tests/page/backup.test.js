import assert from "node:assert/strict";
import { test } from "node:test";
import { backupOf, draftOf, fill, fillableStorage, libraryOf, openFromLibrary } from "./keeping.js";
import { pickBackup, storage, writeDraft } from "./keeping.js";
import { BEES, RIVERS, SINGLE_FILE, useBrowser } from "./support.js";

const site = useBrowser();

async function withBees(t, options) {
  const tab = await site.visit(t, { text: BEES, ...options });
  await tab.press("A2");
  await tab.saveWord("scientist");
  await writeDraft(tab, "Bees dance. 蜜蜂");
  return tab;
}

test("a backup moves everything to the single file, beside what is there, and a second time adds nothing", async (t) => {
  const backup = await backupOf(await withBees(t));
  const tab = await site.visit(t, { url: SINGLE_FILE, text: RIVERS });
  await libraryOf(tab);
  await pickBackup(tab.page, backup);
  await tab.sees(".notice", /1 new text and 1 new word/);
  await tab.drop({ "renamed.txt": backup });
  await tab.sees(".notice", /already have everything/);
  await tab.reload();
  assert.deepEqual(await libraryOf(tab), ["Rivers Under the Road", "How Bees Give Directions"]);
  await openFromLibrary(tab, "How Bees");
  await tab.sees("input[value=A2]:checked");
  assert.equal(await draftOf(tab), "Bees dance. 蜜蜂");
  await tab.press("My words");
  await tab.sees(".word-cards", /scientist.*Karl von Frisch/);
});

test("where the backup's draft differs, both are kept", async (t) => {
  const tab = await withBees(t);
  const backup = await backupOf(tab);
  await draftOf(tab);
  await fill(tab, "#draft", "Something new.");
  await tab.drop({ "backup.json": backup });
  await tab.sees(".notice", /now part of/);
  assert.equal(await draftOf(tab), "Something new.");
  await tab.press("Use this one");
  assert.equal(await draftOf(tab), "Bees dance. 蜜蜂");
  await tab.sees(".other-drafts", /Something new/);
});

test("a damaged or newer backup, or one that does not fit, is refused with nothing changed", async (t) => {
  const backup = await backupOf(await withBees(t));
  const tab = await site.visit(t, { text: RIVERS, prepare: fillableStorage });
  await libraryOf(tab);
  const before = await storage(tab);
  await tab.page.evaluate(() => (sessionStorage.full = "word:"));
  for (const [name, text, cause] of [
    ["cut", backup.slice(0, -40), "damaged"],
    ["changed", backup.replace("Scouts", "Scoutz"), "damaged"],
    ["newer", backup.replace('"version":2', '"version":3'), "newer version"],
    ["other", '{"name": "a package"}', "not a backup"],
    ["whole", backup, "storage is full"],
  ]) {
    await pickBackup(tab.page, text, `${name}.json`);
    await tab.sees("[role=alert]", new RegExp(`${name}.json.*${cause}.*Nothing was changed`));
  }
  assert.deepEqual(await storage(tab), before);
  assert.deepEqual(await libraryOf(tab), ["Rivers Under the Road"]);
});

test("with full storage the page goes on, a backup has the new work, and it is saved once there is room", async (t) => {
  const tab = await site.visit(t);
  const session = await tab.page.createCDPSession();
  const origin = new URL(site.url).origin;
  await session.send("Storage.overrideQuotaForOrigin", { origin, quotaSize: 1 });
  await tab.paste(BEES);
  await tab.sees("[role=alert]", /storage is full/);
  await tab.press("Close this message");
  await tab.ready();
  await tab.saveWord("scientist");
  await writeDraft(tab, "Bees dance.");
  assert.match(await backupOf(tab), /"Bees dance\."[^]*"scientist"[^]*Scouts inspect/);

  const asked = new Promise((done) => tab.page.once("dialog", (dialog) => done(dialog.dismiss())));
  await Promise.all([asked, tab.page.evaluate(() => void setTimeout(() => location.reload()))]);

  await session.send("Storage.overrideQuotaForOrigin", { origin });
  while (!Object.keys((await storage(tab)).indexedDB).some((name) => name.startsWith("word:"))) {
    await writeDraft(tab, " ");
    await new Promise((later) => setTimeout(later, 500));
    await libraryOf(tab);
    await openFromLibrary(tab, "How Bees");
  }
  await tab.reload();
  await tab.sees(".count", /^1$/);
  assert.match(await draftOf(tab), /^Bees dance\./);
});

test("the browser is asked to keep the storage once the reader has made something", async (t) => {
  const prepare = () => (StorageManager.prototype.persist = async () => (window.asked = true));
  const tab = await site.visit(t, { text: BEES, prepare });
  assert.equal(await tab.page.evaluate(() => window.asked), undefined);
  await tab.saveWord("scientist");
  assert.equal(await tab.page.evaluate(() => window.asked), true);
});
