// Word's main text, read straight from its XML. Headers, footers, notes and comments are other parts of the file.
import type { BlockKind, Document as TextDocument } from "easygist";
import { strFromU8, unzipSync } from "fflate";
import { assemble, type Block, ReadError } from "./document";
import { couldBeHeading, endsSentence, flattenRaised } from "./typography";

/** A small zip can unpack to gigabytes. A 500,000-word book has about half this much XML. */
const MAX_PART_BYTES = 100_000_000;
/** Word wraps a file that has a password in the container of its old .doc format. */
const OLD_CONTAINER_MAGIC = [0xd0, 0xcf, 0x11, 0xe0];
/** Word for the web numbers the main part. */
const MAIN_PART = /^word\/document\d*\.xml$/;
const STYLES_PART = /^word\/styles\d*\.xml$/;

/** By a style's built-in name, which is English whatever Word's language. */
const STYLE_KINDS: [RegExp, BlockKind][] = [
  [/^(heading \d|title|subtitle)$/i, "heading"],
  [/caption/i, "caption"],
  [/^(toc |table of |index \d|bibliography)/i, "other"],
  [/^list (bullet|number)/i, "item"],
  [/\bcode\b|preformatted/i, "code"],
];
const CHARACTERS: Record<string, string | undefined> = { tab: " ", ptab: " ", br: "\n", cr: "\n", noBreakHyphen: "-" };
/** Properties, tracked deletions, pronunciation guides, and the copy of a text box that is kept for old versions. */
const LEFT_OUT = new Set(["pPr", "rPr", "del", "moveFrom", "rt", "Fallback"]);

export async function readDocx(file: Blob): Promise<TextDocument> {
  const bytes = new Uint8Array(await file.arrayBuffer());
  if (OLD_CONTAINER_MAGIC.every((byte, index) => bytes[index] === byte)) {
    throw new ReadError("is locked with a password, or is an old .doc file. Save it as .docx with no password.");
  }
  const main = readPart(bytes, MAIN_PART);
  if (!main) throw new Error("The zip holds no Word document.");
  const styles = readPart(bytes, STYLES_PART);
  const styleKinds = styles ? kindsOfStyles(styles) : new Map<string, BlockKind>();
  const blocks: Block[] = [];
  readParagraphs(main, styleKinds, blocks);
  return assemble(blocks, blocks[0]?.kind === "heading" ? blocks[0].text : undefined);
}

function readPart(zip: Uint8Array, name: RegExp): Element | undefined {
  const [part] = Object.values(
    unzipSync(zip, {
      filter(entry) {
        if (!name.test(entry.name)) return false;
        if (entry.originalSize > MAX_PART_BYTES) throw new ReadError("has too much text. Split it into parts.");
        return true;
      },
    }),
  );
  if (!part) return undefined;
  const xml = new DOMParser().parseFromString(strFromU8(part), "application/xml");
  if (xml.querySelector("parsererror")) throw new Error("The XML is not well formed.");
  return xml.documentElement;
}

function child(parent: Element | undefined, name: string): Element | undefined {
  let element = parent?.firstElementChild;
  while (element && element.localName !== name) element = element.nextElementSibling;
  return element ?? undefined;
}

function setting(properties: Element | undefined, name: string): string | undefined {
  const element = child(properties, name);
  return element && (element.getAttributeNS(element.namespaceURI, "val") ?? "");
}

function isOn(properties: Element | undefined, name: string): boolean {
  return !["0", "false", "off", undefined].includes(setting(properties, name));
}

function kindOfProperties(properties: Element | undefined): BlockKind | undefined {
  // Outline level 9 is body text, and list 0 is no list.
  if (Number(setting(properties, "outlineLvl")) < 9) return "heading";
  return Number(setting(child(properties, "numPr"), "numId")) > 0 ? "item" : undefined;
}

function kindsOfStyles(styles: Element): Map<string, BlockKind> {
  const kinds = new Map<string, BlockKind>();
  for (const style of styles.children) {
    const name = setting(style, "name") ?? "";
    const kind =
      STYLE_KINDS.find(([pattern]) => pattern.test(name))?.[1] ??
      kindOfProperties(child(style, "pPr")) ??
      kinds.get(setting(style, "basedOn") ?? "");
    if (kind) kinds.set(style.getAttributeNS(style.namespaceURI, "styleId") ?? name, kind);
  }
  return kinds;
}

function readParagraphs(parent: Element, styleKinds: Map<string, BlockKind>, blocks: Block[]): void {
  for (let element = parent.firstElementChild; element; element = element.nextElementSibling) {
    if (element.localName === "p") readParagraph(element, styleKinds, blocks);
    else if (!LEFT_OUT.has(element.localName)) readParagraphs(element, styleKinds, blocks);
  }
}

function readParagraph(paragraph: Element, styleKinds: Map<string, BlockKind>, blocks: Block[]): void {
  let text = "";
  let allBold = true;
  const textBoxes: Element[] = [];
  const visit = (parent: Element): void => {
    const format = child(parent, "rPr");
    if (isOn(format, "vanish")) return;
    for (let element = parent.firstElementChild; element; element = element.nextElementSibling) {
      const name = element.localName;
      if (name === "t") {
        const run = element.textContent;
        text += setting(format, "vertAlign") === "superscript" ? flattenRaised(run, text) : run;
        if (run.trim()) allBold &&= isOn(format, "b");
      } else if (name === "txbxContent") textBoxes.push(element);
      else if (CHARACTERS[name]) text += CHARACTERS[name];
      else if (!LEFT_OUT.has(name)) visit(element);
    }
  };
  visit(paragraph);

  text = text.trim();
  if (text) {
    const properties = child(paragraph, "pPr");
    const styled = styleKinds.get(setting(properties, "pStyle") ?? "") ?? kindOfProperties(properties);
    const isData = paragraph.parentElement?.localName === "tc" && !endsSentence(text);
    const looks = allBold && couldBeHeading(text) ? "heading" : "paragraph";
    blocks.push({ kind: styled ?? (isData ? "other" : looks), text });
  }
  for (const box of textBoxes) readParagraphs(box, styleKinds, blocks);
}
