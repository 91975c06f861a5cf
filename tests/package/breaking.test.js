// The inputs that break summarizers, at a hundredth of the size limit. `npm run bench -- limits` times them at the limit.
import assert from "node:assert/strict";
import { test } from "node:test";
import init, * as easygist from "easygist";
import { BREAKING_INPUTS, EVERY_CALL } from "../support/breaking.js";
import { wasmMemory } from "../support/memory.js";

await init();
await easygist.loadDictionary();
const AT_REST = wasmMemory();

function* objectsIn(value) {
  if (typeof value !== "object" || value === null) return;
  yield value;
  for (const part of Object.values(value)) yield* objectsIn(part);
}

for (const [name, make] of Object.entries(BREAKING_INPUTS)) {
  test(`${name}: every call gives finite scores and true spans, or finds no English`, () => {
    const input = make(100_000);
    const texts = [input].flat();
    for (const [callName, call] of Object.entries(EVERY_CALL)) {
      let result;
      try {
        result = call(easygist, input);
      } catch (error) {
        assert.equal(error.code, "not-english", `${callName}: ${error.message}`);
        continue;
      }
      for (const part of objectsIn(result)) {
        assert.ok(
          Object.values(part).every((value) => typeof value !== "number" || Number.isFinite(value)),
          callName,
        );
        if ("document" in part) assert.ok(part.start < part.end && part.end <= texts[part.document].length, callName);
      }
      if ("text" in result) assert.equal(result.sentences.length > 0, texts[0].trim() !== "", callName);
    }
    assert.ok(wasmMemory() - AT_REST < 40e6, `${wasmMemory()} bytes`);
  });
}
