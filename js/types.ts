/// <reference lib="esnext.disposable" preserve="true" />
// The public types. Those of options and results are generated from the Rust ones.
export type {
  Block,
  BlockKind,
  ChosenSentence,
  Decomposition,
  Document,
  Easiness,
  EasinessOptions,
  HardWord,
  Input,
  Level,
  Method,
  Operation,
  PartOfSpeech,
  Phrase,
  Piece,
  Sentence,
  SourceSpan,
  Span,
  SummarizeOptions,
  Summary,
  Topic,
  TopicOptions,
  TracedSentence,
  WordAt,
} from "./bindings.js";

/** What every function throws. The message names the cause, and the module stays usable afterwards. */
export interface EasygistError extends Error {
  code: "bad-input" | "bad-option" | "not-english" | "too-large";
}
