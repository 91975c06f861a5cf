// Loading the dictionary's packs. The tests run in order, and the first ones need a module that has none.
import assert from "node:assert/strict";
import { readFileSync, statSync } from "node:fs";
import { createServer } from "node:http";
import { test } from "node:test";
import { Worker } from "node:worker_threads";
import { deflateSync } from "node:zlib";
import init, { Analysis, explain, LANGUAGES, loadDictionary, lookUp, scoreEasiness, summarize } from "easygist";
import { Client } from "easygist/client";
import { ARTICLE } from "./texts.js";

await init();

const address = (name) => new URL(import.meta.resolve(`easygist/packs/${name}.pack`));
const bytes = (name) => readFileSync(address(name));
const changed = (pack, place) => pack.map((byte, index) => (index === place ? byte ^ 1 : byte));
const others = () => [summarize(ARTICLE), scoreEasiness(ARTICLE), new Analysis(ARTICLE).wordAt(0, 30)];
const BEFORE = others();

function watched(context) {
  const workers = [];
  const client = new Client(
    () => workers[workers.push(new Worker(new URL(import.meta.resolve("easygist/worker")))) - 1],
  );
  context.after(() => client.close());
  return { client, workers };
}

test("a call that needs the dictionary says so", () => {
  for (const call of [() => explain(ARTICLE), () => lookUp("bee")]) {
    assert.throws(call, { code: "not-loaded", message: /loadDictionary/ });
  }
});

test("wrong options are refused by name", async () => {
  for (const [options, message] of [
    [null, /must be an object/],
    [{ language: "de" }, /language must be one of es, pt/],
    [{ langauge: "es" }, /langauge is unknown/],
    [{ english: 3 }, /english must be an address or bytes/],
    [{ translations: "es.pack" }, /needs options.language/],
  ]) {
    await assert.rejects(loadDictionary(options), { code: "bad-option", message });
  }
});

test("a missing, damaged or foreign pack is refused, and nothing is loaded", async () => {
  const pack = bytes("en");
  await assert.rejects(loadDictionary({ english: "no-such.pack" }), { code: "not-loaded", message: /ENOENT/ });
  for (const [english, message] of [
    [new Uint8Array(), /is no dictionary/],
    [Buffer.from("<!doctype html><title>Not found</title>"), /is no dictionary/],
    [bytes("es"), /is no dictionary/],
    [changed(pack, 8), /another version/],
    [pack.subarray(0, pack.length - 1), /damaged or incomplete/],
    ...[17, 1000, pack.length >> 1, pack.length - 1].map((place) => [changed(pack, place), /damaged or incomplete/]),
  ]) {
    await assert.rejects(loadDictionary({ english }), { code: "bad-pack", message });
  }
  assert.throws(() => explain(ARTICLE), { code: "not-loaded" });
});

test("loading after a failure works, and changes no other call's result", async () => {
  await Promise.all([loadDictionary(), loadDictionary()]);
  assert.ok(explain(ARTICLE).length > 0);
  assert.deepEqual(others(), BEFORE);
});

test("a language's pack must be that language's, and this dictionary's", async () => {
  const spanish = bytes("es");
  const fingerprint = deflateSync(Buffer.alloc(8));
  const rest = spanish.subarray(20 + spanish.readUInt32LE(16));
  const stale = Buffer.concat([spanish.subarray(0, 16), Buffer.from([fingerprint.length, 0, 0, 0]), fingerprint, rest]);
  for (const [translations, message] of [
    [bytes("fr"), /not the one for "es"/],
    [stale, /another edition/],
    [changed(spanish, spanish.length >> 1), /damaged/],
  ]) {
    await assert.rejects(loadDictionary({ language: "es", translations }), { code: "bad-pack", message });
  }
  assert.throws(() => explain(ARTICLE, { language: "es" }), { code: "not-loaded", message: /"es"/ });
});

test("each language translates, and adding one changes nothing else", async () => {
  const plain = explain(ARTICLE);
  const words = [];
  for (const language of LANGUAGES) {
    await loadDictionary({ language });
    words.push(lookUp("whales", { language })[0].translation);
  }
  assert.deepEqual(words, ["ballena", "baleia", "baleine", "حوت", "кит", "balina", "クジラ", "고래", "cá voi", "鲸"]);
  assert.deepEqual(explain(ARTICLE), plain);
});

test("the packs keep to their sizes", () => {
  assert.ok(statSync(address("en")).size <= 4_000_000);
  for (const language of LANGUAGES) {
    assert.ok(statSync(address(language)).size <= (language === "zh" ? 1_000_000 : 500_000), language);
  }
});

test("a client answers as the functions do, also after its worker's death and after close", async (context) => {
  const { client, workers } = watched(context);
  await assert.rejects(client.explain(ARTICLE), { code: "not-loaded" });
  await assert.rejects(client.loadDictionary({ english: new Uint8Array(99) }), { code: "bad-pack" });
  await client.loadDictionary({ language: "ko", english: bytes("en"), translations: address("ko") });
  const [analysis, options] = [new Analysis(ARTICLE), { language: "ko" }];
  const [{ start, lemma }] = analysis.explain();
  for (const end of [() => {}, () => workers.at(-1).terminate(), () => client.close()]) {
    await end();
    assert.deepEqual(await client.lookUp(lemma, options), lookUp(lemma, options));
    assert.deepEqual(await client.explain(ARTICLE, options), analysis.explain(options));
    assert.deepEqual(await client.explainAt(ARTICLE, 0, start, options), analysis.explainAt(0, start, options));
    assert.deepEqual(await client.findWord(ARTICLE, lemma, options), analysis.findWord(lemma, options));
    assert.deepEqual(await client.wordsToLearn(ARTICLE, options), analysis.wordsToLearn(options));
  }
  assert.equal(workers.length, 3);
});

test("a summary does not wait for a pack that is on its way", async (context) => {
  const { client } = watched(context);
  let answer;
  const asked = new Promise((resolve) => (answer = resolve));
  const server = createServer((request, response) =>
    request.url === "/en.pack" ? answer(response) : response.writeHead(404).end(),
  );
  await new Promise((resolve) => server.listen(0, "127.0.0.1", resolve));
  context.after(() => (server.closeAllConnections(), server.close()));
  const folder = `http://127.0.0.1:${server.address().port}`;

  await assert.rejects(client.loadDictionary({ english: `${folder}/lost` }), { code: "not-loaded", message: /404/ });
  const loading = client.loadDictionary({ english: `${folder}/en.pack` });
  assert.deepEqual(await client.summarize(ARTICLE), summarize(ARTICLE));
  (await asked).end(bytes("en"));
  await loading;
  assert.deepEqual(await client.explain(ARTICLE), explain(ARTICLE));
});
