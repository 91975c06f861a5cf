import { spawnSync } from "node:child_process";
import { join } from "node:path";
import { ROOT } from "../../scripts/shell.js";
import { namesOf } from "../inputs.js";
import { table } from "../report.js";

const ROWS = [[], ["--query", "water"], ["--simplify"], ["--levels"], ["--text"]];
const TELL_PEAK = `data:text/javascript,import { processMegabytes } from "${new URL("../peak.js", import.meta.url)}";
  process.on("exit", () => console.error(processMegabytes()))`;

/**
 * @param {string[]} args
 * @param {string | Uint8Array} input
 * @returns {{ milliseconds: number, megabytes: number }} of the whole process, the quicker of two
 */
export function runCommand(args, input) {
  const once = () => {
    const start = performance.now();
    const all = ["--import", TELL_PEAK, join(ROOT, "pkg", "cli", "main.js"), ...args];
    const { status, stderr } = spawnSync(process.execPath, all, { input, maxBuffer: Infinity });
    if (status !== 0) throw new Error(String(stderr));
    const megabytes = Number(String(stderr).trim().split("\n").at(-1));
    return { milliseconds: performance.now() - start, megabytes };
  };
  return [once(), once()].sort((one, other) => one.milliseconds - other.milliseconds)[0];
}

/** @param {import("../inputs.js").Inputs} inputs */
export function command({ short, article, book }) {
  const columns = [short, article, book];
  const headings = ["Command", ...namesOf(columns), "Book, peak MB"];
  const print = table("Milliseconds for the command, with Node's start", headings);
  for (const args of ROWS) {
    const runs = columns.map(({ input }) => runCommand(args, String(input)));
    print(`\`${["easygist", ...args].join(" ")}\``, [...runs.map((run) => run.milliseconds), runs[2].megabytes]);
  }
}
