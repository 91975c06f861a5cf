// The calls that are timed. Runs in Node and in the browser alike.
import { bestTime } from "./timing.js";

/**
 * @typedef {typeof import("easygist")} Api
 * @typedef {string | string[]} Input
 */

/**
 * A reader's summary of about 100 words: the start of five sentences from all over the text.
 * @param {Input} input
 * @returns {string}
 */
function draftOf(input) {
  const [text] = [input].flat();
  const piece = (/** @type {number} */ at) => /[A-Z][^.]*/.exec(text.slice(at, at + 1000))?.[0].slice(0, 120);
  return [0, 1, 2, 3, 4].map((fifth) => `${piece((fifth * text.length) / 5)}.`).join(" ");
}

/**
 * A last document that is refused stops the call after the others are copied and indexed, and before any is read.
 * @param {Api} api
 * @param {Input} input
 */
function copyIn(api, input) {
  try {
    new api.Analysis([...[input].flat(), { text: "", blocks: [{ start: 0, end: 1, kind: "item" }] }]);
  } catch {
    return;
  }
  throw new Error("The wrong block was accepted.");
}

/** @type {Record<string, (api: Api, input: Input) => unknown>} */
export const CALLS = {
  "`summarize`": (api, input) => api.summarize(input, { sentences: 5 }),
  "`summarize`, 5% of the text": (api, input) => api.summarize(input, { ratio: 0.05 }),
  "`summarize`, `easiness: 0`": (api, input) => api.summarize(input, { sentences: 5, easiness: 0 }),
  "`hybhsum`": (api, input) => api.summarize(input, { sentences: 5, method: "hybhsum" }),
  "`graph`": (api, input) => api.summarize(input, { sentences: 5, method: "graph" }),
  "`centroid`": (api, input) => api.summarize(input, { sentences: 5, method: "centroid" }),
  "`centroid`, `easiness: 0`": (api, input) => api.summarize(input, { sentences: 5, method: "centroid", easiness: 0 }),
  "`scoreEasiness`": (api, input) => api.scoreEasiness(input),
  "`topics`": (api, input) => api.topics(input),
  "`decompose`": (api, input) => api.decompose(input, draftOf(input)),
  "`new Analysis`": (api, input) => new api.Analysis(input).free(),
  "Crossing: the text in": copyIn,
};

/** @type {Record<string, (analysis: import("easygist").Analysis) => unknown>} */
const REPEATS = {
  "Crossing: every sentence described and out": (analysis) => analysis.scoreEasiness(),
  "`summarize` again": (analysis) => analysis.summarize({ sentences: 5 }),
  "`wordAt`": (analysis) => analysis.wordAt(0, 1),
};

const THROUGH_WORKER = "`summarize` through the worker";
const EXPLAIN = "`explain`";
export const ROWS = [...Object.keys(CALLS), EXPLAIN, ...Object.keys(REPEATS), THROUGH_WORKER];

/**
 * @param {Api} api
 * @param {import("easygist/client").Client} client
 * @param {string} row one of `ROWS`
 * @param {Input} input
 * @returns {Promise<number>} milliseconds
 */
export async function timeRow(api, client, row, input) {
  if (row === THROUGH_WORKER) return bestTime((fresh) => client.summarize(fresh, { sentences: 5 }), input);
  if (row === EXPLAIN) return api.loadDictionary().then(() => bestTime((fresh) => api.explain(fresh), input));
  if (row in CALLS) return bestTime((fresh) => CALLS[row](api, fresh), input);
  const analysis = new api.Analysis(input);
  REPEATS[row](analysis);
  return bestTime(() => REPEATS[row](analysis), "").finally(() => analysis.free());
}
