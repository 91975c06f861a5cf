// Makes the exercises. An item is left out if it could have a second right answer, or if its page would give it away.
// The engine says which texts have a word in any form, and which mean nearly the same.

import type { Comparison, Sentence } from "easygist";
import { countWords } from "../../ui/components/wording";
import { fingerprintOf } from "../../ui/storage/texts";
import type { ListedWord, Occurrence } from "./vocabulary";

export type Compare = (texts: string[]) => Promise<Comparison[]>;

/** No gap may ask for a word that stands here for the gaps' page. */
export const WORDING = {
  matching: { title: "Match the words", task: "Which word has each meaning?" },
  order: { title: "Put the sentences in order", task: "Use the order of the text that you read." },
  gaps: { title: "Fill the gaps", task: "Each gap is from the text that you read. Its meaning is below." },
  blanks: ["Name", "Date"],
};

const FEWEST_ITEMS = 3;
const MOST = { pairs: 8, gaps: 10, ordered: 6, candidates: 40 };
/** A longer sentence or meaning makes no exercise. */
const LONGEST_TEXT = 400;
const WORDS_PER_GAP = 12;
/** From this likeness on, one word's meaning might fit another. About one pair of unrelated words in twenty has it. */
const ALIKE = 0.3;
/** From this one on, two sentences say the same. */
const SAME = 0.9;

/** `words` are in the alphabet's order, and `pairs` in another. */
export interface Matching {
  words: string[];
  pairs: { meaning: string; word: string }[];
}

export interface Gap {
  /** From 1, through the whole exercise. */
  number: number;
  /** Its place in its sentence's `text`. */
  from: number;
  to: number;
  answer: string;
  /** The letters that are given. */
  start: string;
  meaning: string;
}

export interface Gapped {
  text: string;
  gaps: Gap[];
}

/** The sentences as they are handed out. `place` is the right one, from 0. */
export type Order = { text: string; place: number }[];

export interface Exercises {
  matching: Matching | undefined;
  order: Order | undefined;
  gaps: Gapped[] | undefined;
}

/** `sentences` are what the student reads, in order. They have those of the `summary`, perhaps in other words. */
interface Source {
  summary: Sentence[];
  sentences: Sentence[];
}

/** How some texts stand to one another. */
async function relations(compare: Compare, all: string[]) {
  const texts = [...new Set(all)];
  const [found, places] = [await compare(texts), new Map(texts.map((text, place) => [text, place]))];
  const placeOf = (text: string): number => places.get(text) ?? -1;
  return {
    /** "Honeybees" is no form of "bees", but it shows the letters. */
    shows: (text: string, word: string): boolean =>
      text.toLowerCase().includes(word.toLowerCase()) || found[placeOf(word)].within.includes(placeOf(text)),
    likeness: (one: string, other: string): number =>
      one === other ? 1 : found[placeOf(one)].likeness[placeOf(other)],
  };
}

/** The first `most` of the items that go with all that were taken before them. */
function takeWhileFitting<T>(items: T[], most: number, fits: (item: T, taken: T[]) => boolean): T[] {
  const taken: T[] = [];
  for (const item of items) if (taken.length < most && fits(item, taken)) taken.push(item);
  return taken;
}

/** Sattolo's shuffle, which leaves nothing in its place. The same `seed` gives the same order on every device. */
function deranged<T>(items: T[], seed: string[]): T[] {
  const result = [...items];
  for (let last = result.length - 1; last > 0; last--) {
    const other = (parseInt(fingerprintOf([String(last), ...seed]), 16) >>> 8) % last;
    [result[last], result[other]] = [result[other], result[last]];
  }
  return result;
}

/** WordNet's meanings come last, since they were not written for learners. */
function askable(listed: ListedWord[]): (ListedWord & { meaning: string })[] {
  const lateness = ({ entry }: ListedWord): number => Number(entry.source === "wordnet" && !entry.isOwn);
  return listed
    .flatMap((word) => (word.entry.meaning && !word.entry.rude ? { ...word, meaning: word.entry.meaning } : []))
    .filter(({ meaning }) => meaning.length <= LONGEST_TEXT)
    .sort((one, other) => lateness(one) - lateness(other))
    .slice(0, MOST.candidates);
}

async function makeMatching(listed: ListedWord[], compare: Compare): Promise<Matching | undefined> {
  const candidates = askable(listed).map(({ lemma: word, meaning, entry }) => {
    return { word, meaning, hint: entry.hint, both: `${word}, ${meaning}` };
  });
  const { shows, likeness } = await relations(
    compare,
    candidates.flatMap(({ word, meaning, both }) => [word, meaning, both]),
  );
  const chosen = takeWhileFitting(
    candidates,
    MOST.pairs,
    ({ word, meaning, hint, both }, taken) =>
      !shows(meaning, word) &&
      taken.every(
        (other) =>
          !shows(other.both, word) &&
          !shows(both, other.word) &&
          (!hint || hint !== other.hint) &&
          Math.max(likeness(word, other.word), likeness(meaning, other.meaning), likeness(both, other.both)) < ALIKE,
      ),
  ).sort((one, other) => one.word.localeCompare(other.word, "en"));
  if (chosen.length < FEWEST_ITEMS) return undefined;
  const words = chosen.map(({ word }) => word);
  return { words, pairs: deranged(chosen, words).map(({ meaning, word }) => ({ meaning, word })) };
}

