/// <reference lib="esnext.disposable" preserve="true" />
// The public types. Those of options and results are generated from the Rust ones.
export type {
  Block,
  BlockKind,
  ChosenSentence,
  Decomposition,
  Definition,
  Document,
  Easiness,
  EasinessOptions,
  Edit,
  EditKind,
  ExplainOptions,
  Explanation,
  HardWord,
  Input,
  Language,
  Level,
  LookupOptions,
  MeaningSource,
  Method,
  Operation,
  PartOfSpeech,
  Phrase,
  Piece,
  Sentence,
  Signposts,
  Simplified,
  SimplifyOptions,
  SourceSpan,
  Span,
  SummarizeOptions,
  Summary,
  Topic,
  TopicOptions,
  TracedSentence,
  WordAt,
  WordCard,
  WordToLearn,
} from "./bindings.js";

/** What every function throws. The message names the cause, and the module stays usable afterwards. */
export interface EasygistError extends Error {
  code: "bad-input" | "bad-option" | "bad-pack" | "not-english" | "not-loaded" | "too-large";
}
