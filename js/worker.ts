// The worker's entry. It has no top-level await or dynamic import, so it can be bundled as one classic script.
import { addPack, compareTexts, Engine, lookUp } from "./bindings.js";
import { init } from "./load.js";
import { nodeModule } from "./node.js";
import type { Reply, Request } from "./protocol.js";
import type { EasygistError, Input } from "./types.js";

const SLICE_MILLISECONDS = 40;

let input: Input = "";
let engine: Engine | undefined;

function answer({ call, resume }: Request): Reply {
  const result = (value: unknown): Reply => ({ kind: "result", value });
  if (call.method === "addPack") return result(addPack(call.pack.bytes, { language: call.pack.language }));
  if (call.method === "lookUp") return result(lookUp(call.word, call.options));
  if (call.method === "compareTexts") return result(compareTexts(call.texts));
  if (!engine) {
    const start = performance.now();
    engine = new Engine(input);
    if (performance.now() - start > SLICE_MILLISECONDS && call.method !== "topics")
      return { kind: "progress", share: 0 };
  }
  switch (call.method) {
    case "summarize":
      return result(engine.summarize(call.options));
    case "decompose":
      return result(engine.decompose(call.summary));
    case "checkSummary":
      return result(engine.checkSummary(call.summary, call.options));
    case "wordsIn":
      return result(engine.wordsIn(call.sentence));
    case "wordAt":
      return result(engine.wordAt(call.document, call.offset));
    case "explain":
    case "simplify":
    case "wordsToLearn":
      return result(engine[call.method](call.options));
    case "explainAt":
      return result(engine.explainAt(call.document, call.offset, call.options));
    case "findWord":
      return result(engine.findWord(call.word, call.options));
    case "scoreEasiness": {
      const share = engine.advanceEasiness(call.options, SLICE_MILLISECONDS);
      return share < 1 ? { kind: "progress", share } : result(engine.scoreEasiness(call.options));
    }
    case "topics": {
      if (!resume) engine.startTopics(call.options);
      const share = engine.advanceTopics(SLICE_MILLISECONDS);
      return share < 1 ? { kind: "progress", share } : result(engine.finishTopics());
    }
  }
}

async function serve(request: Request): Promise<void> {
  try {
    await init(request.wasm);
    for (const { language, bytes } of request.packs ?? []) addPack(bytes, { language });
    if (request.load) {
      engine?.free();
      engine = undefined;
      input = request.load.input;
    }
    port.postMessage(answer(request));
  } catch (error) {
    const { message, code } = error as EasygistError;
    port.postMessage({ kind: "error", message, code } satisfies Reply);
  }
}

const port = (nodeModule("node:worker_threads")?.parentPort ?? self) as unknown as MessagePort;
port.addEventListener("message", ({ data }: MessageEvent<Request>) => void serve(data));
