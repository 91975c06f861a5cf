// What the published package weighs.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { npm, ROOT } from "./shell.js";

export const BUDGET_KILOBYTES = 1300;

/**
 * @param {string} path from the project's root
 * @returns {number}
 */
export function gzippedKilobytes(path) {
  return gzipSync(readFileSync(join(ROOT, path)), { level: 9 }).length / 1000;
}

/** @returns {string[]} the paths that `npm pack` would publish */
export function publishedFiles() {
  const listing = npm(["pack", "--dry-run", "--json", "--ignore-scripts"], { stdio: "pipe" });
  return JSON.parse(listing)[0].files.map((/** @type {{ path: string }} */ { path }) => path);
}

/** @returns {number} all that a program can import, gzipped file by file: the command, documents and types do not count */
export function packageKilobytes() {
  const counted = publishedFiles().filter((path) => /\.(js|json|wasm)$/.test(path) && !path.startsWith("pkg/cli/"));
  return counted.reduce((sum, path) => sum + gzippedKilobytes(path), 0);
}
