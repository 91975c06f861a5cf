import type { Document } from "easygist";
import type { Client } from "easygist/client";
import { define } from "../dictionary";
import type { WordEntry } from "./WordHelp";

/** The engine names the word at a place, and the dictionary gives its meaning. */
export async function explainWord(
  client: Client,
  documents: Document[],
  document: number,
  offset: number,
  chinese: boolean,
): Promise<WordEntry | null> {
  const word = await client.wordAt(documents, document, offset);
  if (!word) return null;
  const { text, lemma, level, partOfSpeech } = word;
  // "Rose" or "Bush" as a name must not get the meaning of the plant.
  const meaning = level ? await define(lemma, partOfSpeech, { chinese }) : {};
  return { text, lemma, level, partOfSpeech, ...meaning };
}
