// Loading, the Analysis class and memory. The tests run in order, and the first needs a module that is not loaded.
import assert from "node:assert/strict";
import { test } from "node:test";
import init, { Analysis, decompose, scoreEasiness, summarize, topics } from "easygist";
import { wasmMemory } from "../support/memory.js";
import { ARTICLE, DRAFT, FRENCH, SEQUEL } from "./texts.js";

test("a call before init says so, and a failed load can be tried again", async () => {
  assert.throws(() => summarize(ARTICLE), /call `await init\(\)` first/);
  await assert.rejects(init("no-such-file.wasm"), { code: "ENOENT" });
  await Promise.all([init(), init()]);
  assert.equal(summarize("Bees fly.").text, "Bees fly.");
});

test("an Analysis answers as the functions do, whatever it was asked before", () => {
  const analysis = new Analysis(ARTICLE);
  const asked = [{ query: "zebras and wild flowers" }, { method: "graph", level: "A1" }, { method: "hybhsum" }, {}];
  for (const options of [...asked, ...asked]) {
    assert.deepEqual(analysis.summarize(options), summarize(ARTICLE, options));
    assert.deepEqual(analysis.decompose(DRAFT), decompose(ARTICLE, DRAFT));
    assert.deepEqual(analysis.topics(), topics(ARTICLE));
    assert.deepEqual(analysis.scoreEasiness(), scoreEasiness(ARTICLE));
  }
});

test("a freed Analysis says so", () => {
  const analysis = new Analysis(ARTICLE);
  analysis.free();
  analysis.free();
  assert.throws(() => analysis.summarize(), /has been freed/);
});

test("too large a text is refused before it is copied", () => {
  const before = wasmMemory();
  assert.throws(() => summarize("a".repeat(200_000_000)), { code: "too-large" });
  assert.throws(() => summarize(ARTICLE, { query: "a".repeat(200_000_000) }), { code: "too-large" });
  assert.equal(wasmMemory(), before);
});

test("ten thousand calls and refusals do not grow the memory", () => {
  const analysis = new Analysis(SEQUEL);
  const calls = [
    () => summarize(SEQUEL),
    () => scoreEasiness(SEQUEL),
    () => topics(SEQUEL, { iterations: 2 }),
    () => decompose(SEQUEL, DRAFT),
    (count) => analysis.summarize({ query: `bees${count.toString(36)} ${"x".repeat(count % 500)}` }),
    (count) => analysis.decompose(`The council sowed ${count.toString(36)}${"x".repeat(count % 500)}.`),
    () => assert.throws(() => summarize(FRENCH)),
    () => assert.throws(() => summarize([ARTICLE, { text: ARTICLE, blocks: [{}] }])),
    () => assert.throws(() => summarize(SEQUEL, { query: ARTICLE, words: -1 })),
    () => assert.throws(() => decompose(SEQUEL, 3)),
  ];
  const repeat = (from, to) => {
    for (let count = from; count < to; count++) calls[count % calls.length](count);
  };
  repeat(0, 1000);
  const settled = wasmMemory();
  repeat(1000, 11_000);
  assert.equal(wasmMemory(), settled);
});
