// Measurements that need a process of their own: for a cold start, a true peak of memory, or a cap on time.
import { spawnSync } from "node:child_process";
import { fileURLToPath } from "node:url";
import { ROOT } from "../scripts/shell.js";

export const CAP_SECONDS = 30;

/**
 * Runs a program that reads JSON and prints JSON.
 * @param {string} program
 * @param {string[]} args
 * @param {unknown} input
 * @returns {any} what it printed, or in words why it printed nothing
 */
export function exchange(program, args, input) {
  const options = { cwd: ROOT, input: JSON.stringify(input), timeout: CAP_SECONDS * 1000, maxBuffer: Infinity };
  const { status, error, stdout, stderr } = spawnSync(program, args, options);
  if (status === 0) return JSON.parse(String(stdout));
  if (error && "code" in error && error.code === "ETIMEDOUT") return `over ${CAP_SECONDS} s`;
  if (/heap out of memory|MemoryError/.test(String(stderr))) return "out of memory";
  console.error(String(stderr).slice(0, 2000));
  process.exitCode = 1;
  return "failed";
}

/**
 * Calls one of the functions in jobs.js in a new Node process.
 * @param {keyof typeof import("./jobs.js")} job
 * @param {unknown[]} args
 * @returns {any}
 */
export function apart(job, ...args) {
  return exchange(process.execPath, [fileURLToPath(new URL("child.js", import.meta.url))], { job, args });
}
