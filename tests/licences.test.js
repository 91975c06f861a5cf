import assert from "node:assert/strict";
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";
import { strFromU8, unzipSync } from "fflate";
import { licenceText } from "../scripts/licences.js";
import { ROOT } from "../scripts/shell.js";

const read = (path) => readFileSync(join(ROOT, path), "utf8");
const zipped = (path) => strFromU8(unzipSync(readFileSync(join(ROOT, path)))["licences.txt"]);

const ENGINE = ["WordNet 3.1 Copyright 2011", "Martin Porter", "miniz_oxide", "Rust Project", "Zeke Sikelianos"];
const READERS = ["Gildas Lormeau", "Louis-Dominique Dubeau", "Denis Pushkarev"];
const PDF = ["pdfjs-dist", "Adobe Systems"];
const SCREENS = ["Jason Miller", "The Literata Project Authors", "SIL OPEN FONT LICENSE"];
const FORMS = {
  "the package": [() => read("pkg/licences.txt"), ENGINE],
  "the command": [() => read("pkg/cli/licences.txt"), ENGINE, READERS, PDF],
  "the site": [() => read("dist/page/licences.txt"), ENGINE, READERS, PDF, SCREENS, ["workbox-precaching"]],
  "the single file": [() => read("dist/easygist.html"), ENGINE, READERS, SCREENS],
  "Chromium's extension": [() => zipped("dist/extension/chromium.zip"), ENGINE, PDF, SCREENS],
  "Firefox's extension": [() => zipped("dist/extension/firefox.zip"), ENGINE, PDF, SCREENS],
};

for (const [form, [text, ...wanted]] of Object.entries(FORMS)) {
  test(`${form} carries the terms of what it bundles`, () => {
    const terms = text();
    assert.deepEqual(
      wanted.flat().filter((words) => !terms.includes(words)),
      [],
    );
  });
}

test("a package whose terms cannot be found stops the build", (t) => {
  const folder = mkdtempSync(join(tmpdir(), "easygist-"));
  t.after(() => rmSync(folder, { recursive: true }));
  const root = join(folder, "node_modules", "nameless");
  mkdirSync(root, { recursive: true });
  writeFileSync(join(root, "package.json"), '{ "name": "nameless", "version": "1.0.0" }');
  assert.throws(() => licenceText([join(root, "index.js")]), /nameless is bundled/);
});
