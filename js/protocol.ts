// What the client and the worker say to each other.
//
// A call into WebAssembly cannot be interrupted. So the worker does one short slice of a long call, reports its
// progress, and waits to be told to go on: to cancel the call, the client just never says so.
import type { WasmSource } from "./load.js";
import type { Pack } from "./packs.js";
import type {
  CheckOptions,
  EasinessOptions,
  ExplainOptions,
  Input,
  LookupOptions,
  SimplifyOptions,
  SummarizeOptions,
  TopicOptions,
} from "./types.js";

/** The calls that are about no input. */
export type FreeCall =
  | { method: "addPack"; pack: Pack }
  | { method: "lookUp"; word: string; options?: LookupOptions }
  | { method: "compareTexts"; texts: string[] };

export type Call =
  | FreeCall
  | { method: "explain" | "wordsToLearn"; options?: ExplainOptions }
  | { method: "explainAt"; document: number; offset: number; options?: LookupOptions }
  | { method: "findWord"; word: string; options?: LookupOptions }
  | { method: "simplify"; options?: SimplifyOptions }
  | { method: "summarize"; options?: SummarizeOptions }
  | { method: "scoreEasiness"; options?: EasinessOptions }
  | { method: "topics"; options?: TopicOptions }
  | { method: "decompose"; summary: string }
  | { method: "checkSummary"; summary: string; options?: CheckOptions }
  | { method: "wordsIn"; sentence: number }
  | { method: "wordAt"; document: number; offset: number };

export interface Request {
  call: Call;
  /** The call has had a slice before. */
  resume: boolean;
  /** A new input. Without it, the call is about the last one. */
  load?: { input: Input };
  /** In the first request only. */
  wasm?: Exclude<WasmSource, URL>;
  /** In the first request only: the packs that an earlier worker had taken. */
  packs?: Pack[];
}

export type Reply =
  | { kind: "progress"; share: number }
  | { kind: "result"; value: unknown }
  /** Without a code it is no refusal but a fault, after which the worker cannot be trusted. */
  | { kind: "error"; message: string; code?: string };
