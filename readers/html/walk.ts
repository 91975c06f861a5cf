// The one walk from a DOM, live or parsed, to blocks of text that remember which nodes they came from.
import type { BlockKind } from "easygist";
import { addLook, type Look, NO_LOOK, type SetBlock } from "../asides";
import { FORMULA, readMathMl } from "../formula";
import { couldBeHeading, endsSentence, flattenRaised } from "../typography";
import type { XmlElement } from "../xml";
import { appearanceOf, USUAL_SIZE } from "./appearance";

/** An element that starts a new line, in the tree as it is shown: shadow roots and slots are resolved. */
export interface Box {
  element: Element;
  parent: Box | null;
  kind: BlockKind;
  /** Totals over everything inside it. */
  characters: number;
  blocks: number;
  pictures: number;
}

/** `length` characters of a block from `start` are those of `node` from `offset`. */
export interface Piece {
  node: Text;
  offset: number;
  start: number;
  length: number;
}

export interface DomBlock extends SetBlock {
  box: Box;
  pieces: Piece[];
  /** How many of its characters are in links. */
  linked: number;
}

interface Context extends Look {
  box: Box;
  visible: boolean;
  keepsLineBreaks: boolean;
  raised: boolean;
  linked: boolean;
}

const CAPTION_CLASS = /caption|credit|cutline/i;
const FORMULA_CLASS = /math|latex|equation/i;
const [ELEMENT_NODE, TEXT_NODE] = [1, 3];
/** Runs of text whose white space needs no collapsing. */
const RUN = /\S+(?: \S+)*/g;
/** A line this long that ends in `<br>` was wrapped there; a shorter one was ended on purpose. */
const WRAPPED_LINE = 50;
/** In pixels. A narrower one is an icon. */
const SMALLEST_PICTURE = 50;

/** The blocks under `root` in reading order, or only what lies `within` a range. */
export function walk(root: Element, within?: Range): DomBlock[] {
  const walker = new Walker(within);
  const box = openBox(root, null);
  const look = { bold: false, italic: false, centred: false, size: USUAL_SIZE };
  walker.children(root, { ...look, box, visible: true, keepsLineBreaks: false, raised: false, linked: false });
  walker.endBlock();
  return walker.blocks;
}

function openBox(element: Element, parent: Box | null): Box {
  const kind = kindOf(element, parent?.kind ?? "paragraph");
  return { element, parent, kind, characters: 0, blocks: 0, pictures: 0 };
}

function kindOf(element: Element, inherited: BlockKind): BlockKind {
  const tag = element.localName;
  if (tag === "pre") return "code";
  if (tag === "figure" || tag === "figcaption" || tag === "caption") return "caption";
  if (inherited === "caption" || inherited === "code") return inherited;
  const classes = element.getAttribute("class") ?? "";
  if (
    /^(h[1-6]|dt|summary)$/.test(tag) ||
    element.getAttribute("role") === "heading" ||
    /^Mso(Title|Subtitle)/.test(classes)
  ) {
    return "heading";
  }
  if (tag === "li" || classes.startsWith("MsoList")) return "item";
  // A table with headers holds data. Any other may be an old page's layout.
  if (tag === "table" && element.querySelector(":scope > * > tr > th")) return "other";
  return inherited;
}

function shownChildren(element: Element): Iterable<Node> {
  if (element.shadowRoot) return element.shadowRoot.childNodes;
  const assigned = element.localName === "slot" ? (element as HTMLSlotElement).assignedNodes() : [];
  if (assigned.length > 0) return assigned;
  // DOMParser leaves a declarative shadow root as a template.
  const first = element.firstElementChild;
  if (first?.localName === "template" && first.hasAttribute("shadowrootmode")) {
    return [...(first as HTMLTemplateElement).content.childNodes, ...element.childNodes];
  }
  return element.childNodes;
}

class Walker {
  readonly blocks: DomBlock[] = [];
  private open: DomBlock | null = null;
  private afterPicture = false;
  /** What has been passed since the last visible character. */
  private space = false;
  private lineBreaks = 0;
  private lineStart = 0;

  constructor(private readonly within?: Range) {}

  children(parent: Element, context: Context): void {
    for (const node of shownChildren(parent)) {
      if (this.isOutsideRange(node)) continue;
      if (node.nodeType === TEXT_NODE) this.text(node as Text, context);
      else if (node.nodeType === ELEMENT_NODE) this.element(node as Element, context);
    }
  }

  endBlock(): void {
    const block = this.open;
    if (!block) return;
    this.open = null;
    if (!/[\p{L}\p{N}]/u.test(block.text)) return;
    if (block.kind === "paragraph") {
      if (block.box.element.localName === "td" && block.text.length < 80 && !endsSentence(block.text)) {
        block.kind = "other";
      } else if (block.bold && couldBeHeading(block.text)) block.kind = "heading";
    }
    this.blocks.push(block);
    for (let box: Box | null = block.box; box; box = box.parent) {
      box.characters += block.text.length;
      box.blocks += 1;
    }
  }

  /** A range cannot see into another tree, so a shadow tree is in it if its host is. */
  private isOutsideRange(node: Node): boolean {
    const range = this.within;
    return !!range && !range.intersectsNode(node) && node.getRootNode() === range.startContainer.getRootNode();
  }

