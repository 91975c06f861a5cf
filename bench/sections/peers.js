import { join } from "node:path";
import { apart, exchange } from "../apart.js";
import { namesOf } from "../inputs.js";
import { installNodePeers, installPythonPeers } from "../peers/install.js";
import { PEERS } from "../peers/load.js";
import { table } from "../report.js";
import { bestOfThree, bestTime, inTurn } from "../timing.js";

/** @typedef {import("../inputs.js").Inputs} Inputs */

const SCRIPT = join("bench", "peers", "peers.py");
const OURS = ["`summarize`", "`centroid`, `easiness: 0`"];

/**
 * @param {string} python
 * @param {Inputs} inputs
 */
async function samplers(python, inputs) {
  const api = await import("easygist");
  await api.default();
  const [settings, iterations] = [{ depth: 3, alpha: 1, eta: 0.1, gamma: 1 }, 200];
  const columns = [inputs.short, inputs.article, inputs.documents];
  const print = table("Milliseconds for 200 sweeps of hLDA", ["Sampler", ...namesOf(columns)]);
  print(
    "easygist `topics`, from the text, as wasm",
    await inTurn(columns, ({ input }) =>
      bestTime((fresh) => api.topics(fresh, { ...settings, iterations }), input, 500),
    ),
  );
  print(
    "tomotopy 0.14.0, from stems, native",
    await inTurn(columns, ({ input }) => {
      const sentences = api.scoreEasiness(input).sentences.map(({ text }) => text);
      return exchange(python, [SCRIPT, "tomotopy"], { sentences, settings, iterations });
    }),
  );
}

/** @param {Inputs} inputs */
export async function peers(inputs) {
  installNodePeers();
  const python = installPythonPeers();
  // Most peers take minutes over a book.
  const columns = [inputs.short, inputs.article, inputs.generated, inputs.documents];
  const headings = ["Summarizer", ...namesOf(columns), "Cold start"];
  const print = table("Milliseconds for five sentences, beside peers", headings);
  for (const name of [...OURS, ...Object.keys(PEERS)]) {
    const times = await inTurn(columns, ({ input }) => apart("warmTime", name, input));
    const cold = await bestOfThree(async () => [await apart("coldTime", name, inputs.short.input)]);
    print(name in PEERS ? name : `easygist ${name}`, [...times, ...cold]);
  }
  if (!python) return console.error("sumy and tomotopy are left out: python3 was not found.");
  const times = await inTurn(columns, ({ input }) => exchange(python, [SCRIPT, "sumy"], { texts: [input].flat() }));
  print("sumy 0.11.0, LexRank, in Python", [...times, ""]);
  await samplers(python, inputs);
}
