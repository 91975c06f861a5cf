// The peers that run in Node, each asked for five sentences. They take one text, so documents are joined.
import { createRequire } from "node:module";
import { join } from "node:path";
import { CACHE } from "../../scripts/toolchain.js";

export const PEER_FOLDER = join(CACHE, "peers");
const require = createRequire(join(PEER_FOLDER, "/"));
const joined = (/** @type {string | string[]} */ input) => (Array.isArray(input) ? input.join("\n\n") : input);

/** @type {Record<string, () => (input: string | string[]) => unknown>} */
export const PEERS = {
  "node-summarizer 1.0.7, by frequency"() {
    const { SummarizerManager } = require("node-summarizer");
    return (input) => new SummarizerManager(joined(input), 5).getSummaryByFrequency();
  },
  "lexrank 1.0.5"() {
    const lexrank = require("lexrank");
    return (input) => lexrank.summarize(joined(input), 5, () => {});
  },
  "summary 0.1.0, a crate, as wasm"() {
    const { summarize } = require("./summary/peer.js");
    return (input) => summarize(joined(input));
  },
};
