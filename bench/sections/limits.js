import { readFileSync } from "node:fs";
import { BREAKING_INPUTS, EVERY_CALL } from "../../tests/support/breaking.js";
import { apart } from "../apart.js";
import { figure, table } from "../report.js";

const LIMIT = 10_000_000;
const CAP_MEGABYTES = 1000;
const CAP_MILLISECONDS = 1000;
const LONGER = 4;

/** The inputs on which other summarizers hung or took quadratic time. Fails if this one does. */
function reportedSlowInputs() {
  const lines = readFileSync(new URL("../../tests/cases/reported.jsonl", import.meta.url), "utf8")
    .trim()
    .split("\n");
  const cases = lines.map((line) => JSON.parse(line)).filter(({ kind }) => /^scale\/(long|hang)$/.test(kind));
  const print = table("Milliseconds on reported slow inputs", ["Case", "As reported", `${LONGER} times as long`]);
  for (const { id, text, repeat = 1 } of cases) {
    const time = (/** @type {number} */ length) =>
      apart("warmTime", "summarize", Array.from({ length }, (_, n) => text.replaceAll("{n}", n)).join(""));
    const [short, long] = [time(repeat), time(LONGER * repeat)];
    const passes = repeat > 1 ? long < 2 * LONGER * short : short < CAP_MILLISECONDS;
    if (!passes) process.exitCode = 1;
    print(id, [short, long]);
  }
}

/** Fails if a call crashes, or passes the cap on time or memory. */
export function limits() {
  reportedSlowInputs();
  const calls = Object.keys(EVERY_CALL);
  const print = table("Seconds at the size limit", ["Input", ...calls, "Peak MB"]);
  for (const input of Object.keys(BREAKING_INPUTS)) {
    const outcomes = calls.map((call) => apart("strain", input, call, LIMIT));
    const peak = Math.max(...outcomes.map(({ megabytes = 0 }) => megabytes));
    if (peak > CAP_MEGABYTES || outcomes.some((outcome) => typeof outcome === "string")) process.exitCode = 1;
    const cell = (/** @type {any} */ outcome) =>
      outcome.refusal ? `${figure(outcome.seconds)} (${outcome.refusal})` : (outcome.seconds ?? outcome);
    print(input, [...outcomes.map(cell), peak]);
  }
}
