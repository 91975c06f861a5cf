// Finds words on screen without an element for each, which a book could not afford.

import type { Sentence, Span } from "easygist";
import { shownStretches } from "./pieces";
import { shownSentences } from "./SentenceText";

/** Asks the engine where in the source the words of a sentence are. */
export type WordsIn = (sentence: Sentence) => Promise<Span[]>;

export interface WordChoice {
  sentence: Sentence;
  /** Where the word starts in its document. */
  offset: number;
  /** Where the word is on screen. */
  anchor: Range | Element;
}

export interface WordPlace extends WordChoice {
  anchor: Range;
}

export const SENTENCE = ".sentence-text";

/** Every word of a `SentenceText`. */
async function placesIn(element: Element, wordsIn: WordsIn): Promise<WordPlace[]> {
  const sentence = shownSentences.get(element);
  if (!sentence) return [];
  const words = await wordsIn(sentence);
  const walker = document.createTreeWalker(element, NodeFilter.SHOW_TEXT);
  let node = walker.nextNode() as Text;
  let before = 0;
  const advanceTo = (character: number): void => {
    while (character >= before + node.length) {
      before += node.length;
      node = walker.nextNode() as Text;
    }
  };
  return shownStretches(sentence, words).map(({ from, to, span }) => {
    const anchor = new Range();
    advanceTo(from);
    anchor.setStart(node, from - before);
    advanceTo(to - 1);
    anchor.setEnd(node, to - before);
    return { sentence, offset: span.start, anchor };
  });
}

export async function wordAtClick(
  { target, clientX: x, clientY: y }: MouseEvent,
  wordsIn: WordsIn,
): Promise<WordPlace | undefined> {
  const sentence = (target as Element).closest(SENTENCE);
  const covers = (box: DOMRect): boolean => x >= box.left - 1 && x <= box.right + 1 && y >= box.top && y <= box.bottom;
  const words = sentence ? await placesIn(sentence, wordsIn) : [];
  return words.find(({ anchor }) => Array.from(anchor.getClientRects()).some(covers));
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
  const current = words.findLastIndex(
    ({ anchor }) => anchor.compareBoundaryPoints(Range.START_TO_START, selected) <= 0,
  );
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

function inSight(element: Element): boolean {
  const { top, bottom } = element.getBoundingClientRect();
  const covered = parseFloat(getComputedStyle(document.documentElement).scrollPaddingTop) || 0;
  return bottom > covered && top < innerHeight;
}
