// Marks and scrolls the page. Custom highlights are painted over the text, and add nothing to the DOM.

/** From the bottom up. highlights.css gives each its look. */
const LAYERS = ["easygist-sentence", "easygist-current", "easygist-hard-word", "easygist-word"] as const;

export function paint(layer: (typeof LAYERS)[number], ranges: Range[]): void {
  if (ranges.length === 0) {
    CSS.highlights.delete(layer);
    return;
  }
  const highlight = new Highlight();
  for (const range of ranges) highlight.add(range);
  highlight.priority = LAYERS.indexOf(layer);
  CSS.highlights.set(layer, highlight);
}

export function clearPaint(): void {
  for (const layer of LAYERS) CSS.highlights.delete(layer);
}

/** Brings a range to the middle of each pane that scrolls it. `scrollIntoView` knows only whole elements. */
export function scrollToRange(range: Range): void {
  const centre = (pane: Element | Window, top: number, height: number): void => {
    const box = range.getBoundingClientRect();
    pane.scrollBy({ top: box.top - top - Math.max(height - box.height, 0) / 2, behavior: "instant" });
  };
  for (let pane = shownParent(range.startContainer); pane; pane = shownParent(pane)) {
    if (pane !== document.scrollingElement && /auto|scroll/.test(getComputedStyle(pane).overflowY)) {
      centre(pane, pane.getBoundingClientRect().top, pane.clientHeight);
    }
  }
  centre(window, 0, innerHeight);
}

function shownParent(node: Node): Element | null {
  const { parentNode } = node;
  return (
    (node as Element | Text).assignedSlot ?? (parentNode instanceof ShadowRoot ? parentNode.host : node.parentElement)
  );
}
