// The shipped WebAssembly against a native build, to the last bit.
import assert from "node:assert/strict";
import { test } from "node:test";
import init, { Analysis, loadDictionary } from "easygist";
import { outputOf } from "../../scripts/shell.js";
import { prose } from "../support/prose.js";
import { ARTICLE, DRAFT, SEQUEL } from "./texts.js";

await init();
await loadDictionary();

/** Leaves out the offsets, whose units differ, and rounds numbers to the 32 bits that both sides hold. */
const comparable = (results) =>
  JSON.parse(JSON.stringify(results), (key, value) => {
    if (["start", "end", "from", "to"].includes(key)) return undefined;
    return typeof value === "number" ? Math.fround(value) : value;
  });

const FAULTY = `${DRAFT} The hives gave 410 kilograms of honey. Ms. Okafor does not suport the plan.`;

const INPUTS = {
  "an article": [ARTICLE],
  "two documents": [ARTICLE, SEQUEL],
  "a long text": [prose(20_000)],
  "many documents": Array.from({ length: 12 }, (_, seed) => prose(300, seed)),
};

for (const [name, texts] of Object.entries(INPUTS)) {
  test(`native and wasm results agree on ${name}`, () => {
    const summaries = ["coverage", "hybhsum", "centroid", "graph"].flatMap((method) => [
      { method },
      { method, ratio: 0.2, easiness: 1, level: "A2", query: "wild animals and people" },
    ]);
    const input = JSON.stringify({ texts, summaries, draft: FAULTY, dictionary: "pkg/packs/en.pack" });
    const native = outputOf("cargo", ["run", "--quiet", "--example", "json"], { input, stdio: ["pipe", "pipe", 2] });
    const analysis = new Analysis(texts);
    const wasm = {
      summaries: summaries.map((options) => analysis.summarize(options)),
      explanations: analysis.explain({ all: true }),
      easiness: analysis.scoreEasiness(),
      topics: analysis.topics(),
      decomposition: analysis.decompose(FAULTY),
      feedback: analysis.checkSummary(FAULTY),
    };
    assert.deepEqual(comparable(wasm), comparable(JSON.parse(native)));
  });
}
