// Arranges the engine's flat list of sentences into blocks, and those into sheets small enough to draw one at a time.

import type { Sentence } from "easygist";

/** The sentences of one paragraph, heading or list item. Never empty. */
export type Block = Sentence[];

export interface Sheet {
  blocks: Block[];
  letters: number;
}

/** A sheet is drawn within one frame, so it has about a phone's screenful, unless that would make too many to watch. */
const SHEET_LETTERS = 500;
const MOST_SHEETS = 750;
/** Past this a sheet ends even inside a block, or beside a heading, whose spacing depends on its neighbours. */
const MOST_LETTERS = 8000;

export function layOut(sentences: Sentence[]): Sheet[] {
  const letters = sentences.reduce((sum, { text }) => sum + text.length, 0);
  const usual = Math.min(Math.max(SHEET_LETTERS, letters / MOST_SHEETS), MOST_LETTERS / 2);
  const sheets: Sheet[] = [];
  let previous: Sentence | undefined;
  for (const sentence of sentences) {
    const sameBlock = sentence.block === previous?.block;
    const isTied = sameBlock || sentence.kind === "heading" || previous?.kind === "heading";
    let sheet = sheets.at(-1);
    if (!sheet || sheet.letters > (isTied ? MOST_LETTERS : usual)) sheets.push((sheet = { blocks: [], letters: 0 }));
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
