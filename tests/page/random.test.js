// A reader acts at random in two tabs. A plain record of what they made says what the page must still have.
import assert from "node:assert/strict";
import { test } from "node:test";
import fc from "fast-check";
import { backupOf, draftOf, fill, libraryOf, openFromLibrary, pickBackup, writeDraft } from "./keeping.js";
import { useBrowser } from "./support.js";

const site = useBrowser();
const WORDS = ["garden", "window", "doctor", "island", "ticket"];
const SENTENCE = "The doctor saw the garden from the window, and bought a ticket to the island.";

async function paste(tab, text, words) {
  await tab.page.evaluate(() => document.activeElement.blur());
  await tab.paste(text);
  await tab.sees(".article", new RegExp(words));
}

/** Each gets the tab, the reader's record, one of their living texts, and a number that no other step has. */
const ACTIONS = {
  async paste(tab, made, _, step) {
    const [name, words] = [`Story ${step}x`, `It rained for ${step} days`];
    await paste(tab, `# ${name}\n\n${SENTENCE} ${words}.`, words);
    made.texts.push({ name, words: [words], draft: "" });
  },
  async write(tab, _, text, step) {
    await openFromLibrary(tab, text.name);
    await writeDraft(tab, ` Note ${step}.`);
    text.draft += ` Note ${step}.`;
  },
  async edit(tab, _, text, step) {
    await libraryOf(tab);
    await tab.press(`Rename or edit ${text.name}`);
    const before = await (await tab.page.waitForSelector(".edit-text textarea")).evaluate(({ value }) => value);
    text.words.push(`Then ${step} birds came`);
    await fill(tab, ".edit-text textarea", `${before} ${text.words.at(-1)}.`);
    await fill(tab, ".edit-text input", (text.name = `Named ${step}x`));
    await tab.press("Save my changes");
    await tab.sees(".article", new RegExp(text.words.at(-1)));
  },
  async saveWord(tab, made, text, step) {
    const word = WORDS[step % WORDS.length];
    if (made.words.has(word)) return;
    await openFromLibrary(tab, text.name);
    await tab.ready();
    await tab.saveWord(word);
    made.words.add(word);
  },
  async deleteWord(tab, made) {
    const [word] = made.words;
    if (!word) return;
    await tab.press("My words");
    await tab.press(`Remove ${word}`);
    made.words.delete(word);
  },
  async deleteText(tab, made, text) {
    await libraryOf(tab);
    await tab.press(`Delete ${text.name}`);
    made.texts = made.texts.filter((other) => other !== text);
  },
  async backUp(tab, made) {
    made.backups.push({ file: await backupOf(tab), texts: [...made.texts], words: [...made.words] });
  },
  async restore(tab, made, _, step) {
    const backup = made.backups[step % made.backups.length];
    if (!backup) return;
    await libraryOf(tab);
    await pickBackup(tab.page, backup.file);
    await tab.sees(".notice", /backup/);
    made.texts = [...new Set([...made.texts, ...backup.texts])];
    made.words = new Set([...made.words, ...backup.words]);
  },
  reload: (tab) => tab.reload(),
  back: (tab) => tab.page.evaluate(() => navigation.canGoBack && navigation.back().finished.then(() => {})),
};

for (const seed of [1, 2]) {
  test(`random actions, reloads and restores lose nothing that was not deleted (seed ${seed})`, async (t) => {
    const first = await site.visit(t);
    const tabs = [first, await site.visit(t, { beside: first })];
    const made = { texts: [], words: new Set(), backups: [] };
    const steps = fc.sample(fc.tuple(fc.constantFrom(...Object.keys(ACTIONS), "paste", "write"), fc.nat(1), fc.nat()), {
      seed,
      numRuns: 50,
      unbiased: true,
    });
    for (const [step, [action, side, pick]] of steps.entries()) {
      const tab = tabs[side];
      await tab.page.bringToFront();
      await tab.page.$$eval(".notice .icon-button", (buttons) => buttons.forEach((button) => button.click()));
      const text = made.texts[pick % made.texts.length];
      await ACTIONS[text ? action : "paste"](tab, made, text, step + 2);
    }

    await first.page.bringToFront();
    await first.reload();
    assert.ok(made.texts.length > 2);
    assert.deepEqual((await libraryOf(first)).sort(), made.texts.map(({ name }) => name).sort());
    for (const { name, words, draft } of made.texts) {
      await openFromLibrary(first, name);
      await first.sees(".article", new RegExp(words.join("[^]*")));
      assert.equal(await draftOf(first), draft);
    }
    await first.press("My words");
    await first.sees(".saved-words");
    assert.deepEqual((await first.texts(".word-cards strong")).sort(), [...made.words].sort());
  });
}
