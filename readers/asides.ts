// Captions and closing notes that have no label, and are known only by how they are set.
import type { Block } from "./document";
import { commonest } from "./typography";

export interface Look {
  bold: boolean;
  italic: boolean;
  centred: boolean;
  /** In any unit. */
  size: number;
}

/** A block, with the look that all of its text has and the largest size in it. */
export interface SetBlock extends Block, Look {
  afterPicture: boolean;
}

/** The look of a block that has no text yet. */
export const NO_LOOK: Look = { bold: true, italic: true, centred: true, size: 0 };

export const LONGEST_ASIDE = 450;
/** So many blocks at the end may be notes, if so many others come before them. */
const CLOSING_BLOCKS = 3;
const FEWEST_BEFORE_NOTE = 4;

export function addLook(block: Look, { bold, italic, centred, size }: Look): void {
  block.bold &&= bold;
  block.italic &&= italic;
  block.centred &&= centred;
  block.size = Math.max(block.size, size);
}

/** Short paragraphs that are set apart from the body, under a picture or at the very end. */
export function findAsides<B extends SetBlock>(blocks: B[]): Map<B, "caption" | "other"> {
  const paragraphs = blocks.filter(({ kind }) => kind === "paragraph");
  const usual = <Key extends keyof Look>(key: Key): Look[Key] | undefined =>
    commonest(paragraphs.map((block) => [block[key], block.text.length]));
  const [size = 0, italic, centred] = [usual("size"), usual("italic"), usual("centred")];
  const isShort = (block: B): boolean => block.kind === "paragraph" && block.text.length <= LONGEST_ASIDE;
  const isSmall = (block: B): boolean => isShort(block) && block.size < 0.93 * size;
  const isSlanted = (block: B): boolean => isShort(block) && block.italic && !italic && block.size <= size;

  const asides = new Map<B, "caption" | "other">();
  for (const block of blocks.slice(FEWEST_BEFORE_NOTE).slice(-CLOSING_BLOCKS).reverse()) {
    if (!isSmall(block) && !(isSlanted(block) && !/^["“‘]/.test(block.text))) break;
    asides.set(block, "other");
  }
  blocks.forEach((block, index) => {
    const isCentred = isShort(block) && block.centred && !centred && block.size <= size;
    const isCredit = index > 0 && blocks[index - 1].afterPicture && asides.has(blocks[index - 1]) && isSmall(block);
    if (isCredit || (block.afterPicture && (isSmall(block) || isSlanted(block) || isCentred))) {
      asides.set(block, "caption");
    }
  });
  return asides;
}
