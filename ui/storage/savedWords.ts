// Each meaning of a word is a record of its own, which gathers the sentences that it was saved from.

import { computed } from "@preact/signals";
import { offerUndo } from "../notices";
import type { WordEntry } from "../words/Meaning";
import { askToPersist, save, tables } from "./database";
import type { Row, Use } from "./schema";

export type SavedWord = Row<"word"> & { id: string };

/** The first release kept one record for all of a word's meanings, under this id. */
const idOfWord = ({ partOfSpeech, lemma }: WordEntry): string => `${partOfSpeech}:${lemma}`;
const idOfMeaning = (entry: WordEntry): string => `${idOfWord(entry)}:${entry.meaning ?? ""}`;

const allWords = computed(() =>
  Array.from(tables.word.value, ([id, word]) => ({ ...word, id })).sort((one, other) => other.savedAt - one.savedAt),
);

/** The newest first. */
export const savedWords = computed(() => allWords.value.filter(({ deletedAt }) => deletedAt === undefined));
export const deletedWords = computed(() => allWords.value.filter(({ deletedAt }) => deletedAt !== undefined));

export function savedAs(entry: WordEntry): SavedWord | undefined {
  for (const id of [idOfMeaning(entry), idOfWord(entry)]) {
    const word = tables.word.value.get(id);
    if (word && word.deletedAt === undefined) return { ...word, id };
  }
}

export function changeWord(id: string, change: Partial<Row<"word">>): void {
  const word = tables.word.peek().get(id);
  if (word) void save([{ kind: "word", id, row: { ...word, ...change } }]);
}

/** A word that is saved already gains the sentence, and one in the bin comes back with all that it had. */
export function saveWord(entry: WordEntry, use: Use): void {
  const { lemma, partOfSpeech, level, meaning, translation, language, pronunciation, rude } = entry;
  const id = savedAs(entry)?.id ?? idOfMeaning(entry);
  const fresh = { lemma, partOfSpeech, level, meaning, translation, language, pronunciation, rude };
  const word = tables.word.peek().get(id) ?? { ...fresh, uses: [], savedAt: Date.now() };
  const uses = word.uses.some(({ sentence }) => sentence === use.sentence) ? word.uses : [...word.uses, use];
  void save([{ kind: "word", id, row: { ...word, uses, deletedAt: undefined } }]);
  askToPersist();
}

export function deleteWord({ id, lemma }: SavedWord): void {
  changeWord(id, { deletedAt: Date.now() });
  offerUndo("words", `“${lemma}” is now in the bin.`, () => changeWord(id, { deletedAt: undefined }));
}

/** Takes one sentence off a word's card. The card goes to the bin only if that was its last. */
export function removeUse(word: SavedWord, use: Use): void {
  const uses = word.uses.filter(({ sentence }) => sentence !== use.sentence);
  if (uses.length === 0) return deleteWord(word);
  changeWord(word.id, { uses });
  offerUndo("words", `This sentence is no longer saved with “${word.lemma}”.`, () => {
    const now = tables.word.peek().get(word.id)?.uses ?? [];
    changeWord(word.id, { uses: [...now.filter(({ sentence }) => sentence !== use.sentence), use] });
  });
}

/** Moves this text's sentences to the right meaning. Those from other texts stay, since it may be right there. */
export function correctSavedWord(wrong: WordEntry, right: WordEntry, isFromHere: (sentence: string) => boolean): void {
  const saved = savedAs(wrong);
  const moved = saved?.uses.filter(({ sentence }) => isFromHere(sentence)) ?? [];
  if (!saved || moved.length === 0) return;
  const uses = saved.uses.filter((use) => !moved.includes(use));
  changeWord(saved.id, uses.length > 0 ? { uses } : { deletedAt: Date.now() });
  for (const use of moved) saveWord(right, use);
}

export function emptyWordBin(): void {
  void save(deletedWords.peek().map(({ id }) => ({ kind: "word", id })));
}
