// Measurements that need a process of their own: for a cold start, a true peak of memory, or a cap on time.
import { execFile } from "node:child_process";
import { fileURLToPath } from "node:url";
import { ROOT } from "../scripts/shell.js";

const CAP_SECONDS = 15;

/**
 * Runs a program that reads JSON and prints JSON.
 * @param {string} program
 * @param {string[]} args
 * @param {unknown} input
 * @returns {Promise<any>} what it printed, or in words why it printed nothing
 */
export function exchange(program, args, input) {
  const options = { cwd: ROOT, timeout: CAP_SECONDS * 1000, maxBuffer: Infinity };
  return new Promise((resolve) => {
    const { stdin } = execFile(program, args, options, (error, stdout, stderr) => {
      if (!error) return resolve(JSON.parse(stdout));
      if (error.killed) return resolve(`over ${CAP_SECONDS} s`);
      if (/heap out of memory|MemoryError/.test(stderr)) return resolve("out of memory");
      console.error(stderr.slice(0, 2000));
      process.exitCode = 1;
      resolve("failed");
    });
    // A program that dies before it has read is reported above.
    stdin?.on("error", () => {}).end(JSON.stringify(input));
  });
}

/**
 * Calls one of the functions in jobs.js in a new Node process.
 * @param {keyof typeof import("./jobs.js")} job
 * @param {unknown[]} args
 * @returns {Promise<any>}
 */
export function apart(job, ...args) {
  return exchange(process.execPath, [fileURLToPath(new URL("child.js", import.meta.url))], { job, args });
}
