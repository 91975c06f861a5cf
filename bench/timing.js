// Runs in Node and in the browser alike.

/**
 * The best time of `work(input)` in milliseconds, over a second of runs. No two runs get the same input, and each
 * string is flat, as a paste gives it.
 * @param {(input: any) => unknown} work
 * @param {string | string[]} input
 * @returns {Promise<number>}
 */
export async function bestTime(work, input) {
  const [encoder, decoder] = [new TextEncoder(), new TextDecoder()];
  const deadline = performance.now() + 1000;
  let best = Infinity;
  for (let run = 0; performance.now() < deadline || (run < 3 && best < 2000); run++) {
    const vary = (/** @type {string} */ text) => decoder.decode(encoder.encode(`${text} Item ${run}.`));
    const fresh = Array.isArray(input) ? input.map(vary) : vary(input);
    const start = performance.now();
    const result = work(fresh);
    if (result instanceof Promise) await result;
    best = Math.min(best, performance.now() - start);
  }
  return best;
}
