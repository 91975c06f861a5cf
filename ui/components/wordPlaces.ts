// Finds words on screen without an element for each, which a book could not afford.

import type { Sentence, Span } from "easygist";
import { editOver, rewordings } from "../easier/edits";
import { type Stretch, shownStretches } from "./pieces";
import { shownSentences } from "./SentenceText";

/** Asks the engine where in the source the words of a sentence are. */
export type WordsIn = (sentence: Sentence) => Promise<Span[]>;

/** A word of the text, by where it starts in its document, or one that the text does not have. */
export type WordChoice = ({ sentence: Sentence; offset: number } | { typed: string; range?: Range }) & {
  /** The `SentenceText` or the control that it was chosen in. None if that is in another page. */
  anchor?: Element;
};

export type WordPlace = WordChoice & { range: Range };

export const SENTENCE = ".sentence-text";
export const WORD_AREA = ".word-area";

/** Where some stretches of its text, in order, are in a `SentenceText`. */
function rangesOf(anchor: Element, stretches: Pick<Stretch, "from" | "to">[]): Range[] {
  const walker = document.createTreeWalker(anchor, NodeFilter.SHOW_TEXT);
  let node = walker.nextNode() as Text;
  let before = 0;
  const advanceTo = (character: number): void => {
    while (character >= before + node.length) {
      before += node.length;
      node = walker.nextNode() as Text;
    }
  };
  return stretches.map(({ from, to }) => {
    const range = new Range();
    advanceTo(from);
    range.setStart(node, from - before);
    advanceTo(to - 1);
    range.setEnd(node, to - before);
    return range;
  });
}

/** Where some spans of the source, in order, are in a `SentenceText`. Nowhere, in any other element. */
export function rangesIn(anchor: Element, spans: Span[]): Range[] {
  const sentence = shownSentences.get(anchor);
  return sentence ? rangesOf(anchor, shownStretches(sentence, spans)) : [];
}

/** The words that splits and names have put into a sentence. The source has no place for them. */
function addedWords(sentence: Sentence): (Pick<Stretch, "from" | "to"> & { typed: string })[] {
  const adding = rewordings(sentence).filter(({ kind }) => kind !== "replace");
  return shownStretches(sentence, adding).flatMap(({ from, to }) =>
    Array.from(sentence.text.slice(from, to).matchAll(/\p{L}+/gu), ({ 0: typed, index }) => {
      return { from: from + index, to: from + index + typed.length, typed };
    }),
  );
}

/** Every word of a `SentenceText`. An easier word leads to the one that it stands for, whose sense is known. */
async function placesIn(element: Element, wordsIn: WordsIn): Promise<WordPlace[]> {
  const sentence = shownSentences.get(element);
  if (!sentence) return [];
  const added = addedWords(sentence);
  // Of the words that one edit replaced, the longest is the hard one: "an enormous", "comply with".
  const isOutdone = (word: Span, _: number, all: Span[]): boolean => {
    const edit = editOver(sentence, word);
    const isLonger = (other: Span): boolean => other.end - other.start > word.end - word.start;
    return !!edit && all.some((other) => editOver(sentence, other) === edit && isLonger(other));
  };
  const spans = (await wordsIn(sentence)).filter((...word) => !isOutdone(...word));
  const own = shownStretches(sentence, spans).filter(
    ({ from, to }) => !added.some((word) => word.from < to && from < word.to),
  );
  const words = [...own, ...added].sort((one, other) => one.from - other.from);
  return rangesOf(element, words).map((range, place) => {
    const word = words[place];
    const choice = "typed" in word ? { typed: word.typed } : { sentence, offset: word.span.start };
    return { ...choice, anchor: element, range };
  });
}

export async function wordAtClick(
  { target, clientX: x, clientY: y }: MouseEvent,
  wordsIn: WordsIn,
): Promise<WordPlace | undefined> {
  const sentence = (target as Element).closest(SENTENCE);
  const covers = (box: DOMRect): boolean => x >= box.left - 1 && x <= box.right + 1 && y >= box.top && y <= box.bottom;
  const words = sentence ? await placesIn(sentence, wordsIn) : [];
  const underHint = (target as Element).closest(".hint")?.parentElement;
  return words.find(({ range }) =>
    underHint ? underHint.contains(range.startContainer) : Array.from(range.getClientRects()).some(covers),
  );
}

/** The word that is `step` places from the start of the selection, or the first in sight if nothing there is selected. */
export async function wordFromSelection(
  area: Element,
  step: -1 | 0 | 1,
  wordsIn: WordsIn,
): Promise<WordPlace | undefined> {
  const sentences = Array.from(area.querySelectorAll(SENTENCE));
  const selection = getSelection();
  const selected = selection?.rangeCount ? selection.getRangeAt(0) : undefined;
  const place = sentences.findIndex((sentence) => selected && sentence.contains(selected.startContainer));
  const sentence = sentences[place];
  if (!selected || !sentence || !inSight(sentence)) return (await firstWords(sentences.filter(inSight), wordsIn))[0];

  const words = await placesIn(sentence, wordsIn);
  const current = words.findLastIndex(({ range }) => range.compareBoundaryPoints(Range.START_TO_START, selected) <= 0);
  const word = words[Math.max(current, 0) + step];
  if (word) return word;
  const beyond = step < 0 ? sentences.slice(0, place).reverse() : sentences.slice(place + 1);
  return (await firstWords(beyond, wordsIn)).at(step < 0 ? -1 : 0);
}

/** The words of the first sentence that has any. */
async function firstWords(sentences: Element[], wordsIn: WordsIn): Promise<WordPlace[]> {
  for (const sentence of sentences) {
    const words = await placesIn(sentence, wordsIn);
    if (words.length > 0) return words;
  }
  return [];
}

/** How many pixels of the window lie under its top bar. */
export function coveredAtTop(): number {
  return parseFloat(getComputedStyle(document.documentElement).scrollPaddingTop) || 0;
}

export function inSight(element: Element): boolean {
  const { top, bottom } = element.getBoundingClientRect();
  return bottom > coveredAtTop() && top < innerHeight;
}
