import type { BlockKind, Document } from "easygist";

export interface Block {
  kind: BlockKind;
  text: string;
}

/** A refusal whose message is written for the reader, as opposed to a library's own failure. */
export class ReadError extends Error {}

export const BLOCK_SEPARATOR = "\n\n";

/** Joins blocks into one text, and records where each lies in it. */
export function assemble(blocks: Block[], title?: string): Document {
  let start = 0;
  const spans = blocks.map(({ kind, text }) => {
    const span = { start, end: start + text.length, kind };
    start = span.end + BLOCK_SEPARATOR.length;
    return span;
  });
  return { text: blocks.map((block) => block.text).join(BLOCK_SEPARATOR), blocks: spans, ...(title && { title }) };
}
