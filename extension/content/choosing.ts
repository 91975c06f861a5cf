// Tells which word the reader chose in the page. It only listens: every click still does what the page means it to.
import type { Chosen } from "../messages";
import { type PageText, selectedRange } from "./pageText";

/** A click on one of these is meant for the page. Their words can still be selected. */
const CONTROLS = "a[href], button, label, summary, [role=button], [role=link]";
const FIELDS = "input, textarea, select, [contenteditable]:not([contenteditable=false])";
/** A longer selection is for copying or summarizing. */
const SHORT_PHRASE = /^\s*\S{1,40}(\s+\S{1,40}){0,3}\s*$/;

/** For a click, or the release of Shift after selecting with the keys. */
export function chosenWord(event: MouseEvent | KeyboardEvent, text: PageText): Chosen | undefined {
  const path = event.composedPath();
  const isIn = (selector: string): boolean => path.some((node) => node instanceof Element && node.matches(selector));
  if (!event.isTrusted || isIn(FIELDS) || ("key" in event ? event.key !== "Shift" : event.button !== 0))
    return undefined;

  const selected = selectedRange();
  if (selected) {
    const typed = String(selected);
    if (!SHORT_PHRASE.test(typed)) return undefined;
    const offset = text.offsetOf(selected.startContainer, selected.startOffset + typed.search(/\S/));
    return offset === undefined ? { typed: typed.trim() } : { offset };
  }
  if ("key" in event || isIn(CONTROLS)) return undefined;

  const { clientX: x, clientY: y } = event;
  const caret = document.caretPositionFromPoint(x, y, {
    shadowRoots: path.filter((node) => node instanceof ShadowRoot),
  });
  const gap = caret && text.offsetOf(caret.offsetNode, caret.offset);
  if (typeof gap !== "number") return undefined;
  // The caret is the nearest gap between letters, even from far out in the margin.
  const isUnderPointer = (start: number): boolean =>
    text
      .ranges({ start, end: start + 1 })
      .flatMap((range) => Array.from(range.getClientRects()))
      .some(({ left, right, top, bottom }) => x >= left && x <= right && y >= top && y <= bottom);
  const offset = [gap, gap - 1].find(
    (start) => /\p{L}/u.test(text.document.text.charAt(start)) && isUnderPointer(start),
  );
  return offset === undefined ? undefined : { offset };
}
