// Seeded properties of the backup's and the lesson's readers. FILE_SECONDS=600 makes a fuzzing run of them.
import assert from "node:assert/strict";
import { test } from "node:test";
import fc from "fast-check";
import { modules } from "./modules.js";

const { wrap, unwrap, Refusal, backupAsJson, backupFrom, lessonAsJson, lessonFrom, merge, canonical, checked } =
  await modules("files", [
    "ui/storage/envelope.ts",
    "ui/storage/backupFormat.ts",
    "ui/storage/merge.ts",
    "ui/storage/schema.ts",
    "www/lesson/lessonFormat.ts",
  ]);

const KINDS = ["text", "content", "work", "draft", "place", "word", "known"];
const PROPERTIES = 3;
const seconds = Number(process.env.FILE_SECONDS);
const RUNS = seconds
  ? { numRuns: Number.MAX_SAFE_INTEGER, interruptAfterTimeLimit: (1000 * seconds) / PROPERTIES }
  : { seed: 17, numRuns: 300 };

const words = fc.oneof(
  fc.string({ unit: "binary" }),
  fc.constantFrom("", "__proto__", "<img src=x onerror=alert(1)>", "\ud83d", "a\r\nb", '"format":"easygist-backup"'),
);
const time = fc.nat(5);
const some = (item) => fc.array(item, { maxLength: 3 });
const optional = (fields) => fc.record(fields, { requiredKeys: [] });
const joined = (...parts) => fc.tuple(...parts).map((all) => Object.assign({}, ...all));

const TEXT = "The doctor saw the garden. ";
const documents = fc.array(joined(fc.record({ text: words.map((more) => TEXT + more) }), optional({ title: words })), {
  minLength: 1,
  maxLength: 2,
});
const span = fc.record({ document: fc.constant(0), start: fc.nat(9), end: fc.integer({ min: 10, max: TEXT.length }) });
const choices = optional({
  sentences: fc.integer({ min: 1, max: 9 }),
  picks: some(joined(span, optional({ choice: fc.constantFrom("keep", "drop") }))),
  wordings: some(joined(span, fc.record({ of: words, text: words }))),
  points: some(span),
  glossary: some(fc.record({ lemma: words, listed: fc.boolean() })),
  corrections: some(
    joined(
      fc.record({ document: fc.constant(0), start: fc.nat(4), offset: fc.constant(4), from: words, to: words }),
      optional({ own: fc.record({ meaning: words, translation: words, language: fc.constant("ar") }) }),
    ),
  ),
  sheet: optional({ title: words, text: fc.constantFrom("summary", "easier"), level: fc.constant("A2") }),
});
const lesson = fc.record({ documents, work: choices });

const table = (ids, row) => some(fc.tuple(fc.constantFrom(...ids), row)).map((pairs) => new Map(pairs));
const [OWNERS, CONTENTS] = [
  ["a", "b", "__proto__"],
  ["x", "y", "z"],
];
const rows = fc.record({
  text: table(
    OWNERS,
    joined(
      fc.record({ headline: words, opening: words, words: time, fingerprint: words, openedAt: time, changedAt: time }),
      fc.nat(2).map((at) => ({ content: CONTENTS[at], earlier: CONTENTS.slice(0, at % 2) })),
      optional({ name: words, deletedAt: time }),
    ),
  ),
  content: fc.constant(new Map(CONTENTS.map((id) => [id, { documents: [{ text: TEXT + id }] }]))),
  work: table(OWNERS, joined(choices, fc.record({ changedAt: time }))),
  draft: table([...OWNERS, "a/1", "new"], fc.record({ text: words, changedAt: time })),
  place: table(OWNERS, fc.record({ letters: time, changedAt: time })),
  word: table(
    ["noun:bee", "verb:dance"],
    fc.record({
      lemma: words,
      partOfSpeech: fc.constant("noun"),
      level: fc.constant(null),
      meaning: words,
      pronunciation: fc.constant(null),
      rude: fc.boolean(),
      uses: some(fc.record({ text: words, sentence: words, source: words })),
      savedAt: time,
    }),
  ),
  known: table(["bee", "constructor"], fc.record({ known: fc.boolean(), changedAt: time })),
});

/** A file as easygist writes it, with the data that it was made from. */
const file = fc.oneof(
  lesson.map((data) => ({ data, json: lessonAsJson(data) })),
  rows.map((rows) => ({
    data: { rows, settings: { level: "A2" } },
    json: backupAsJson({ rows, settings: { level: "A2" } }),
  })),
);

