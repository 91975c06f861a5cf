import { apart } from "../apart.js";
import { table } from "../report.js";

const ROWS = ["`summarize`, 5% of the text", "`hybhsum`", "`graph`", "`scoreEasiness`", "`topics`", "`decompose`"];

/** @param {import("../inputs.js").Inputs} inputs */
export function memory(inputs) {
  const print = table("Peak megabytes", [
    "Call",
    "Book, wasm",
    "Book, all of Node",
    "1 short call",
    "10,000 short calls",
  ]);
  const short = String(inputs["1,000 words"]).slice(0, 600);
  for (const row of ROWS) {
    const book = apart("memory", row, inputs.Book, 1);
    print(row, [book.wasm, book.process, ...[1, 10_000].map((calls) => apart("memory", row, short, calls).wasm)]);
  }
}
