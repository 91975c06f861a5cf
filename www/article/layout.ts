// Arranges the engine's flat list of sentences into blocks, and those into sheets small enough to draw one at a time.

import type { Sentence } from "easygist";

/** The sentences of one paragraph, heading or list item. Never empty. */
export type Block = Sentence[];

export interface Sheet {
  blocks: Block[];
  letters: number;
}

/** A sheet ends at the first end of a block past this, and inside a block at twice this. */
const SHEET_LETTERS = 4000;

export function layOut(sentences: Sentence[]): Sheet[] {
  const sheets: Sheet[] = [];
  let previous: Sentence | undefined;
  for (const sentence of sentences) {
    const sameBlock = sentence.block === previous?.block;
    let sheet = sheets.at(-1);
    if (!sheet || sheet.letters > SHEET_LETTERS * (sameBlock ? 2 : 1))
      sheets.push((sheet = { blocks: [], letters: 0 }));
    const block = sameBlock ? sheet.blocks.at(-1) : undefined;
    if (block) block.push(sentence);
    else sheet.blocks.push([sentence]);
    sheet.letters += sentence.text.length;
    previous = sentence;
  }
  return sheets;
}

/** An item keeps its number, which is not part of its first sentence. */
export function bulletOf({ start }: Sentence, source: string): string {
  return /(?:^|\n)\s*(\d{1,3}[.)])\s+$/.exec(source.slice(Math.max(0, start - 12), start))?.[1] ?? "•";
}
