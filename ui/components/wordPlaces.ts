// Finds words on screen without an element for each, which a book could not afford.

import type { Sentence, Span } from "easygist";
import { shownStretches } from "./pieces";
import { shownSentences } from "./SentenceText";

/** Asks the engine where in the source the words of a sentence are. */
export type WordsIn = (sentence: Sentence) => Promise<Span[]>;

/** A word of the text, by where it starts in its document, or one that the text does not have. */
export type WordChoice = ({ sentence: Sentence; offset: number } | { typed: string }) & {
  /** The `SentenceText` or the control that it was chosen in. None if that is in another page. */
  anchor?: Element;
};

export type WordPlace = WordChoice & { range: Range };

export const SENTENCE = ".sentence-text";
export const WORD_AREA = ".word-area";

/** Where some spans of the source, in order, are in a `SentenceText`. Nowhere, in any other element. */
function placesOf(anchor: Element, spans: Span[]): WordPlace[] {
  const sentence = shownSentences.get(anchor);
  if (!sentence) return [];
  const walker = document.createTreeWalker(anchor, NodeFilter.SHOW_TEXT);
  let node = walker.nextNode() as Text;
  let before = 0;
  const advanceTo = (character: number): void => {
    while (character >= before + node.length) {
      before += node.length;
      node = walker.nextNode() as Text;
    }
  };
  return shownStretches(sentence, spans).map(({ from, to, span }) => {
    const range = new Range();
    advanceTo(from);
    range.setStart(node, from - before);
    advanceTo(to - 1);
    range.setEnd(node, to - before);
    return { sentence, offset: span.start, anchor, range };
  });
}

export function rangesIn(anchor: Element, spans: Span[]): Range[] {
  return placesOf(anchor, spans).map(({ range }) => range);
}

/** Every word of a `SentenceText`. */
async function placesIn(element: Element, wordsIn: WordsIn): Promise<WordPlace[]> {
  const sentence = shownSentences.get(element);
  return sentence ? placesOf(element, await wordsIn(sentence)) : [];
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

export function inSight(element: Element): boolean {
  const { top, bottom } = element.getBoundingClientRect();
  const covered = parseFloat(getComputedStyle(document.documentElement).scrollPaddingTop) || 0;
  return bottom > covered && top < innerHeight;
}
