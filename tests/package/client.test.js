// What the worker's client adds to the functions: progress, cancelling, reuse and restarting.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { Worker } from "node:worker_threads";
import init, { summarize, topics } from "easygist";
import { Client } from "easygist/client";
import { prose } from "../support/prose.js";
import { ARTICLE, SEQUEL } from "./texts.js";

await init();
// Work for ten slices or more.
const LONG = prose(400_000);

/** A client whose workers and requests can be looked at. */
function watched(context, wasm) {
  const [workers, requests] = [[], []];
  const client = new Client(() => {
    const worker = new Worker(new URL(import.meta.resolve("easygist/worker")));
    const post = worker.postMessage.bind(worker);
    worker.postMessage = (request) => (requests.push(request), post(request));
    workers.push(worker);
    return worker;
  }, wasm);
  context.after(() => client.close());
  return { client, workers, requests };
}

test("an input is sent once for as long as it is the same", async (context) => {
  const { client, requests } = watched(context);
  for (const input of [ARTICLE, ARTICLE, SEQUEL, SEQUEL, ARTICLE]) {
    assert.deepEqual(await client.summarize(input), summarize(input));
  }
  assert.deepEqual(
    requests.flatMap(({ load }) => load?.input ?? []),
    [ARTICLE, SEQUEL, ARTICLE],
  );
});

test("calls made at once about different inputs each get their own answer", async (context) => {
  const { client } = watched(context);
  const inputs = [ARTICLE, SEQUEL, ARTICLE, [SEQUEL, ARTICLE]];
  assert.deepEqual(
    await Promise.all(inputs.map((input) => client.topics(input))),
    inputs.map((input) => topics(input)),
  );
});

test("a long call reports rising progress that ends at 1, and lets a quick one pass", async (context) => {
  const { client } = watched(context);
  for (const [method, text, options] of [
    ["scoreEasiness", LONG],
    ["topics", prose(20_000), { iterations: 1000 }],
  ]) {
    const [shares, finished] = [[], []];
    const long = client[method](text, options, { onProgress: (share) => shares.push(share) });
    const quick = client.wordAt(text, 0, 1);
    await Promise.all([long.then(() => finished.push("long")), quick.then(() => finished.push("quick"))]);
    assert.deepEqual(finished, ["quick", "long"]);
    assert.deepEqual(
      shares,
      shares.toSorted((a, b) => a - b),
    );
    assert.ok(shares.some((share) => share > 0 && share < 1) && shares.at(-1) === 1, shares.join());
  }
});

test("topics in slices are the same as in one go", async (context) => {
  const [text, options] = [prose(10_000), { iterations: 400 }];
  assert.deepEqual(await watched(context).client.topics(text, options), topics(text, options));
});

test("an aborted call stops, and the same worker answers the next", async (context) => {
  const { client, workers, requests } = watched(context);
  const stop = new AbortController();
  const onProgress = () => stop.abort();
  await assert.rejects(client.topics(LONG, { iterations: 1000 }, { signal: stop.signal, onProgress }), {
    name: "AbortError",
  });
  assert.deepEqual(await client.topics(ARTICLE), topics(ARTICLE));
  assert.deepEqual([workers.length, requests.findLastIndex(({ load }) => load)], [1, 1]);
});

test("a call that is aborted while it waits is never sent", async (context) => {
  const { client, requests } = watched(context);
  const stop = new AbortController();
  const [first, second] = [1, 2].map((sentences) => client.summarize(ARTICLE, { sentences }, { signal: stop.signal }));
  stop.abort(new Error("stale"));
  await Promise.all([first, second].map((call) => assert.rejects(call, /stale/)));
  await assert.rejects(client.summarize(ARTICLE, {}, { signal: stop.signal }), /stale/);
  assert.equal((await client.summarize(ARTICLE, { sentences: 3 })).sentences.length, 3);
  assert.ok(requests.every(({ call }) => call.options.sentences !== 2));
});

test("a worker that dies, in a call or between calls, is replaced", async (context) => {
  const { client, workers } = watched(context);
  const call = client.summarize(ARTICLE);
  await workers[0].terminate();
  assert.deepEqual(await call, summarize(ARTICLE));
  await workers[1].terminate();
  assert.deepEqual(await client.summarize(ARTICLE), summarize(ARTICLE));
  assert.equal(workers.length, 3);
});

test("a worker that cannot start fails the call after one more try", async (context) => {
  const { client, workers } = watched(context, new Uint8Array(8));
  await assert.rejects(client.summarize(ARTICLE), /worker failed: .*WebAssembly/);
  assert.equal(workers.length, 2);
});

test("the wasm can be handed to the worker", async (context) => {
  const { client } = watched(context, readFileSync(new URL(import.meta.resolve("easygist/easygist.wasm"))));
  assert.deepEqual(await client.summarize(ARTICLE), summarize(ARTICLE));
});

test("a function can fetch the wasm, and is asked again only after it has failed", async (context) => {
  let asked = 0;
  const { client } = watched(context, async () => {
    if (++asked === 1) throw new Error("offline");
    return new URL(import.meta.resolve("easygist/easygist.wasm"));
  });
  await Promise.all([client.summarize(ARTICLE), client.topics(ARTICLE)].map((call) => assert.rejects(call, /offline/)));
  assert.deepEqual(await client.summarize(ARTICLE), summarize(ARTICLE));
  client.close();
  assert.deepEqual(await client.summarize(SEQUEL), summarize(SEQUEL));
  assert.equal(asked, 2);
});

test("an error in onProgress fails that call alone", async (context) => {
  const { client } = watched(context);
  await assert.rejects(client.summarize(ARTICLE, {}, { onProgress: () => assert.fail("listener") }), /listener/);
  assert.deepEqual(await client.summarize(ARTICLE), summarize(ARTICLE));
});

test("close rejects the unfinished calls, and the client can be used again", async (context) => {
  const { client } = watched(context);
  const calls = [client.summarize(ARTICLE), client.topics(SEQUEL)];
  client.close();
  await Promise.all(calls.map((call) => assert.rejects(call, { name: "AbortError" })));
  assert.deepEqual(await client.summarize(ARTICLE), summarize(ARTICLE));
});

test("a client that is never closed lets Node exit", () => {
  const script = `import { Client } from "easygist/client"; console.log((await new Client().summarize("Bees fly.")).text)`;
  const output = execFileSync(process.execPath, ["--input-type=module", "--eval", script], { timeout: 60_000 });
  assert.equal(String(output).trim(), "Bees fly.");
});
