// Finding and running other programs.
import { spawnSync } from "node:child_process";
import { statSync } from "node:fs";
import { delimiter, resolve } from "node:path";
import { fileURLToPath } from "node:url";

export const ROOT = fileURLToPath(new URL("..", import.meta.url));

/**
 * @param {string} name a program's name, looked for on PATH, or its path
 * @returns {string | undefined}
 */
export function findProgram(name) {
  const endings = process.platform === "win32" ? [".exe", ""] : [""];
  return (process.env.PATH ?? "")
    .split(delimiter)
    .flatMap((folder) => endings.map((ending) => resolve(folder, name + ending)))
    .find((path) => statSync(path, { throwIfNoEntry: false })?.isFile());
}

/**
 * Runs a program in the project's root, and throws if it fails. All that it prints goes to standard error, because
 * npm reads the standard output of a build during `npm pack --json`.
 * @param {string} program
 * @param {string[]} args
 * @param {import("node:child_process").SpawnSyncOptions} [options]
 * @returns {string} its standard output, if `options.stdio` captures that
 */
export function run(program, args, options) {
  const { error, status, stdout } = spawnSync(program, args, { cwd: ROOT, stdio: ["ignore", 2, 2], ...options });
  if (error || status !== 0)
    throw new Error(`Failed: ${program} ${args.join(" ")}${error ? ` (${error.message})` : ""}`);
  return String(stdout ?? "");
}

/**
 * @param {string} program
 * @param {string[]} args
 * @param {import("node:child_process").SpawnSyncOptions} [options]
 * @returns {string} what the program printed
 */
export function outputOf(program, args, options) {
  return run(program, args, { stdio: ["ignore", "pipe", 2], maxBuffer: Infinity, ...options }).trim();
}
