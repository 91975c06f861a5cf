// The parts of a word's entry, as the card, the saved words and the worksheet show them.

import type { Language, WordCard } from "easygist";
import type { JSX } from "preact";
import { LevelBadge } from "../components/LevelBadge";
import { writtenIn } from "./languages";

export interface WordEntry extends Pick<
  WordCard,
  "lemma" | "partOfSpeech" | "level" | "meaning" | "translation" | "pronunciation" | "rude"
> {
  /** Of the translation. */
  language?: Language;
}

export function WordHead({ entry }: { entry: WordEntry }): JSX.Element {
  return (
    <p class="word-head">
      <strong>{entry.lemma}</strong> <WordClass entry={entry} /> {entry.level && <LevelBadge level={entry.level} />}
    </p>
  );
}

/** The part of speech, and a warning if the word is rude. */
export function WordClass({ entry: { level, partOfSpeech, rude } }: { entry: WordEntry }): JSX.Element {
  return (
    <>
      {level && partOfSpeech !== "other" && <i>{partOfSpeech}</i>}
      {rude && [" ", <b class="rude">rude</b>]}
    </>
  );
}

export function Pronunciation({ entry: { pronunciation } }: { entry: WordEntry }): JSX.Element | null {
  if (!pronunciation) return null;
  return (
    <span class="pronunciation" lang="en-fonipa" title="American pronunciation. The strong part comes after ˈ">
      /{pronunciation}/
    </span>
  );
}

export function Translation({ entry: { translation, language } }: { entry: WordEntry }): JSX.Element | null {
  if (!translation) return null;
  return (
    <span class="translation" {...writtenIn(language)}>
      {translation}
    </span>
  );
}
