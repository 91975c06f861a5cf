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

/**
 * Runs the npm that started this script, or else the one on PATH.
 * @param {string[]} args
 * @param {import("node:child_process").SpawnSyncOptions} [options]
 * @returns {string}
 */
export function npm(args, options) {
  const script = process.env.npm_execpath;
  return script?.endsWith("npm-cli.js") ? run(process.execPath, [script, ...args], options) : run("npm", args, options);
}

/** The scripts behind npm's tools. Running them with Node needs no shell on any system. */
const TOOLS = {
  eslint: "eslint/bin/eslint.js",
  prettier: "prettier/bin/prettier.cjs",
  tsc: "typescript/bin/tsc",
  vite: "vite/bin/vite.js",
  "wasm-opt": "binaryen/bin/wasm-opt",
  webpack: "webpack-cli/bin/cli.js",
};

/**
 * @param {keyof typeof TOOLS} name
 * @param {string[]} args
 * @param {import("node:child_process").SpawnSyncOptions} [options]
 * @returns {string}
 */
export function tool(name, args, options) {
  return run(process.execPath, [resolve(ROOT, "node_modules", TOOLS[name]), ...args], options);
}

/**
 * Runs a command's body, and reports a failure as its message alone.
 * @param {() => unknown} body
 */
export async function main(body) {
  try {
    await body();
  } catch (error) {
    console.error(error instanceof Error ? error.message : error);
    process.exitCode = 1;
  }
}
