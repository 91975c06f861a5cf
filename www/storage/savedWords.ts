// Each word is a record of its own, so two tabs that save at once cannot overwrite each other.

import { signal } from "@preact/signals";
import type { WordEntry } from "../../ui/components/WordHelp";
import { onRecordChange, readRecord, recordNames, removeRecord, writeRecord } from "../../ui/storage/records";

export interface SavedWord extends WordEntry {
  sentence: string;
  /** The title of the text. */
  source: string;
  /** Milliseconds since 1970. */
  savedAt: number;
}

const START = "word:";

export function wordName({ lemma, partOfSpeech }: WordEntry): string {
  return `${START}${partOfSpeech}:${lemma}`;
}

function read(name: string): SavedWord[] {
  const word = readRecord(name);
  const whole = word && ["text", "lemma", "partOfSpeech", "sentence"].every((field) => typeof word[field] === "string");
  return whole ? [word as unknown as SavedWord] : [];
}

function newestFirst(words: SavedWord[]): SavedWord[] {
  return words.sort((one, other) => other.savedAt - one.savedAt);
}

export const savedWords = signal(newestFirst(recordNames(START).flatMap(read)));

function replace(name: string, words: SavedWord[]): void {
  savedWords.value = newestFirst([...words, ...savedWords.peek().filter((word) => wordName(word) !== name)]);
}

export function saveWord(word: SavedWord): void {
  replace(wordName(word), [word]);
  writeRecord(wordName(word), word);
}

export function forgetWord(word: WordEntry): void {
  replace(wordName(word), []);
  removeRecord(wordName(word));
}

onRecordChange((name) => {
  if (name.startsWith(START)) replace(name, read(name));
});
