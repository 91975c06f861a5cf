import type { Document as TextDocument } from "easygist";
import { decode } from "../decode";
import { assemble } from "../document";
import { findArticle, isPlainText } from "./article";
import { withoutFurniture } from "./furniture";
import { type DomBlock, walk } from "./walk";

/** A parsed document has no window, so it runs no script and loads no picture, frame or style sheet. */
function parse(html: string): Document {
  return new DOMParser().parseFromString(html, "text/html");
}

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

/** Reads a rich paste. */
export function readHtml(html: string): TextDocument {
  return toDocument(pickedBlocks(parse(html).body));
}

/** Reads a saved page's article, or all of its text if it has none. */
export async function readHtmlFile(file: Blob): Promise<TextDocument> {
  const html = await decode(file);
  const declared = /<meta[^<>]{0,200}charset\s*=\s*["']?(?!utf-|unicode)([\w-]+)/i.exec(html)?.[1];
  const page = parse(declared && html.includes("\ufffd") ? await decode(file, declared) : html);
  const { blocks, title } = findArticle(page) ?? { blocks: pickedBlocks(page.body), title: page.title };
  return toDocument(blocks, title);
}