/** Undefined for a refusal. Any other error is a fault. */
async function read(bytes) {
  try {
    const { format, data } = await unwrap(new Blob([bytes]));
    return format === "lesson" ? lessonFrom(data) : backupFrom(data);
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    return undefined;
  }
}

const plain = (data) => canonical(data?.rows ? { ...data, rows: KINDS.map((kind) => [...data.rows[kind]]) } : data);

const RESAVED = [
  (json) => json,
  (json) => `\ufeff${json}\n`,
  (json) => JSON.stringify(JSON.parse(json), null, "\t").replaceAll("\n", "\r\n"),
  (json) => canonical(JSON.parse(json)),
  (json) => Buffer.from(`\ufeff${json}`, "utf16le"),
  (json) => Buffer.from(`\ufeff${json}`, "utf16le").swap16(),
];

async function holds(t, ...property) {
  const details = await fc.check(fc.asyncProperty(...property), RUNS);
  if (details.failed) assert.fail(`${details.errorInstance?.stack}\n${fc.defaultReportMessage(details)}`);
  t.diagnostic(`${details.numRuns} cases from the seed ${details.seed}`);
}

test("a file is read back whole, however an editor has saved it again", (t) =>
  holds(t, file, fc.constantFrom(...RESAVED), async ({ data, json }, resave) => {
    assert.equal(plain(await read(resave(json))), plain(data));
  }));

test("with bytes cut, added or changed, a file is refused or reads as before", (t) => {
  const damage = fc.tuple(fc.nat(), fc.oneof(fc.nat(2), fc.nat(500)), fc.uint8Array({ maxLength: 3 }));
  return holds(t, file, fc.array(damage, { minLength: 1, maxLength: 3 }), async ({ data, json }, damages) => {
    const bytes = [...Buffer.from(json)];
    for (const [at, cut, added] of damages) bytes.splice(at % (bytes.length + 1), cut, ...added);
    const found = await read(Uint8Array.from(bytes));
    if (found) assert.equal(plain(found), plain(data));
  });
});

/** Each object or array inside a value, with each of its keys. */
const slotsOf = (value) =>
  value && typeof value === "object" ? Object.keys(value).flatMap((key) => [[value, key], ...slotsOf(value[key])]) : [];

test("wrong data under a right check is refused, or else is safe to use", (t) => {
  const wrong = fc.oneof(
    fc.jsonValue({ maxDepth: 2 }),
    fc.constantFrom(undefined, -1, 0, 7, 2 ** 40, 0.5, "a/1", "y", []),
  );
  const changes = fc.array(fc.tuple(fc.nat(), wrong), { maxLength: 2 });
  return holds(t, file, changes, rows, async ({ json }, changes, before) => {
    const { format, data } = JSON.parse(json);
    for (const [at, value] of changes) {
      const slots = slotsOf(data);
      const [holder, key] = slots[at % slots.length];
      holder[key] = structuredClone(value);
    }
    const found = await read(wrap(format.replace("easygist-", ""), data));
    if (found?.documents) {
      const { picks = [], wordings = [], points = [], corrections = [] } = found.work;
      for (const { document, start, end = start } of [...picks, ...wordings, ...points, ...corrections])
        assert.ok(end <= found.documents[document].text.length);
      assert.ok(checked("work", { ...found.work, changedAt: 0 }));
    } else if (found) assertMerges(before, found.rows);
  });
});

function assertMerges(before, arriving) {
  const here = structuredClone(before);
  for (const { kind, id, row } of merge(here, arriving)) {
    assert.ok(!row || checked(kind, row), `${kind}:${id} could not be read again`);
    here[kind][row ? "set" : "delete"](id, row);
  }
  const entries = [...here.text.values()];
  const writing = [...here.draft.values()].flatMap(({ text, others = [] }) => [text, ...others]);
  for (const side of [before, arriving]) {
    for (const { content } of side.text.values())
      assert.ok(!content || entries.some((entry) => [entry.content, ...entry.earlier].includes(content)));
    for (const { text } of side.draft.values()) assert.ok(writing.some((kept) => kept.includes(text)));
    for (const [id, { uses }] of side.word)
      for (const { sentence } of uses) assert.ok(here.word.get(id).uses.some((use) => use.sentence === sentence));
  }
  for (const { content } of entries) assert.ok(!content || here.content.has(content));
}
