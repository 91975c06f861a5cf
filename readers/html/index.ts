import type { Document as TextDocument } from "easygist";
import { assemble } from "../document";
import { withoutFurniture } from "./furniture";
import { isPlainText } from "./plainText";
import { type DomBlock, walk } from "./walk";

export function toDocument(blocks: DomBlock[], title?: string): TextDocument {
  const document = assemble(blocks, title);
  if (isPlainText(blocks)) delete document.blocks;
  return document;
}

/** What a person picked out is all wanted, less its menus and captions, unless they picked nothing else. */
export function pickedBlocks(root: Element, within?: Range): DomBlock[] {
  const blocks = walk(root, within);
  const text = withoutFurniture(blocks);
  return text.length > 0 ? text : blocks;
}

/** Reads a rich paste. A parsed document has no window, so it runs no script and loads nothing. */
export function readHtml(html: string): TextDocument {
  return toDocument(pickedBlocks(new DOMParser().parseFromString(html, "text/html").body));
}
