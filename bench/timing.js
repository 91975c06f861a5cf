// Runs in Node and in the browser alike.

/**
 * @param {() => unknown} work
 * @returns {Promise<number>} milliseconds
 */
export async function timeOnce(work) {
  const start = performance.now();
  const result = work();
  if (result instanceof Promise) await result;
  return performance.now() - start;
}

/**
 * The best time of `work(input)` in milliseconds, over as many runs as `window` milliseconds hold, and at least two
 * unless one takes half a second. No two runs get the same input, and each string is flat, as a paste gives it.
 * @param {(input: any) => unknown} work
 * @param {string | string[]} input
 * @returns {Promise<number>}
 */
export async function bestTime(work, input, window = 150) {
  const [encoder, decoder] = [new TextEncoder(), new TextDecoder()];
  const deadline = performance.now() + window;
  let best = Infinity;
  for (let run = 0; run === 0 || performance.now() < deadline || (run < 2 && best < 500); run++) {
    const vary = (/** @type {string} */ text) => decoder.decode(encoder.encode(`${text} Item ${run}.`));
    const fresh = Array.isArray(input) ? input.map(vary) : vary(input);
    best = Math.min(best, await timeOnce(() => work(fresh)));
  }
  return best;
}

/**
 * Measures one thing at a time.
 * @template Item, Result
 * @param {Item[]} items
 * @param {(item: Item) => Promise<Result>} measure
 */
export async function inTurn(items, measure) {
  const results = [];
  for (const item of items) results.push(await measure(item));
  return results;
}

/**
 * @param {() => Promise<number[]>} measure
 * @returns {Promise<number[]>} the least of each figure in three runs
 */
export async function bestOfThree(measure) {
  const runs = await inTurn([1, 2, 3], measure);
  return runs[0].map((_, place) => Math.min(...runs.map((run) => run[place])));
}
