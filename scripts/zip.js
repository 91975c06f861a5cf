import { zipSync } from "fflate";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";

/** @typedef {Record<string, Uint8Array>} Files */

/**
 * @param {string} folder with no folders in it
 * @returns {Files}
 */
export function filesOf(folder) {
  const names = readdirSync(folder).sort();
  return Object.fromEntries(names.map((name) => [name, readFileSync(join(folder, name))]));
}

/**
 * A fixed date makes the same files give the same zip.
 * @param {Files} files
 */
export const zip = (files) => zipSync(files, { mtime: "2000-01-01T12:00:00" });
