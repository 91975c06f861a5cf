// Finds words on screen without an element for each, which a book could not afford.

import type { Sentence } from "easygist";
import { shownSentences } from "./SentenceText";
import { shownWords } from "./words";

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
export function wordsIn(element: Element): WordPlace[] {
  const shown = shownSentences.get(element);
  if (!shown) return [];
  const walker = document.createTreeWalker(element, NodeFilter.SHOW_TEXT);
  let node = walker.nextNode() as Text;
  let before = 0;
  const advanceTo = (character: number): void => {
    while (character >= before + node.length) {
      before += node.length;
      node = walker.nextNode() as Text;
    }
  };
  return shownWords(shown.sentence, shown.source).map(({ from, to, start }) => {
    const anchor = new Range();
    advanceTo(from);
    anchor.setStart(node, from - before);
    advanceTo(to - 1);
    anchor.setEnd(node, to - before);
    return { sentence: shown.sentence, offset: start, anchor };
  });
}

export function wordAtPoint(target: Element, x: number, y: number): WordPlace | undefined {
  const sentence = target.closest(SENTENCE);
  const covers = (box: DOMRect): boolean => x >= box.left - 1 && x <= box.right + 1 && y >= box.top && y <= box.bottom;
  return sentence
    ? wordsIn(sentence).find(({ anchor }) => Array.from(anchor.getClientRects()).some(covers))
    : undefined;
}

/** The word that is `step` places from the start of the selection, or the first in sight if nothing there is selected. */
export function wordFromSelection(area: Element, step: -1 | 0 | 1): WordPlace | undefined {
  const sentences = Array.from(area.querySelectorAll(SENTENCE));
  const selection = getSelection();
  const selected = selection?.rangeCount ? selection.getRangeAt(0) : undefined;
  const place = sentences.findIndex((sentence) => selected && sentence.contains(selected.startContainer));
  const sentence = sentences[place];
  if (!selected || !sentence || !inSight(sentence)) return firstWords(sentences.filter(inSight))[0];

  const words = wordsIn(sentence);
  const current = words.findLastIndex(
    ({ anchor }) => anchor.compareBoundaryPoints(Range.START_TO_START, selected) <= 0,
  );
  return (
    words[Math.max(current, 0) + step] ??
    (step < 0 ? firstWords(sentences.slice(0, place).reverse()).at(-1) : firstWords(sentences.slice(place + 1))[0])
  );
}

/** The words of the first sentence that has any. */
function firstWords(sentences: Element[]): WordPlace[] {
  for (const sentence of sentences) {
    const words = wordsIn(sentence);
    if (words.length > 0) return words;
  }
  return [];
}

function inSight(element: Element): boolean {
  const { top, bottom } = element.getBoundingClientRect();
  const covered = parseFloat(getComputedStyle(document.documentElement).scrollPaddingTop) || 0;
  return bottom > covered && top < innerHeight;
}
