// The words of a worksheet's text, and which of them its glossary lists.

import type { Explanation, Level, Sentence } from "easygist";
import { levelRank } from "../../ui/components/levels";
import { sentenceAt, shownStretches } from "../../ui/components/pieces";
import type { Run } from "../../ui/components/useLatest";
import { stillIn } from "../../ui/easier/edits";
import { type CorrectedCard, type Glossary, meaningKey } from "../../ui/words/glossary";
import type { WordEntry } from "../../ui/words/Meaning";
import type { Work } from "../storage/work";

/** Until the teacher says otherwise, the glossary has the hard words, but no more and no fewer than these. */
const [FEWEST_LISTED, MOST_LISTED] = [6, 20];

/** One place where the text has a word. `from` and `to` are in the sentence's `text`. */
export interface Occurrence {
  sentence: Sentence;
  word: Explanation;
  from: number;
  to: number;
}

/** A word in the hardest of the meanings that the text uses. */
export interface Word {
  lemma: string;
  level: Level | null;
  /** In reading order, and never empty. */
  uses: Occurrence[];
}

export interface ListedWord extends Word {
  entry: CorrectedCard & WordEntry;
}

export interface Vocabulary {
  /** Every word that has a meaning, the most worth listing first. */
  words: Word[];
  /** Those in the glossary, in the same order. */
  listed: ListedWord[];
}

const rankOf = ({ level }: { level: Level | null }): number => (level ? levelRank(level) : -1);

function wordsOf(sentences: Sentence[], explained: Explanation[]): Word[] {
  const words = new Map<string, Word>();
  for (const word of explained) {
    const sentence = sentenceAt(sentences, word);
    const stretch = sentence && word.meaning && shownStretches(sentence, stillIn(sentence, [word])).at(0);
    if (!stretch) continue;
    const [{ lemma, level }, use] = [word, { sentence, word, from: stretch.from, to: stretch.to }];
    const known = words.get(lemma);
    if (!known || rankOf(word) > rankOf(known)) words.set(lemma, { lemma, level, uses: [use] });
    else if (meaningKey(known.uses[0].word) === meaningKey(word)) known.uses.push(use);
  }
  return [...words.values()];
}

/** `sentences` are in reading order, and `glossary` is for a reader at `level`. */
export async function vocabularyOf(
  sentences: Sentence[],
  level: Level,
  glossary: Glossary,
  picks: Work["glossary"],
  run: Run,
): Promise<Vocabulary> {
  const [explained, useful] = await Promise.all([
    glossary.everyWordIn(sentences, run),
    glossary.toLearn(sentences, run, []),
  ]);
  const places = new Map(useful.map(({ lemma }, place) => [lemma, place]));
  const isHard = (word: Word): boolean => rankOf(word) > levelRank(level);
  const placeOf = (word: Word): number =>
    isHard(word) ? (places.get(word.lemma) ?? useful.length) : useful.length + 1;
  const words = wordsOf(sentences, explained).sort(
    (one, other) =>
      placeOf(one) - placeOf(other) || rankOf(other) - rankOf(one) || other.lemma.length - one.lemma.length,
  );

  const chosen = new Map(picks?.map(({ lemma, listed }) => [lemma, listed]));
  const listed: ListedWord[] = [];
  // A word that is taken out is not replaced, so that the teacher can make the list shorter.
  let usual = 0;
  for (const word of words) {
    const { document, start, partOfSpeech } = word.uses[0].word;
    const isWorthIt = isHard(word)
      ? usual < MOST_LISTED
      : usual < FEWEST_LISTED && !!word.level && partOfSpeech !== "other";
    const card = isWorthIt || chosen.get(word.lemma) ? await glossary.cardAt(document, start) : null;
    run.signal.throwIfAborted();
    if (!card) continue;
    const isUsual = isWorthIt && !card.rude;
    usual += Number(isUsual);
    if (chosen.get(word.lemma) ?? isUsual) listed.push({ ...word, entry: { ...card, language: glossary.language } });
  }
  return { words, listed };
}
