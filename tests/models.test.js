import assert from "node:assert/strict";
import { readdirSync } from "node:fs";
import { test } from "node:test";
import { changedSince, provenance, RECIPES } from "../scripts/recipes.js";

test("no model is older than what it was made from", () => {
  for (const recipe of RECIPES)
    assert.deepEqual(changedSince(recipe), [], `${recipe.name} is stale: run npm run train`);
});

test("every model has a recipe, which comes after those of the models that it reads", () => {
  const written = [];
  for (const { name, reads, writes } of RECIPES) {
    assert.deepEqual(
      reads.filter((file) => file.startsWith("models/") && !written.includes(file)),
      [],
      name,
    );
    written.push(...writes);
  }
  const models = readdirSync(new URL("../models", import.meta.url)).filter((name) => name.endsWith(".bin"));
  assert.deepEqual(
    models.filter((name) => !written.includes(`models/${name}`)),
    [],
  );
});

test("a changed model or corpus is named", () => {
  const records = provenance();
  records.easiness.read["models/parser.bin"] = "older";
  records.easiness.corpora["easiness/cefr-sp-wiki.train.jsonl.gz"] = "older";
  const easiness = RECIPES.find(({ name }) => name === "easiness");
  assert.deepEqual(changedSince(easiness, records), ["models/parser.bin", "easiness/cefr-sp-wiki.train.jsonl.gz"]);
});
