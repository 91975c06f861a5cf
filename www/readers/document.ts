import type { BlockKind, Document, Span } from "easygist";

export interface Block {
  kind: BlockKind;
  text: string;
}

/** A refusal whose message is written for the reader, as opposed to a library's own failure. */
export class ReadError extends Error {}

const SEPARATOR = "\n\n";

/** Where each block lies in the text that `assemble` makes. */
export function blockSpans(blocks: Block[]): (Span & { kind: BlockKind })[] {
  let start = 0;
  return blocks.map(({ kind, text }) => {
    const span = { start, end: start + text.length, kind };
    start = span.end + SEPARATOR.length;
    return span;
  });
}

export function assemble(blocks: Block[], title?: string): Document {
  return { text: blocks.map(({ text }) => text).join(SEPARATOR), blocks: blockSpans(blocks), ...(title && { title }) };
}
