// Picks the words of a worksheet from a summary.

import type { Sentence, Span } from "easygist";
import { levelRank } from "../../ui/components/levels";
import { shownStretches } from "../../ui/components/pieces";
import type { WordsIn } from "../../ui/components/wordPlaces";
import { stillIn } from "../../ui/easier/edits";
import { type CorrectedCard, type Glossary, meaningKey } from "../../ui/words/glossary";
import type { WordEntry } from "../../ui/words/Meaning";

export interface Gap {
  /** From 1, through the whole exercise. */
  number: number;
  /** The gap's place in its sentence's `text`. */
  from: number;
  to: number;
  answer: string;
}

export interface Exercise {
  glossary: WordEntry[];
  sentences: { text: string; gaps: Gap[] }[];
}

const WORDS_PER_GAP = 14;
/** In a sentence with no hard word, this many of the longest are looked at. */
const STAND_INS = 4;

interface Candidate {
  from: number;
  to: number;
  entry: CorrectedCard;
  rank: number;
}

/** The words and phrases at some places that have a meaning. */
async function candidatesAt(sentence: Sentence, places: Span[], words: Glossary): Promise<Candidate[]> {
  const entries = await Promise.all(places.map(({ start }) => words.cardAt(sentence.document, start)));
  return entries.flatMap((entry) => {
    if (!entry?.level || !entry.meaning) return [];
    const rank = levelRank(entry.level);
    return shownStretches(sentence, [entry]).map(({ from, to }) => ({ from, to, entry, rank }));
  });
}

/**
 * The glossary has every hard word that the dictionary knows. The gaps are the hardest words, but none that is rude,
 * parted or already asked for.
 */
export async function makeExercise(summary: Sentence[], wordsIn: WordsIn, meanings: Glossary): Promise<Exercise> {
  const glossary = new Map<string, WordEntry>();
  const list = (entry: CorrectedCard): unknown =>
    glossary.set(meaningKey(entry), { ...entry, language: meanings.language });
  const asked = new Set<string>();
  const canAsk = ({ entry }: Candidate): boolean => !entry.gap && !entry.rude && !asked.has(entry.lemma);
  const sentences = [];
  for (const sentence of summary) {
    const words = stillIn(sentence, await wordsIn(sentence));
    let candidates = await candidatesAt(sentence, await meanings.hardIn(sentence), meanings);
    for (const { entry } of candidates) list(entry);
    let room = Math.ceil(words.length / WORDS_PER_GAP);
    if (!candidates.some(canAsk)) {
      const longest = words.toSorted((one, other) => other.end - other.start - (one.end - one.start));
      candidates = await candidatesAt(sentence, longest.slice(0, STAND_INS), meanings);
      candidates = candidates.filter(({ entry }) => entry.partOfSpeech !== "other");
      room = 1;
    }

    const chosen: typeof candidates = [];
    for (const candidate of candidates.sort((one, other) => other.rank - one.rank)) {
      const { from, to, entry } = candidate;
      const besideAGap = chosen.some((gap) => from <= gap.to + 1 && gap.from <= to + 1);
      if (chosen.length === room || !canAsk(candidate) || besideAGap) continue;
      asked.add(entry.lemma);
      list(entry);
      chosen.push(candidate);
    }
    const before = asked.size - chosen.length;
    const gaps = chosen
      .sort((one, other) => one.from - other.from)
      .map(({ from, to }, place) => ({ number: before + place + 1, from, to, answer: sentence.text.slice(from, to) }));
    sentences.push({ text: sentence.text, gaps });
  }
  return {
    glossary: [...glossary.values()].sort((one, other) => one.lemma.localeCompare(other.lemma, "en")),
    sentences,
  };
}
