// The engine names places in the source, and a sentence is shown as its tidy `text`. Its `pieces` link the two.

import type { Piece, Sentence, SourceSpan, Span } from "easygist";

/** A span of the source, and the stretch of the sentence's `text` that shows it. */
export interface Stretch<T extends Span = Span> {
  from: number;
  to: number;
  span: T;
}

/**
 * Finds spans, which are in order of their starts, in a sentence's `text`. The stretches never overlap, and a span of
 * which nothing more is shown is left out.
 */
export function shownStretches<T extends Span>({ pieces }: Sentence, spans: readonly T[]): Stretch<T>[] {
  const stretches: Stretch<T>[] = [];
  let first = 0;
  let last = 0;
  for (const span of spans) {
    while (first < pieces.length && pieces[first].end <= span.start) first++;
    while (last + 1 < pieces.length && pieces[last + 1].start < span.end) last++;
    if (first > last) continue;
    const from = Math.max(placeIn(pieces[first], span.start, "from"), stretches.at(-1)?.to ?? 0);
    const to = placeIn(pieces[last], span.end, "to");
    if (from < to) stretches.push({ from, to, span });
  }
  return stretches;
}

/** Inside a piece that is no copy of its source, a place moves to the given edge. */
function placeIn(piece: Piece, offset: number, edge: "from" | "to"): number {
  if (offset <= piece.start) return piece.from;
  if (offset >= piece.end) return piece.to;
  return piece.verbatim ? piece.from + offset - piece.start : piece[edge];
}

/** The sentence that holds the start of `span`, among sentences in order. */
export function sentenceAt(sentences: Sentence[], { document, start }: Omit<SourceSpan, "end">): Sentence | undefined {
  let low = 0;
  let high = sentences.length;
  while (low < high) {
    const middle = (low + high) >> 1;
    const sentence = sentences[middle];
    if ((sentence.document - document || sentence.end - start) <= 0) low = middle + 1;
    else high = middle;
  }
  return sentences.at(low);
}