  private element(element: Element, outer: Context): void {
    const tag = element.localName;
    const look = appearanceOf(element);
    if (look.display === "none") return;
    if (tag === "br") {
      this.lineBreaks += 1;
      return;
    }
    if (tag === "mjx-container" || (tag === "img" && isFormula(element))) {
      // A sentence with a silent hole in it would say something else.
      if (this.open) this.open.text += ` ${FORMULA}`;
      this.space = false;
      return;
    }
    if (tag === "math" && element.querySelector("mfrac, msup, msubsup, msqrt, mroot, mtable, munderover")) {
      const formula = readMathMl(asXml(element));
      this.separateFrom(formula);
      this.start(outer).text += formula;
      return;
    }
    if (tag === "img") {
      this.afterPicture = !this.open && !(parseFloat(element.getAttribute("width") ?? "") < SMALLEST_PICTURE);
      if (!this.open) for (let box: Box | null = outer.box; box; box = box.parent) box.pictures += 1;
      return;
    }
    if (look.raised ? this.isNoteMark(element) : this.isNoteLink(element)) return;

    // A button that stands in a sentence is one of its words.
    const standsAlone = tag === "button" ? !this.open : CAPTION_CLASS.test(element.getAttribute("class") ?? "");
    const isBox = look.display === "block" || standsAlone;
    if (isBox) this.endBlock();
    this.children(element, {
      box: isBox ? openBox(element, outer.box) : outer.box,
      visible: look.visible ?? outer.visible,
      keepsLineBreaks: look.keepsLineBreaks ?? outer.keepsLineBreaks,
      bold: look.bold ?? outer.bold,
      italic: look.italic ?? outer.italic,
      centred: look.centred ?? outer.centred,
      size: look.size?.(outer.size) ?? outer.size,
      raised: look.raised || outer.raised,
      linked: outer.linked || (tag === "a" && element.hasAttribute("href")),
    });
    if (isBox) this.endBlock();
  }

  private isNoteMark(raised: Element): boolean {
    const mark = raised.textContent.trim();
    const isLink = raised.querySelector("a[href]") ?? raised.closest("a[href*='#']");
    return (!!isLink && mark.length <= 4) || flattenRaised(mark, this.open?.text ?? "") === "";
  }

  /** A number that follows punctuation with no space, and links to a place in a page. */
  private isNoteLink(element: Element): boolean {
    if (element.localName !== "a" || this.space || !element.getAttribute("href")?.includes("#")) return false;
    const before = this.open?.text.slice(-1) ?? "";
    return /[.,;:!?”’]/.test(before) && /^\[?(\d{1,3}|[*†‡])\]?$/.test(element.textContent);
  }

  private text(node: Text, context: Context): void {
    if (!context.visible) return;
    const from = node === this.within?.startContainer ? this.within.startOffset : 0;
    const data = node.data.slice(from, node === this.within?.endContainer ? this.within.endOffset : undefined);
    if (context.box.kind === "code") {
      if (this.open) this.open.text += "\n".repeat(this.lineBreaks);
      this.lineBreaks = 0;
      this.append(node, from, data, context);
      return;
    }
    let end = 0;
    for (const { 0: run, index } of data.matchAll(RUN)) {
      this.pass(data.slice(end, index), context);
      this.separateFrom(run);
      this.append(node, from + index, (context.raised && flattenRaised(run, this.open?.text ?? "")) || run, context);
      end = index + run.length;
    }
    this.pass(data.slice(end), context);
  }

  private pass(whiteSpace: string, context: Context): void {
    if (!whiteSpace) return;
    this.space = true;
    if (context.keepsLineBreaks) this.lineBreaks += whiteSpace.split("\n").length - 1;
  }

  /** Turns the white space and line breaks before `next` into one space, or into the end of the block. */
  private separateFrom(next: string): void {
    const { open, space, lineBreaks } = this;
    this.space = false;
    this.lineBreaks = 0;
    if (!open || !(space || lineBreaks)) return;
    if (lineBreaks > 0) {
      const isFull = open.text.length - this.lineStart >= WRAPPED_LINE && !open.bold;
      const runsOn = isFull || /^\p{Ll}/u.test(next) || open.text.endsWith(",");
      if (lineBreaks > 1 || !runsOn) return this.endBlock();
      this.lineStart = open.text.length;
    }
    open.text += " ";
  }

  /** The block in hand, or a new one. */
  private start({ box }: Context): DomBlock {
    if (!this.open) {
      this.open = { ...NO_LOOK, kind: box.kind, text: "", box, pieces: [], linked: 0, afterPicture: this.afterPicture };
      this.afterPicture = false;
      this.lineStart = 0;
    }
    return this.open;
  }

  private append(node: Text, offset: number, text: string, context: Context): void {
    const block = this.start(context);
    block.pieces.push({ node, offset, start: block.text.length, length: text.length });
    block.text += text;
    if (context.linked) block.linked += text.length;
    addLook(block, context);
  }
}

function asXml(element: Element): XmlElement {
  const children = [...element.childNodes].map((node) =>
    node.nodeType === ELEMENT_NODE ? asXml(node as Element) : (node.textContent ?? ""),
  );
  return { name: element.localName, attributes: {}, children };
}

/** LibreOffice saves a formula as a picture that is named "Object1". */
function isFormula(picture: Element): boolean {
  return FORMULA_CLASS.test(picture.className) || /^Object\d+$/.test(picture.getAttribute("name") ?? "");
}
