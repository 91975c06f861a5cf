// A sentence is shown as its tidy `text`, but the engine names places in the source. This links the two.

import type { Sentence, Span } from "easygist";

/** `start` and `end` are in the source; `from` and `to` are in the sentence's `text`. */
export interface ShownWord extends Span {
  from: number;
  to: number;
}

const WORD = /[\p{L}\p{N}][\p{L}\p{N}\p{M}\u00ad]*(?:['’]\p{L}+)*/gu;

const LINK_ADDRESS = /\]\([^\s()\]]*\)/g;

/** Tidying drops only short stretches, such as a citation mark. */
const LOOK_AHEAD = 80;

function findWords(text: string): (Span & { key: string })[] {
  return Array.from(text.matchAll(WORD), ({ 0: word, index }) => ({
    start: index,
    end: index + word.length,
    key: word.normalize("NFKC").replace(/[\u00ad'’]/g, ""),
  }));
}

/** The words of a sentence as shown, each with its place in `source`, the text of its document. */
export function shownWords(sentence: Sentence, source: string): ShownWord[] {
  // A link's address often repeats the words around it.
  const blank = (address: string): string => (sentence.text.includes(address) ? address : " ".repeat(address.length));
  const written = findWords(source.slice(sentence.start, sentence.end).replace(LINK_ADDRESS, blank));
  const words: ShownWord[] = [];
  let next = 0;
  for (const shown of findWords(sentence.text)) {
    for (const [skipped, first] of written.slice(next, next + LOOK_AHEAD).entries()) {
      const second = written[next + skipped + 1];
      const mended = second && shown.key === first.key + second.key;
      if (!mended && shown.key !== first.key) continue;
      const end = mended ? second.end : first.end;
      words.push({ from: shown.start, to: shown.end, start: sentence.start + first.start, end: sentence.start + end });
      next += skipped + (mended ? 2 : 1);
      break;
    }
  }
  return words;
}

/** For each of `spans`, which are in order, the stretch of shown text that it covers. */
export function shownStretches<T extends Span>(
  words: ShownWord[],
  spans: readonly T[],
): { from: number; to: number; span: T }[] {
  const stretches = [];
  let next = 0;
  for (const span of spans) {
    while ((words[next]?.end ?? Infinity) <= span.start) next++;
    const first = words[next];
    let last;
    while ((words[next]?.start ?? Infinity) < span.end) last = words[next++];
    if (first && last) stretches.push({ from: first.from, to: last.to, span });
  }
  return stretches;
}
