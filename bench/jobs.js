// What runs in a process of its own. The package is imported only when a job asks, so that its start can be timed.
import { BREAKING_INPUTS, DICTIONARY_CALLS, EVERY_CALL } from "../tests/support/breaking.js";
import { CALLS, FIRST_CALLS, timeFirstCalls, WITH_DICTIONARY } from "./calls.js";
import { processMegabytes } from "./peak.js";
import { PEERS } from "./peers/load.js";
import { bestTime, inTurn } from "./timing.js";

/** @typedef {import("./calls.js").Input} Input */

async function loadPackage() {
  const api = await import("easygist");
  await api.default();
  return api;
}

/**
 * @param {string} name one of `CALLS` or `PEERS`
 * @returns {Promise<(input: Input) => unknown>}
 */
async function load(name) {
  if (name in PEERS) return PEERS[name]();
  const api = await loadPackage();
  if (name in WITH_DICTIONARY) await api.loadDictionary();
  return (input) => CALLS[name](api, input);
}

async function peakMegabytes() {
  const { wasmMemory } = await import("../tests/support/memory.js");
  return { wasm: wasmMemory() / 1e6, process: processMegabytes() };
}

/**
 * @param {string} name
 * @param {Input} input
 */
export async function warmTime(name, input) {
  return bestTime(await load(name), input, 500);
}

/**
 * @param {string} name
 * @param {Input} input
 */
export async function coldTime(name, input) {
  const start = performance.now();
  (await load(name))(input);
  return performance.now() - start;
}

/**
 * @param {string} name
 * @param {Input} input
 * @param {number} calls
 */
export async function memory(name, input, calls) {
  const call = await load(name);
  for (let count = 0; count < calls; count++) call(input);
  return peakMegabytes();
}

/**
 * @param {boolean} inWorker
 * @param {string} text
 */
export async function firstCalls(inWorker, text) {
  return timeFirstCalls(inWorker ? new (await import("easygist/client")).Client() : await import("easygist"), text);
}

/** @param {string} text */
export async function memoryOfFirstCalls(text) {
  const api = await import("easygist");
  return inTurn(Object.values(FIRST_CALLS), async (call) => {
    await call(api, text);
    return (await peakMegabytes()).wasm;
  });
}

/**
 * @param {keyof typeof BREAKING_INPUTS} inputName
 * @param {keyof typeof EVERY_CALL} callName
 * @param {number} size
 */
export async function strain(inputName, callName, size) {
  const [api, input] = [await loadPackage(), BREAKING_INPUTS[inputName](size)];
  if (callName in DICTIONARY_CALLS) await api.loadDictionary();
  const start = performance.now();
  let refusal;
  try {
    EVERY_CALL[callName](api, input);
  } catch (error) {
    refusal = /** @type {import("easygist").EasygistError} */ (error).code;
    if (!refusal) throw error;
  }
  return { seconds: (performance.now() - start) / 1000, ...(await peakMegabytes()), refusal };
}
