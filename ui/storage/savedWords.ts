// Each meaning of a word is a record of its own, so two tabs that save at once cannot overwrite each other.

import { signal } from "@preact/signals";
import type { WordEntry } from "../words/Meaning";
import { onRecordChange, readRecord, recordNames, removeRecord, writeRecord } from "./records";

/** Where and when the reader met a word. */
interface Use {
  /** As the sentence has it, with " … " for a phrase's gap. */
  text: string;
  /** Empty for a word that was typed. */
  sentence: string;
  /** The title of the text. */
  source: string;
  /** Milliseconds since 1970. */
  savedAt: number;
}

export interface SavedWord extends WordEntry, Use {
  /** Of its record. */
  name: string;
}

type Stored = Omit<SavedWord, "name" | "meaning"> & { english?: string; chinese?: string };

const START = "word:";

/** The first release kept one record for all of a word's meanings, under this name. */
const nameOfWord = ({ partOfSpeech, lemma }: WordEntry): string => `${START}${partOfSpeech}:${lemma}`;
const nameOfMeaning = (entry: WordEntry): string => `${nameOfWord(entry)}:${entry.meaning ?? ""}`;

function read(name: string): SavedWord[] {
  const record = readRecord(name);
  if (!["text", "lemma", "partOfSpeech", "sentence"].every((field) => typeof record?.[field] === "string")) return [];
  const { english, chinese, ...word } = record as unknown as Stored;
  return [{ ...word, ...(chinese && { translation: chinese, language: "zh" }), name, meaning: english ?? null }];
}

function newestFirst(words: SavedWord[]): SavedWord[] {
  return words.sort((one, other) => other.savedAt - one.savedAt);
}

export const savedWords = signal(newestFirst(recordNames(START).flatMap(read)));

function replace(name: string, words: SavedWord[]): void {
  savedWords.value = newestFirst([...words, ...savedWords.peek().filter((word) => word.name !== name)]);
}

export function savedAs(entry: WordEntry): SavedWord | undefined {
  const names = [nameOfMeaning(entry), nameOfWord(entry)];
  return savedWords.value.find(({ name }) => names.includes(name));
}

export function saveWord(
  entry: WordEntry,
  { text, sentence, source, savedAt }: Use,
  name = nameOfMeaning(entry),
): void {
  const { lemma, partOfSpeech, level, meaning, translation, language, pronunciation, rude } = entry;
  const word = {
    lemma,
    partOfSpeech,
    level,
    translation,
    language,
    pronunciation,
    rude,
    text,
    sentence,
    source,
    savedAt,
  };
  replace(name, [{ ...word, name, meaning }]);
  writeRecord(name, { ...word, english: meaning ?? undefined } satisfies Stored);
}

export function forgetWord({ name }: SavedWord): void {
  replace(name, []);
  removeRecord(name);
}

/** A word that was saved from another text keeps its meaning, which may be right there. */
export function correctSavedWord(wrong: WordEntry, right: WordEntry, isFromHere: (sentence: string) => boolean): void {
  const saved = savedAs(wrong);
  if (!saved || !isFromHere(saved.sentence)) return;
  forgetWord(saved);
  if (!savedAs(right)) saveWord(right, saved);
}

onRecordChange((name) => {
  if (name.startsWith(START)) replace(name, read(name));
});
