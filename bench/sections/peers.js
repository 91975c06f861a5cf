import { join } from "node:path";
import { apart, exchange } from "../apart.js";
import { installNodePeers, installPythonPeers } from "../peers/install.js";
import { PEERS } from "../peers/load.js";
import { table } from "../report.js";
import { bestTime } from "../timing.js";

/** @typedef {import("../inputs.js").Inputs} Inputs */

const SCRIPT = join("bench", "peers", "peers.py");
const OURS = ["`summarize`", "`centroid`, `easiness: 0`"];

/**
 * @param {string} name
 * @param {string | string[]} input
 * @returns {number} from the import to the first summary, the best of five new processes
 */
function coldStart(name, input) {
  return Math.min(...Array.from({ length: 5 }, () => apart("coldTime", name, input)));
}

/**
 * @param {string} python
 * @param {Inputs} inputs
 */
async function samplers(python, inputs) {
  const api = await import("easygist");
  await api.default();
  const [settings, iterations] = [{ depth: 3, alpha: 1, eta: 0.1, gamma: 1 }, 200];
  const chosen = Object.entries(inputs).filter(([name]) => name !== "Book");
  const [ours, theirs] = [[], []].map((cells) => /** @type {number[]} */ (cells));
  for (const [, input] of chosen) {
    ours.push(await bestTime((fresh) => api.topics(fresh, { ...settings, iterations }), input));
    const sentences = api.scoreEasiness(input).sentences.map(({ text }) => text);
    theirs.push(exchange(python, [SCRIPT, "tomotopy"], { sentences, settings, iterations }));
  }
  const print = table("Milliseconds for 200 sweeps of hLDA", ["Sampler", ...chosen.map(([name]) => name)]);
  print("easygist `topics`, from the text, as wasm", ours);
  print("tomotopy 0.14.0, from stems, native", theirs);
}

/** @param {Inputs} inputs */
export async function peers(inputs) {
  installNodePeers();
  const python = installPythonPeers();
  const all = Object.values(inputs);
  const print = table("Milliseconds for five sentences, beside peers", [
    "Summarizer",
    ...Object.keys(inputs),
    "Cold start",
  ]);
  for (const name of [...OURS, ...Object.keys(PEERS)]) {
    const times = all.map((input) => apart("warmTime", name, input));
    print(name in PEERS ? name : `easygist ${name}`, [...times, coldStart(name, inputs["1,000 words"])]);
  }
  if (!python) return console.error("sumy and tomotopy are left out: python3 was not found.");
  const times = all.map((input) => exchange(python, [SCRIPT, "sumy"], { texts: [input].flat() }));
  print("sumy 0.11.0, LexRank, in Python", [...times, ""]);
  await samplers(python, inputs);
}
