// The calls that are timed. Runs in Node and in the browser alike.
import { bestTime, inTurn, timeOnce } from "./timing.js";

/**
 * @typedef {typeof import("easygist")} Api
 * @typedef {import("easygist/client").Client} Client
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

const QUESTION = "Why did people change the way that the water moves?";

/** @type {Record<string, (api: Api | Client, input: Input) => unknown>} */
const WITHOUT_DICTIONARY = {
  "`summarize`": (api, input) => api.summarize(input, { sentences: 5 }),
  "`summarize`, 5% of the text": (api, input) => api.summarize(input, { ratio: 0.05 }),
  "`summarize` with `query`": (api, input) => api.summarize(input, { sentences: 5, query: QUESTION }),
  "`hybhsum`": (api, input) => api.summarize(input, { sentences: 5, method: "hybhsum" }),
  "`graph`": (api, input) => api.summarize(input, { sentences: 5, method: "graph" }),
  "`centroid`, `easiness: 0`": (api, input) => api.summarize(input, { sentences: 5, method: "centroid", easiness: 0 }),
  "`scoreEasiness`": (api, input) => api.scoreEasiness(input),
  "`topics`": (api, input) => api.topics(input),
  "`decompose`": (api, input) => api.decompose(input, draftOf(input)),
};

/** @type {typeof WITHOUT_DICTIONARY} */
export const WITH_DICTIONARY = {
  "`summarize` with `simplify`": (api, input) => api.summarize(input, { sentences: 5, simplify: true }),
  "`simplify`": (api, input) => api.simplify(input),
  "`explain`": (api, input) => api.explain(input),
  "`wordsToLearn`": (api, input) => api.wordsToLearn(input),
  "`checkSummary`": (api, input) => api.checkSummary(input, draftOf(input)),
};

export const CALLS = { ...WITHOUT_DICTIONARY, ...WITH_DICTIONARY };

/** @type {Record<string, (api: Api, input: Input) => unknown>} */
const READING = {
  "`new Analysis`": (api, input) => new api.Analysis(input).free(),
  "Copying the text in": copyIn,
};

/** @type {Record<string, (analysis: import("easygist").Analysis) => unknown>} */
const REPEATS = {
  "`scoreEasiness` again: copying the result out": (analysis) => analysis.scoreEasiness(),
  "`summarize` again": (analysis) => analysis.summarize({ sentences: 5 }),
  "`explainAt` again": (analysis) => analysis.explainAt(0, 10),
};

export const ROWS = Object.keys({ ...CALLS, ...READING, ...REPEATS });
/** Time for the engine to optimize the functions that a call is the first to use. */
const WARM_UP_MILLISECONDS = 400;

/**
 * @param {Api | Client} api a client takes only `CALLS`
 * @param {string} row one of `ROWS`
 * @param {Input[]} inputs
 * @returns {Promise<number[]>} milliseconds
 */
export async function timeRow(api, row, inputs) {
  if (row in WITH_DICTIONARY) await api.loadDictionary();
  const own = /** @type {Api} */ (api);
  const call = (/** @type {Input} */ input) => (CALLS[row] ?? READING[row])(own, input);
  if (row in CALLS) await bestTime(call, inputs[0], WARM_UP_MILLISECONDS);
  return inTurn(inputs, (input) => {
    if (!(row in REPEATS)) return bestTime(call, input);
    const analysis = new own.Analysis(input);
    REPEATS[row](analysis);
    return bestTime(() => REPEATS[row](analysis), "", 50).finally(() => analysis.free());
  });
}

/** @type {Record<string, (api: Api | Client, text: string) => unknown>} */
export const FIRST_CALLS = {
  "Loading the wasm": (api) => ("default" in api ? api.default() : api.summarize("")),
  "The first `summarize`": CALLS["`summarize`"],
  "`loadDictionary`": (api) => api.loadDictionary(),
  "The first `explain`": CALLS["`explain`"],
  "The first `simplify`": CALLS["`simplify`"],
  "`loadDictionary`, adding Spanish": (api) => api.loadDictionary({ language: "es" }),
  "`loadDictionary`, adding Chinese": (api) => api.loadDictionary({ language: "zh" }),
};

/**
 * @param {Api | Client} api that has not been used yet
 * @param {string} text
 */
export function timeFirstCalls(api, text) {
  return inTurn(Object.values(FIRST_CALLS), (call) => timeOnce(() => call(api, text)));
}
