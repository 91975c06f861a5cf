import { apart } from "../apart.js";
import { CALLS } from "../calls.js";
import { table } from "../report.js";
import { inTurn } from "../timing.js";

/** @param {import("../inputs.js").Inputs} inputs */
export async function memory({ short, book }) {
  const headings = ["Call", "Book, wasm", "Book, all of Node", "1 short call, wasm", "1,000 short calls"];
  const print = table("Peak megabytes", headings);
  const paragraph = String(short.input).slice(0, 600);
  for (const row of Object.keys(CALLS)) {
    const [long, few] = await Promise.all([
      apart("memory", row, book.input, 1),
      inTurn([1, 1000], (calls) => apart("memory", row, paragraph, calls)),
    ]);
    print(row, [long.wasm ?? long, long.process ?? "", ...few.map((peak) => peak.wasm ?? peak)]);
  }
}
