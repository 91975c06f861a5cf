// No script imports itself by way of others. Imports of types count too, and so do dynamic ones.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { relative, resolve } from "node:path";
import { test } from "node:test";
import typescript from "typescript";
import { ROOT } from "../scripts/shell.js";

const { ModuleResolutionKind, preProcessFile, resolveModuleName, sys } = typescript;
const OPTIONS = { moduleResolution: ModuleResolutionKind.Bundler };
const NOT_SOURCE = ["**/node_modules", "**/target", "pkg", "dist"];

function importsOf(file) {
  return preProcessFile(readFileSync(file, "utf8"))
    .importedFiles.filter(({ fileName }) => fileName.startsWith("."))
    .flatMap(({ fileName }) => resolveModuleName(fileName, file, OPTIONS, sys).resolvedModule?.resolvedFileName ?? []);
}

test("the scripts have no import cycle", () => {
  const cycles = [];
  const seen = new Set();
  const visit = (file, path) => {
    if (path.includes(file)) cycles.push([...path.slice(path.indexOf(file)), file].join(" → "));
    if (seen.has(file)) return;
    seen.add(file);
    for (const next of importsOf(resolve(ROOT, file))) visit(relative(ROOT, next), [...path, file]);
  };
  const files = sys.readDirectory(ROOT, [".ts", ".tsx", ".js", ".mjs"], NOT_SOURCE);
  assert.ok(files.length > 100);
  for (const file of files) visit(relative(ROOT, file), []);
  assert.deepEqual(cycles, []);
});