/** Only sentences of one document have an order, and one that is said twice has two right places. */
async function makeOrder({ summary, sentences }: Source, compare: Compare): Promise<Order | undefined> {
  const [chosen, copies] = [new Set(summary.map(({ index }) => index)), Map.groupBy(sentences, ({ text }) => text)];
  const usable = sentences.filter(
    ({ index, text, prose }) =>
      chosen.has(index) && prose && text.length <= LONGEST_TEXT && copies.get(text)?.length === 1,
  );
  const documents = [...Map.groupBy(usable, ({ document }) => document).values()];
  const spread = <T>(items: T[], most: number): T[] =>
    items.length <= most
      ? items
      : Array.from({ length: most }, (_, at) => items[Math.round((at * (items.length - 1)) / (most - 1))]);
  const longest = documents.sort((one, other) => other.length - one.length).at(0) ?? [];
  const candidates = spread(longest, MOST.candidates).map(({ text }) => text);
  const { likeness } = await relations(compare, candidates);
  const unique = candidates.filter((text, at) =>
    candidates.every((other, place) => place === at || likeness(text, other) < SAME),
  );
  const texts = spread(unique, MOST.ordered);
  return texts.length < FEWEST_ITEMS
    ? undefined
    : deranged(
        texts.map((text, place) => ({ text, place })),
        texts,
      );
}

/** Its meaning, its first letters and its length leave one word for a gap, so no box of words has to print it. */
async function makeGaps(listed: ListedWord[], compare: Compare): Promise<Gapped[] | undefined> {
  const isUsable = ({ sentence, word }: Occurrence): boolean =>
    sentence.prose && sentence.text.length <= LONGEST_TEXT && !word.gap;
  const words = askable(listed).map(({ lemma, meaning, uses }) =>
    uses
      .filter(isUsable)
      .slice(0, 2)
      .map(({ sentence, from, to }) => {
        const { text } = sentence;
        return {
          sentence,
          from,
          to,
          lemma,
          meaning,
          answer: text.slice(from, to),
          rest: `${text.slice(0, from)} … ${text.slice(to)}`,
        };
      }),
  );
  const candidates = words
    .flat()
    .filter(({ answer }) => answer.length > 2)
    .slice(0, MOST.candidates);
  type Candidate = (typeof candidates)[number];
  const fixed = [...Object.values(WORDING.gaps), ...WORDING.blanks].join(". ");
  const { shows } = await relations(compare, [
    fixed,
    ...candidates.flatMap(({ answer, lemma, meaning, rest }) => [answer, lemma, meaning, rest]),
  ]);
  const isShown = ({ answer, lemma }: Candidate, texts: string[]): boolean =>
    texts.some((text) => shows(text, answer) || shows(text, lemma));
  const isShownBy = (gap: Candidate, other: Candidate): boolean =>
    isShown(
      gap,
      other.sentence === gap.sentence ? [other.answer, other.meaning] : [other.answer, other.meaning, other.rest],
    );

  const chosen = takeWhileFitting(candidates, MOST.gaps, (gap, taken) => {
    const beside = taken.filter(({ sentence }) => sentence === gap.sentence);
    return (
      beside.length < countWords(gap.sentence.text) / WORDS_PER_GAP &&
      beside.every(({ from, to }) => gap.to + 1 < from || to + 1 < gap.from) &&
      !isShown(gap, [fixed, gap.meaning, gap.rest]) &&
      taken.every((other) => !isShownBy(gap, other) && !isShownBy(other, gap))
    );
  }).sort((one, other) => one.sentence.index - other.sentence.index || one.from - other.from);
  if (chosen.length === 0) return undefined;
  return Array.from(
    Map.groupBy(chosen, ({ sentence }) => sentence),
    ([{ text }, gaps]) => ({
      text,
      gaps: gaps.map((gap) => {
        const { from, to, answer, meaning } = gap;
        return {
          number: chosen.indexOf(gap) + 1,
          from,
          to,
          answer,
          meaning,
          start: answer.slice(0, answer.length > 5 ? 2 : 1),
        };
      }),
    }),
  );
}

export async function makeExercises(listed: ListedWord[], source: Source, compare: Compare): Promise<Exercises> {
  const [matching, order, gaps] = await Promise.all([
    makeMatching(listed, compare),
    makeOrder(source, compare),
    makeGaps(listed, compare),
  ]);
  return { matching, order, gaps };
}

/** "in_____" for "inspect". */
export function patternOf({ answer, start }: Gap): string {
  return start + answer.slice(start.length).replace(/[\p{L}\p{N}]/gu, "_");
}

/** Capitals, accents and the kind of apostrophe or hyphen do not count, and the given letters may be left out. */
export function fills({ answer, start }: Gap, typed: string): boolean {
  const plain = (text: string): string =>
    text
      .normalize("NFKD")
      .toLowerCase()
      .replace(/[^\p{L}\p{N}]/gu, "");
  return [typed, start + typed].some((given) => plain(given) === plain(answer));
}
