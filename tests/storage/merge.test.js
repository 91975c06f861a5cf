import assert from "node:assert/strict";
import { test } from "node:test";
import fc from "fast-check";
import { modules } from "./modules.js";

const { merge, describe, retire, edited } = await modules("merge", [
  "ui/storage/merge.ts",
  "ui/storage/texts.ts",
  "www/library/edited.ts",
]);
const SEEDED = { seed: 17, numRuns: 500 };
const KINDS = ["text", "content", "work", "draft", "place", "word", "known"];

const device = () => Object.fromEntries(KINDS.map((kind) => [kind, new Map()]));
function apply(rows, changes) {
  for (const { kind, id, row } of changes) rows[kind][row ? "set" : "delete"](id, row);
}

/** Everything that the reader wrote and has not deleted. `withBin` adds what can be brought back. */
function holdings({ text, content, draft, word }, withBin) {
  const counts = ({ deletedAt }) => withBin || deletedAt === undefined;
  return new Set([
    ...[...text.values()].filter(counts).map((entry) => content.get(entry.content).documents[0].text),
    ...[...draft.values()].flatMap(({ text, others = [] }) => [text, ...others]),
    ...[...word.values()].filter(counts).flatMap(({ uses }) => uses.map(({ sentence }) => sentence)),
  ]);
}

const ACTIONS = {
  write(rows, id, changedAt) {
    const [before, documents] = [rows.text.get(id), [{ text: `<text ${changedAt}>` }]];
    const [content, earlier] = [`c${changedAt}`, before ? [...before.earlier, before.content] : []];
    apply(rows, [
      ...(before ? retire(id, before, []) : []),
      { kind: "content", id: content, row: { documents } },
      { kind: "text", id, row: { ...describe(documents), content, earlier, openedAt: changedAt, changedAt } },
    ]);
  },
  draft: ({ text, draft }, id, changedAt) =>
    text.has(id) && draft.set(id, { ...draft.get(id), text: `<draft ${changedAt}>`, changedAt }),
  deleteText: ({ text }, id, deletedAt) => text.has(id) && text.set(id, { ...text.get(id), deletedAt }),
  saveWord: ({ word }, id, savedAt) =>
    word.set(id, { savedAt, uses: [...(word.get(id)?.uses ?? []), { sentence: `<use ${savedAt}>` }] }),
  deleteWord: ({ word }, id, deletedAt) => word.has(id) && word.set(id, { ...word.get(id), deletedAt }),
};

test("merging three devices in any order loses nothing, and a second merge changes nothing", () => {
  const step = fc.record({
    action: fc.constantFrom(...Object.keys(ACTIONS), "write", "merge", "merge"),
    on: fc.nat(2),
    from: fc.nat(2),
    id: fc.constantFrom("a", "b"),
  });
  fc.assert(
    fc.property(fc.array(step, { minLength: 10, maxLength: 40 }), (steps) => {
      const devices = [device(), device(), device()];
      steps.forEach(({ action, on, from, id }, time) => {
        const [here, there] = [devices[on], structuredClone(devices[from])];
        if (action !== "merge") return void ACTIONS[action](here, id, time + 1);
        const before = [...holdings(here, true), ...holdings(there, true)];
        const words = [...here.word, ...there.word].filter(([, { deletedAt }]) => deletedAt === undefined);
        const texts = [...here.text, ...there.text].filter(([, { deletedAt }]) => deletedAt === undefined);
        apply(here, merge(here, there));
        const after = holdings(here, true);
        for (const thing of before) assert.ok(after.has(thing), thing);
        for (const [id] of words) assert.equal(here.word.get(id).deletedAt, undefined);
        const living = [...here.text.values()].filter(({ deletedAt }) => deletedAt === undefined);
        for (const [, { content }] of texts)
          assert.ok(living.some((entry) => [entry.content, ...entry.earlier].includes(content)));
        assert.deepEqual(merge(here, there), []);
      });
    }),
    SEEDED,
  );
});

test("an old backup leaves a text that was edited since, a longer draft, an edited word and a review alone", () => {
  const here = device();
  ACTIONS.write(here, "a", 1);
  here.draft.set("a", { text: "Bees", changedAt: 1 });
  here.word.set("w", { meaning: "old", uses: [], savedAt: 1 });
  here.known.set("bee", { known: true, changedAt: 1 });
  const backup = structuredClone(here);
  ACTIONS.write(here, "a", 2);
  here.draft.set("a", { text: "Bees dance.", changedAt: 2 });
  here.word.set("w", { meaning: "mine", uses: [], savedAt: 1, editedAt: 2, review: { reviewedAt: 2 } });
  here.known.set("bee", { known: false, changedAt: 2 });
  assert.deepEqual(merge(here, backup), []);

  apply(backup, merge(backup, here));
  assert.deepEqual([...holdings(backup)], ["<text 2>", "Bees dance."]);
  assert.deepEqual([backup.word.get("w").meaning, backup.word.get("w").review], ["mine", { reviewedAt: 2 }]);
});

test("an edit keeps each block's kind, and moves places with their words", () => {
  const parts = ["Bees", "They dance. They fly.", "One item", "The end is here."];
  const kinds = ["heading", "paragraph", "item", "paragraph"];
  const text = parts.join("\n\n");
  const blocks = parts.map((part, at) => ({
    kind: kinds[at],
    start: text.indexOf(part),
    end: text.indexOf(part) + part.length,
  }));
  const after = "Honey bees\n\nA new one.\n\nThey dance well. They fly.\n\nOne item\n\nThe end is here. 🐝";
  const { content, move } = edited({ documents: [{ text, blocks }] }, null, [after]);
  assert.deepEqual(
    content.documents[0].blocks.map(({ kind, start, end }) => `${kind}: ${after.slice(start, end)}`),
    [
      "heading: Honey bees",
      "paragraph: A new one.",
      "paragraph: They dance well. They fly.",
      "item: One item",
      "paragraph: The end is here. 🐝",
    ],
  );
  for (const words of ["They fly", "One item", "The end"])
    assert.equal(move({ document: 0, start: text.indexOf(words) }).start, after.indexOf(words));
});

test("editing one chapter leaves the others as they were", () => {
  const sentence = fc.lorem({ maxCount: 3, mode: "sentences" });
  fc.assert(
    fc.property(fc.array(sentence, { minLength: 3, maxLength: 3 }), fc.nat(2), sentence, (texts, chosen, typed) => {
      let start = 0;
      const chapters = texts.map((text) => ({ title: "", start, end: (start += text.length + 2) }));
      const documents = [{ text: texts.map((text) => `${text}\n\n`).join("") }];
      const { content } = edited({ documents, chapters }, chosen, [typed]);
      const now = content.chapters.map(({ start, end }) => content.documents[0].text.slice(start, end).trim());
      assert.deepEqual(now, texts.with(chosen, typed));
    }),
    SEEDED,
  );
});
