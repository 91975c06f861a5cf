// Picks the words of a worksheet from a summary.

import type { Sentence } from "easygist";
import { levelRank } from "../../ui/components/levels";
import type { WordEntry } from "../../ui/components/WordHelp";
import { shownStretches } from "../../ui/components/pieces";
import type { WordsIn } from "../../ui/components/wordPlaces";

export type Explain = (document: number, offset: number) => Promise<WordEntry | null>;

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

/** The glossary has every hard word that the dictionary knows. The gaps are the hardest words, and no word is asked for twice. */
export async function makeExercise(summary: Sentence[], wordsIn: WordsIn, explain: Explain): Promise<Exercise> {
  const glossary = new Map<string, WordEntry>();
  const asked = new Set<string>();
  const sentences = [];
  for (const sentence of summary) {
    const words = shownStretches(sentence, await wordsIn(sentence));
    const hard = shownStretches(sentence, sentence.hardWords);
    const longest = words.toSorted((one, other) => other.to - other.from - (one.to - one.from)).slice(0, STAND_INS);
    const lookUp = async (
      places: typeof words,
    ): Promise<{ from: number; to: number; entry: WordEntry; rank: number }[]> => {
      const entries = await Promise.all(places.map(({ span }) => explain(sentence.document, span.start)));
      return places.flatMap(({ from, to }, place) => {
        const entry = entries[place];
        return entry?.level && (entry.english ?? entry.chinese)
          ? { from, to, entry, rank: levelRank(entry.level) }
          : [];
      });
    };

    let candidates = await lookUp(hard);
    for (const { entry } of candidates) glossary.set(entry.lemma, glossary.get(entry.lemma) ?? entry);
    let room = Math.ceil(words.length / WORDS_PER_GAP);
    if (candidates.every(({ entry }) => asked.has(entry.lemma))) {
      candidates = (await lookUp(longest)).filter(({ entry }) => entry.partOfSpeech !== "other");
      room = 1;
    }

    const chosen: typeof candidates = [];
    for (const candidate of candidates.sort((one, other) => other.rank - one.rank)) {
      const { from, to, entry } = candidate;
      const besideAGap = chosen.some((gap) => from <= gap.to + 1 && gap.from <= to + 1);
      if (chosen.length === room || asked.has(entry.lemma) || besideAGap) continue;
      asked.add(entry.lemma);
      glossary.set(entry.lemma, entry);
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
