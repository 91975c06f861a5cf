import { readFileSync } from "node:fs";
import { availableParallelism } from "node:os";
import { BREAKING_INPUTS, EVERY_CALL } from "../../tests/support/breaking.js";
import { apart } from "../apart.js";
import { figure, table } from "../report.js";

const LIMIT = 10_000_000;
const CAP_MEGABYTES = 500;
const CAP_SECONDS = 10;
const CAP_MILLISECONDS = 1000;
const LONGER = 4;

/** The inputs on which other summarizers hung or took quadratic time. Fails if this one does. */
async function reportedSlowInputs() {
  const lines = readFileSync(new URL("../../tests/cases/reported.jsonl", import.meta.url), "utf8")
    .trim()
    .split("\n");
  const cases = lines.map((line) => JSON.parse(line)).filter(({ kind }) => /^scale\/(long|hang)$/.test(kind));
  const print = table("Milliseconds on reported slow inputs", ["Case", "As reported", `${LONGER} times as long`]);
  for (const { id, text, repeat = 1 } of cases) {
    const time = (/** @type {number} */ length) =>
      apart("warmTime", "`summarize`", Array.from({ length }, (_, n) => text.replaceAll("{n}", n)).join(""));
    const [short, long] = [await time(repeat), await time(LONGER * repeat)];
    const passes = repeat > 1 ? long < 2 * LONGER * short : short < CAP_MILLISECONDS;
    if (!passes) process.exitCode = 1;
    print(id, [short, long]);
  }
}

/**
 * Each call has one thread, so each core can take one.
 * @param {string} input
 * @param {string[]} calls
 */
async function strainEach(input, calls) {
  const outcomes = Array(calls.length);
  const waiting = calls.entries();
  const work = async () => {
    for (const [place, call] of waiting) outcomes[place] = await apart("strain", input, call, LIMIT);
  };
  await Promise.all(Array.from({ length: Math.min(availableParallelism(), 4) }, work));
  return outcomes;
}

/** Fails if a call crashes, or passes the cap on time or memory. */
export async function limits() {
  await reportedSlowInputs();
  const calls = Object.keys(EVERY_CALL);
  const print = table("Seconds at the size limit", ["Input", ...calls, "Peak MB, wasm", "All of Node"]);
  const faults = [];
  for (const input of Object.keys(BREAKING_INPUTS)) {
    const outcomes = await strainEach(input, calls);
    const cells = outcomes.map((outcome) =>
      outcome.refusal ? `${figure(outcome.seconds)} (${outcome.refusal})` : (outcome.seconds ?? outcome),
    );
    const peaks = ["wasm", "process"].map((part) => Math.max(...outcomes.map((outcome) => outcome[part] ?? 0)));
    print(input, [...cells, ...peaks]);
    for (const [place, outcome] of outcomes.entries()) {
      if (outcome.seconds <= CAP_SECONDS && outcome.wasm <= CAP_MEGABYTES) continue;
      const cost = outcome.wasm ? `${figure(outcome.seconds)} s and ${figure(outcome.wasm)} MB` : outcome;
      faults.push(`${calls[place]} on ${input}: ${cost}`);
    }
  }
  if (faults.length > 0) throw new Error(`\nAbove ${CAP_SECONDS} s or ${CAP_MEGABYTES} MB:\n${faults.join("\n")}`);
}
