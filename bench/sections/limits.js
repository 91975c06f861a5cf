import { BREAKING_INPUTS, EVERY_CALL } from "../../tests/support/breaking.js";
import { apart } from "../apart.js";
import { figure, table } from "../report.js";

const LIMIT = 10_000_000;
const CAP_MEGABYTES = 1000;

/** Fails if a call crashes, or passes the cap on time or memory. */
export function limits() {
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
