// HTML files, which are read where there is no DOM: in a worker, or in Node.
import type { Document as TextDocument } from "easygist";
import { DOMParser } from "linkedom";
import { type DefaultTreeAdapterTypes as Parsed, parse } from "parse5";
import { pickedBlocks, toDocument } from ".";
import { decode, isEncoding } from "../decode";
import { findArticle } from "./article";
import { applyRules, readRules } from "./styleSheet";

/** Browsers nest elements no deeper, however many tags are left open. */
const MAX_DEPTH = 512;
const DECLARED_ENCODING = /<(?:meta[^<>]{0,200}charset|\?xml[^<>]{0,50}encoding)\s*=\s*["']?(?!utf-|unicode)([\w-]+)/i;
const SELF_CLOSED = /<(?!(?:br|hr|img|meta|link)\b)([a-z][\w:-]*)(\s[^<>]*)?\/>/gi;

/** Pages that were saved again often declare an encoding that they no longer have. */
export function decodeHtml(bytes: Uint8Array, encoding?: string): string {
  const html = decode(bytes, encoding ?? "utf-8");
  if (encoding || !html.includes("\ufffd")) return html;
  const declared = DECLARED_ENCODING.exec(html)?.[1];
  return decode(bytes, isEncoding(declared) ? declared : undefined);
}

function emptyPage(): Document {
  const html = "<!doctype html><html><head><title></title></head><body></body></html>";
  return new DOMParser().parseFromString(html, "text/html") as unknown as Document;
}

/** parse5 repairs markup as browsers do, and linkedom gives the result a DOM. Neither runs or loads anything. */
export function parsePage(html: string, isXhtml = /^\s*<\?xml/.test(html)): Document {
  const page = emptyPage();
  const copy = (nodes: Parsed.ChildNode[], parent: Element, depth: number): void => {
    const waiting = nodes.toReversed();
    for (let node; (node = waiting.pop());) {
      if ("value" in node) parent.append(page.createTextNode(node.value));
      if (!("tagName" in node)) continue;
      // A declarative shadow root is what the page shows.
      const isShown = "content" in node && node.attrs.some(({ name }) => name === "shadowrootmode");
      const children = isShown ? (node as Parsed.Template).content.childNodes : node.childNodes;
      const element = parent.appendChild(page.createElement(isShown ? "div" : node.tagName));
      for (const { name, value } of node.attrs) element.setAttribute(name, value);
      if (depth < MAX_DEPTH) copy(children, element, depth + 1);
      else for (const inner of children.toReversed()) waiting.push(inner);
    }
  };
  const root = parse(isXhtml ? html.replace(SELF_CLOSED, "<$1$2></$1>") : html).childNodes.find(
    (node) => "tagName" in node,
  );
  let css = "";
  for (const part of root?.childNodes ?? []) {
    if (!("tagName" in part)) continue;
    if (part.tagName === "head") {
      const title = part.childNodes.find((node) => node.nodeName === "title");
      page.title = textIn(title).replace(/\s+/g, " ").trim();
      css = part.childNodes.map((node) => (node.nodeName === "style" ? textIn(node) : "")).join("");
    } else {
      for (const { name, value } of part.attrs) page.body.setAttribute(name, value);
      copy(part.childNodes, page.body, 0);
    }
  }
  applyRules(page.body, readRules(css));
  return page;
}

function textIn(node: Parsed.ChildNode | undefined): string {
  const first = node && "childNodes" in node ? node.childNodes.at(0) : undefined;
  return first && "value" in first ? first.value : "";
}

/** Reads a saved page's article, or all of its text if it has none. */
export function readPage(html: string): TextDocument {
  const page = parsePage(html);
  const { blocks, title } = findArticle(page, emptyPage()) ?? { blocks: pickedBlocks(page.body), title: page.title };
  return toDocument(blocks, title);
}

/** Reads HTML that has no site around it, such as an e-mail. */
export function readWholePage(html: string): TextDocument {
  return toDocument(pickedBlocks(parsePage(html).body));
}
