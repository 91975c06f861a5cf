import type { BlockKind, Document, Span } from "easygist";

export interface Block {
  kind: BlockKind;
  text: string;
}

export interface Chapter extends Span {
  title: string;
}

/** What a file holds. */
export interface Reading {
  document: Document;
  /** Of a book. */
  chapters?: Chapter[];
  /** What could not be read. Like a refusal, it is a sentence that lacks its subject, the file. */
  warning?: string;
}

/** A refusal that is written for the reader, as opposed to a library's own failure: "is empty." */
export class ReadError extends Error {}

export const NOT_LOADED = "needs a part of easygist that did not load. Go online and try again.";

const SEPARATOR = "\n\n";

const BACK_MATTER =
  /^[\d. ]*(references|bibliography|works cited|sources|(end|foot)notes|further reading|external links|see also)$/i;

/** Lists of sources and links are no part of the running text. They end where a heading introduces prose again. */
function kindsOf(blocks: Block[]): BlockKind[] {
  let inBackMatter = false;
  return blocks.map(({ kind, text }, index) => {
    if (kind !== "heading") return inBackMatter ? "other" : kind;
    const next = blocks.at(index + 1);
    // "Sources" may also head a chapter on where something comes from.
    const isChapter = next?.kind === "paragraph" && !/references|bibliography|cited/i.test(text);
    inBackMatter = !isChapter && (inBackMatter || BACK_MATTER.test(text));
    return kind;
  });
}

/** Where each block lies in the text that `assemble` makes. */
export function blockSpans(blocks: Block[]): (Span & { kind: BlockKind })[] {
  const kinds = kindsOf(blocks);
  let start = 0;
  return blocks.map(({ text }, index) => {
    const span = { start, end: start + text.length, kind: kinds[index] };
    start = span.end + SEPARATOR.length;
    return span;
  });
}

export function assemble(blocks: Block[], title?: string): Document {
  return { text: blocks.map(({ text }) => text).join(SEPARATOR), blocks: blockSpans(blocks), ...(title && { title }) };
}

/** A document whose title is the heading that it opens with, if it does. */
export function assembleTitled(blocks: Block[]): Document {
  return assemble(blocks, blocks[0]?.kind === "heading" ? blocks[0].text : undefined);
}

export function sizeOf(blocks: Array<{ text: string }>): number {
  return blocks.reduce((sum, block) => sum + block.text.length, 0);
}
