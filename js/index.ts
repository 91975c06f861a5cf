import {
  addPack,
  compareTexts as compareLoaded,
  Engine,
  lookUp as lookUpLoaded,
  type CheckOptions,
  type Comparison,
  type Decomposition,
  type Definition,
  type Easiness,
  type EasinessOptions,
  type ExplainOptions,
  type Explanation,
  type Feedback,
  type Input,
  type LookupOptions,
  type Simplified,
  type SimplifyOptions,
  type Span,
  type SummarizeOptions,
  type Summary,
  type Topic,
  type TopicOptions,
  type WordAt,
  type WordCard,
  type WordToLearn,
} from "./bindings.js";
import { assertLoaded } from "./load.js";
import { PackLoader, type DictionaryOptions } from "./packs.js";

export { init as default, type WasmSource } from "./load.js";
export { LANGUAGES, packUrl, type DictionaryOptions, type PackSource } from "./packs.js";
export type * from "./types.js";

/** A text that has been read once. Each method keeps what it works out, so a second summary only chooses again. */
export class Analysis {
  #engine: Engine | undefined;

  constructor(input: Input) {
    assertLoaded();
    this.#engine = new Engine(input);
  }

  get #live(): Engine {
    if (!this.#engine) throw new Error("This Analysis has been freed.");
    return this.#engine;
  }

  summarize(options?: SummarizeOptions): Summary {
    return this.#live.summarize(options);
  }

  scoreEasiness(options?: EasinessOptions): Easiness {
    return this.#live.scoreEasiness(options);
  }

  topics(options?: TopicOptions): Topic {
    this.#live.startTopics(options);
    this.#live.advanceTopics(Infinity);
    return this.#live.finishTopics();
  }

  decompose(summary: string): Decomposition {
    return this.#live.decompose(summary);
  }

  checkSummary(summary: string, options?: CheckOptions): Feedback {
    return this.#live.checkSummary(summary, options);
  }

  /** The word at an offset of a document, or null where there is none. */
  wordAt(document: number, offset: number): WordAt | null {
    return this.#live.wordAt(document, offset);
  }

  /** The spans of a sentence's words in its document. `sentence` is its `index`. */
  wordsIn(sentence: number): Span[] {
    return this.#live.wordsIn(sentence);
  }

  explain(options?: ExplainOptions): Explanation[] {
    return this.#live.explain(options);
  }

  simplify(options?: SimplifyOptions): Simplified {
    return this.#live.simplify(options);
  }

  /** The word or phrase at an offset of a document, with its other meanings, or null where there is none. */
  explainAt(document: number, offset: number, options?: LookupOptions): WordCard | null {
    return this.#live.explainAt(document, offset, options);
  }

  /** Each place where the text has a typed word or phrase, in any of its forms. */
  findWord(word: string, options?: LookupOptions): Explanation[] {
    return this.#live.findWord(word, options);
  }

  wordsToLearn(options?: ExplainOptions): WordToLearn[] {
    return this.#live.wordsToLearn(options);
  }

  /** Gives its memory back now, without waiting for the garbage collector. */
  free(): void {
    this.#engine?.free();
    this.#engine = undefined;
  }
}

function once<Result>(input: Input, use: (analysis: Analysis) => Result): Result {
  const analysis = new Analysis(input);
  try {
    return use(analysis);
  } finally {
    analysis.free();
  }
}

/** Chooses the most important sentences, and gives them in reading order. */
export function summarize(input: Input, options?: SummarizeOptions): Summary {
  return once(input, (analysis) => analysis.summarize(options));
}

/** Scores every sentence of the input in order, headings and list items too. */
export function scoreEasiness(input: Input, options?: EasinessOptions): Easiness {
  return once(input, (analysis) => analysis.scoreEasiness(options));
}

/** Sorts the sentences into a tree of topics, and gives its root. */
export function topics(input: Input, options?: TopicOptions): Topic {
  return once(input, (analysis) => analysis.topics(options));
}

/** Traces a written summary back to its source. */
export function decompose(source: Input, summary: string): Decomposition {
  return once(source, (analysis) => analysis.decompose(summary));
}

const packs = new PackLoader(({ language, bytes }) => addPack(bytes, { language }));

/** Loads the English dictionary, and a language's translations if one is named. Each pack is loaded once. */
export async function loadDictionary(options?: DictionaryOptions): Promise<void> {
  assertLoaded();
  await packs.load(options);
}

/** The words and phrases that are hard for the reader, in order; with `all`, every word and phrase. */
export function explain(input: Input, options?: ExplainOptions): Explanation[] {
  return once(input, (analysis) => analysis.explain(options));
}

/** Every sentence in easier words, with its edits. Nothing is left out. */
export function simplify(input: Input, options?: SimplifyOptions): Simplified {
  return once(input, (analysis) => analysis.simplify(options));
}

/** Feedback on a learner's own summary: the points it makes, what seems to disagree with the source, and what to do next. */
export function checkSummary(source: Input, summary: string, options?: CheckOptions): Feedback {
  return once(source, (analysis) => analysis.checkSummary(summary, options));
}

/** The reader's hard words and phrases, each once, the most useful first. */
export function wordsToLearn(input: Input, options?: ExplainOptions): WordToLearn[] {
  return once(input, (analysis) => analysis.wordsToLearn(options));
}

/** The meanings of a word or phrase in any of its forms, the commonest first. */
export function lookUp(word: string, options?: LookupOptions): Definition[] {
  assertLoaded();
  return lookUpLoaded(word, options);
}

/** For each of some short texts: which others have all its words, and how near in meaning each one is. */
export function compareTexts(texts: string[]): Comparison[] {
  assertLoaded();
  return compareLoaded(texts);
}
