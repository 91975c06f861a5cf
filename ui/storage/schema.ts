// What is stored, in format version 2. The same shapes check the database, a backup and a lesson file.

import { LANGUAGES } from "easygist/client";
import * as v from "valibot";
import { LEVELS } from "../components/levels";

export const VERSION = 2;

const count = v.pipe(v.number(), v.integer(), v.minValue(0), v.maxValue(2 ** 31));
/** Milliseconds since 1970, as far as a `Date` goes. */
const time = v.pipe(v.number(), v.minValue(0), v.maxValue(8e15));
const amount = v.pipe(v.number(), v.finite(), v.minValue(0));
const level = v.picklist(LEVELS);
const language = v.picklist(LANGUAGES);
const words = v.optional(v.string());
const span = { start: count, end: count };

const document = v.object({
  text: v.string(),
  title: words,
  blocks: v.optional(
    v.pipe(
      v.array(v.object({ ...span, kind: v.picklist(["paragraph", "heading", "item", "caption", "code", "other"]) })),
      v.readonly(),
    ),
  ),
});

/** A text's words. They never change: an edit makes a new content. Only a lone document has chapters. */
export const CONTENT = v.object({
  documents: v.pipe(v.array(document), v.minLength(1)),
  chapters: v.optional(v.array(v.object({ ...span, title: v.string() }))),
});

/** A text's entry in the library. */
const TEXT = v.object({
  /** The reader's own name for it. */
  name: words,
  headline: v.string(),
  opening: v.string(),
  level: v.optional(level),
  words: count,
  /** None for a draft of the first release, which kept only one text. */
  content: words,
  /** The contents that this one was made from. */
  earlier: v.array(v.string()),
  fingerprint: v.string(),
  /** The chapter that was last read. */
  chapter: v.optional(count),
  openedAt: time,
  changedAt: time,
  deletedAt: v.optional(time),
});

/** The reader chose the meaning `to` for a word that was given the meaning `from`. Both are `meaningKey`s. */
const CORRECTION = v.object({
  document: count,
  /** Where the word or phrase starts. */
  start: count,
  /** Where it was asked about: each word of a phrase has other meanings of its own. */
  offset: count,
  from: v.string(),
  to: v.string(),
  /** The reader's own words for that meaning. */
  own: v.optional(v.object({ meaning: v.string(), hint: words, translation: words, language: v.optional(language) })),
});

/** Where a sentence stood when something was chosen for it. */
const sentence = { document: count, ...span };

/** A choice that is taken back keeps its item, so that an old backup does not bring it back. */
const PICK = v.object({ ...sentence, choice: v.optional(v.picklist(["keep", "drop"])) });

/** `of` is the fingerprint of the writer's sentence: once that is edited, `text` may no longer be true to it. */
const WORDING = v.object({ ...sentence, of: v.string(), text: words });

export const SHEET_PARTS = ["glossary", "matching", "order", "gaps", "key"] as const;

/** How the worksheet is made. What is not set follows the reader's settings. */
const SHEET = v.object({
  title: words,
  text: v.optional(v.picklist(["summary", "easier", "original"])),
  /** Whether its summary is in easier words. */
  easier: v.optional(v.boolean()),
  level: v.optional(level),
  language: v.optional(v.nullable(language)),
  without: v.optional(v.array(v.picklist(SHEET_PARTS))),
});

/** `item` names what was asked, so an answer never stands under another question. */
const ANSWER = v.object({ item: v.string(), given: v.string(), checked: v.optional(v.boolean()) });

/** What has been chosen for one text, or for one chapter. */
export const WORK = v.object({
  query: words,
  sentences: v.optional(v.pipe(count, v.minValue(1))),
  corrections: v.optional(v.array(CORRECTION)),
  picks: v.optional(v.array(PICK)),
  wordings: v.optional(v.array(WORDING)),
  /** The main points, if they are not easygist's. */
  points: v.optional(v.array(v.object(sentence))),
  /** Words that were put into the worksheet's glossary, or taken out. */
  glossary: v.optional(v.array(v.object({ lemma: v.string(), listed: v.boolean() }))),
  sheet: v.optional(SHEET),
  answers: v.optional(v.array(ANSWER)),
  /** It came from a lesson file. */
  isLesson: v.optional(v.boolean()),
  changedAt: time,
});

/** `others` are the versions that a backup brought in, or pushed aside. */
const DRAFT = v.object({ text: v.string(), others: v.optional(v.array(v.string())), changedAt: time });

/** How many letters are above the top of the window. */
const PLACE = v.object({ letters: count, changedAt: time });

const USE = v.object({
  /** As the sentence has it, with " … " for a phrase's gap. */
  text: v.string(),
  /** Empty for a word that was typed. */
  sentence: v.string(),
  /** The name of the text. */
  source: v.string(),
});

/** A card of FSRS. Its `state` is 1 for learning, 2 for review and 3 for relearning. */
const REVIEW = v.object({
  due: time,
  reviewedAt: time,
  stability: v.pipe(amount, v.minValue(0.001)),
  difficulty: v.pipe(amount, v.minValue(1), v.maxValue(10)),
  state: v.picklist([1, 2, 3]),
  step: count,
  reviews: count,
  lapses: count,
});

const WORD = v.object({
  lemma: v.string(),
  partOfSpeech: v.picklist(["noun", "verb", "adjective", "adverb", "other"]),
  /** Null for a name. */
  level: v.nullable(level),
  meaning: v.nullable(v.string()),
  translation: words,
  language: v.optional(language),
  pronunciation: v.nullish(v.string(), null),
  rude: v.optional(v.boolean(), false),
  uses: v.array(USE),
  review: v.optional(REVIEW),
  savedAt: time,
  /** When the reader last changed its wording. */
  editedAt: v.optional(time),
  deletedAt: v.optional(time),
});

/** Taking a word back is recorded too, so that an old backup does not undo it. */
const KNOWN = v.object({ known: v.boolean(), changedAt: time });

/** The kinds of record that are small enough to be held in memory. */
export const TABLES = { text: TEXT, work: WORK, draft: DRAFT, place: PLACE, word: WORD, known: KNOWN };
export const SCHEMAS = { ...TABLES, content: CONTENT };

export type Kind = keyof typeof SCHEMAS;
export type TableKind = keyof typeof TABLES;
export type Row<K extends Kind> = v.InferOutput<(typeof SCHEMAS)[K]>;
/** Rows by kind and id. */
export type Rows<K extends Kind = Kind> = { [One in K]: ReadonlyMap<string, Row<One>> };
/** Without a row, it removes the record. */
export type Change = { [K in Kind]: { kind: K; id: string; row?: Row<K> } }[Kind];

export type Correction = v.InferOutput<typeof CORRECTION>;
export type Answer = v.InferOutput<typeof ANSWER>;
export type Use = v.InferOutput<typeof USE>;
export type Review = v.InferOutput<typeof REVIEW>;

export const KINDS = Object.keys(SCHEMAS) as Kind[];
export const TABLE_KINDS = Object.keys(TABLES) as TableKind[];

/** An object with a value for each of some kinds. The caller names its type. */
export function byKind<T>(kinds: readonly Kind[], make: (kind: never) => unknown): T {
  return Object.fromEntries(kinds.map((kind) => [kind, make(kind as never)])) as T;
}

/** Undefined for a damaged row. */
export function checked<K extends Kind>(kind: K, row: unknown): Row<K> | undefined {
  const result = v.safeParse(SCHEMAS[kind], row);
  return result.success ? result.output : undefined;
}
