// Carries a text's structure, and places in it, over an edit of its words.

import { diffWordsWithSpace } from "diff";
import type { Document, Span } from "easygist";
import type { Row } from "../../ui/storage/schema";
import type { Move } from "../storage/revise";

type Blocks = NonNullable<Document["blocks"]>;

/** With more changed words than this, all from the first change to the last counts as new. */
const MOST_CHANGES = 1000;

/** `length` letters that were at `from` and are now at `to`. */
interface Unchanged {
  from: number;
  to: number;
  length: number;
}

function unchangedIn(before: string, after: string): Unchanged[] {
  const shortest = Math.min(before.length, after.length);
  let [head, tail] = [0, 0];
  while (head < shortest && before[head] === after[head]) head++;
  while (head + tail < shortest && before.at(-1 - tail) === after.at(-1 - tail)) tail++;
  const middle = (text: string): string => text.slice(head, text.length - tail);
  const parts = diffWordsWithSpace(middle(before), middle(after), { maxEditLength: MOST_CHANGES }) ?? [];
  const runs = [{ from: 0, to: 0, length: head }];
  let [from, to] = [head, head];
  for (const { value, added, removed } of parts) {
    if (!added && !removed) runs.push({ from, to, length: value.length });
    if (!added) from += value.length;
    if (!removed) to += value.length;
  }
  return [...runs, { from: before.length - tail, to: after.length - tail, length: tail }];
}

/** Where an offset went. One in words that changed goes to the start of what stands there now. */
function shifter(runs: Unchanged[]): (offset: number) => number {
  return (offset) => {
    const { from, to, length } = runs.findLast((run) => run.from <= offset) ?? runs[0];
    return to + Math.min(offset - from, length);
  };
}

/** Blank lines part the blocks. Each has the kind of the old block that it shares most with. */
function blocksOf(text: string, old: Blocks): Blocks {
  let first = 0;
  return Array.from(text.matchAll(/\S.*(?:\n[^\S\n]*\S.*)*/g), ({ index: start, 0: written }) => {
    const end = start + written.trimEnd().length;
    const shared = (block: Span): number => Math.min(end, block.end) - Math.max(start, block.start);
    while (first < old.length && old[first].end <= start) first++;
    let best: Blocks[number] | undefined;
    for (let at = first; at < old.length && old[at].start < end; at++) {
      if (shared(old[at]) > (best ? shared(best) : 0)) best = old[at];
    }
    return { start, end, kind: best?.kind ?? "paragraph" };
  });
}

/** `texts` are the new words of each document, or those of one chapter. */
export function edited(
  { documents, chapters }: Row<"content">,
  chapter: number | null,
  texts: string[],
): { content: Row<"content">; move: Move } {
  const part = chapter === null ? undefined : chapters?.[chapter];
  const versions = documents.map((document, index) => {
    const { text: before, blocks } = document;
    // The next chapter's heading must not run into this one's last line.
    const spliced = ({ start, end }: Span): string =>
      before.slice(0, start) + texts[0].trimEnd() + before.slice(start + before.slice(start, end).trimEnd().length);
    const text = part ? spliced(part) : texts[index];
    const shift = shifter(unchangedIn(before, text));
    const shifted = <T extends Span>(span: T): T => ({ ...span, start: shift(span.start), end: shift(span.end) });
    const structure = blocks && text !== before ? { blocks: blocksOf(text, blocks.map(shifted)) } : {};
    return { document: { ...document, text, ...structure }, shift, shifted };
  });

  // What is typed at the very start or end of a chapter belongs to it.
  const growth = versions[0].document.text.length - documents[0].text.length;
  const moved = chapters?.map((old) => {
    if (!part) return versions[0].shifted(old);
    const later = (offset: number): number => (offset >= part.end ? offset + growth : offset);
    return { ...old, start: later(old.start), end: later(old.end) };
  });
  const startOf = (all: Span[] | undefined, at: number | undefined): number => all?.[at ?? -1]?.start ?? 0;
  return {
    content: { documents: versions.map(({ document }) => document), chapters: moved },
    move: ({ document, start }, at) => {
      const now = versions.at(document)?.shift(start + startOf(chapters, at));
      return now === undefined ? undefined : { document, start: Math.max(0, now - startOf(moved, at)) };
    },
  };
}
