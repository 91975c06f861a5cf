import type { Document, Span } from "easygist";
import { blockSpans } from "../../readers/document";
import { pickedBlocks, toDocument } from "../../readers/html";
import { findArticle } from "../../readers/html/article";
import type { DomBlock, Piece } from "../../readers/html/walk";

/** A text read from the live page, with the way back from its offsets to the page's nodes. */
export class PageText {
  readonly document: Document;
  /** In order, with `start` counted in the whole text. */
  private readonly pieces: Piece[];
  private readonly contents: Map<Text, string>;

  private constructor(blocks: DomBlock[], title: string) {
    this.document = toDocument(blocks, title);
    const starts = blockSpans(blocks);
    this.pieces = blocks.flatMap(({ pieces }, block) =>
      pieces.map((piece) => ({ ...piece, start: starts[block].start + piece.start })),
    );
    this.contents = new Map(this.pieces.map(({ node }) => [node, node.data]));
  }

  static ofArticle(): PageText | null {
    const article = findArticle(document);
    return article && new PageText(article.blocks, article.title);
  }

  static ofSelection(): PageText | null {
    const range = selectedRange();
    if (!range) return null;
    const around = range.commonAncestorContainer;
    const root = around instanceof ShadowRoot ? around.host : around instanceof Element ? around : around.parentElement;
    const blocks = root ? pickedBlocks(root, range) : [];
    return blocks.length > 0 ? new PageText(blocks, document.title) : null;
  }

  /** One range, unless the span passes in or out of a shadow tree, which no range can. */
  ranges(span: Span): Range[] {
    const ranges: Range[] = [];
    for (const { node, offset, start, length } of this.piecesIn(span)) {
      if (!this.isUnchanged(node)) continue;
      const [from, to] = [Math.max(span.start - start, 0), Math.min(span.end - start, length)];
      let range = ranges.at(-1);
      if (range?.endContainer.getRootNode() !== node.getRootNode() || range.comparePoint(node, offset + from) < 0) {
        ranges.push((range = new Range()));
        range.setStart(node, offset + from);
      }
      range.setEnd(node, offset + to);
    }
    return ranges;
  }

  /** The place in the text of a place in the page, if the text has it. */
  offsetOf(node: Node, place: number): number | undefined {
    const piece = this.pieces.findLast((piece) => piece.node === node && piece.offset <= place);
    if (!piece || place > piece.offset + piece.length || !this.isUnchanged(piece.node)) return undefined;
    return piece.start + place - piece.offset;
  }

  /** Whether the page still shows these spans as they were read. */
  stillShows(spans: Span[]): boolean {
    const isShown = ({ node }: Piece): boolean => this.isUnchanged(node) && isDisplayed(node);
    return spans.every((span) => this.piecesIn(span).every(isShown));
  }

  private isUnchanged(node: Text): boolean {
    return node.isConnected && node.data === this.contents.get(node);
  }

  private piecesIn({ start, end }: Span): Piece[] {
    return this.pieces.slice(
      this.countWhile((piece) => piece.start + piece.length <= start),
      this.countWhile((piece) => piece.start < end),
    );
  }

  private countWhile(holds: (piece: Piece) => boolean): number {
    let [low, high] = [0, this.pieces.length];
    while (low < high) {
      const middle = (low + high) >> 1;
      if (holds(this.pieces[middle])) low = middle + 1;
      else high = middle;
    }
    return low;
  }
}

/** Some apps hide the last view and do not remove it. */
function isDisplayed(node: Node): boolean {
  for (let element = node.parentElement; element; element = element.parentElement) {
    if (getComputedStyle(element).display === "none") return false;
  }
  return true;
}

export function selectedRange(): Range | null {
  const selection = getSelection();
  if (selection?.type !== "Range") return null;
  // Left to itself, Chromium reports a selection inside a shadow tree as an empty one beside its host.
  const shadowRoots = openShadowRoots(document);
  for (const composed of [...selection.getComposedRanges({ shadowRoots }), ...selection.getComposedRanges()]) {
    const range = new Range();
    range.setStart(composed.startContainer, composed.startOffset);
    range.setEnd(composed.endContainer, composed.endOffset);
    if (!range.collapsed) return range;
  }
  return null;
}

function openShadowRoots(root: ParentNode): ShadowRoot[] {
  return [...root.querySelectorAll("*")].flatMap(({ shadowRoot }) =>
    shadowRoot ? [shadowRoot, ...openShadowRoots(shadowRoot)] : [],
  );
}
