const MARGIN = 10;
/** Leaves the hint above a word in sight. */
const HINT_ROOM = 12;
/** How near the top of the window a word is moved to make room for its card. */
const HIGHEST_WORD = 72;

function roomAround({ top, bottom }: DOMRect): { above: number; below: number } {
  return { above: top - HINT_ROOM - 2 * MARGIN, below: innerHeight - bottom - 2 * MARGIN };
}

const fullHeight = (card: HTMLElement): number => card.scrollHeight + card.offsetHeight - card.clientHeight;

/** Where the card fits on neither side of its word, as on a phone, scrolls the word up. */
export function makeRoom(card: HTMLElement, word: DOMRect, anchor: Element): void {
  const { above, below } = roomAround(word);
  const lacking = Math.min(fullHeight(card) - below, word.top - HIGHEST_WORD);
  if (fullHeight(card) <= above || lacking <= 0) return;
  let pane = anchor.parentElement;
  while (pane && getComputedStyle(pane).overflowY !== "auto") pane = pane.parentElement;
  (pane ?? window).scrollBy(0, lacking);
}

/** Below the word, or above it where there is more room. A card that is too tall scrolls, and never covers the word. */
export function placeBeside(card: HTMLElement, word: DOMRect): void {
  const { above, below } = roomAround(word);
  const goesBelow = fullHeight(card) <= below || below >= above;
  card.style.maxHeight = `${Math.min(goesBelow ? below : above, innerHeight - 2 * MARGIN)}px`;
  const { offsetWidth: width, offsetHeight: height } = card;
  const top = goesBelow ? word.bottom + MARGIN : word.top - HINT_ROOM - MARGIN - height;
  const left = Math.min(word.left - 2 * MARGIN, document.documentElement.clientWidth - width - MARGIN);
  card.style.top = `${Math.max(MARGIN, Math.min(top, innerHeight - height - MARGIN))}px`;
  card.style.left = `${Math.max(MARGIN, left)}px`;
}

/** The smallest box around some others. */
export function boxAround(boxes: DOMRect[]): DOMRect {
  const [left, top] = [Math.min(...boxes.map((box) => box.left)), Math.min(...boxes.map((box) => box.top))];
  const [right, bottom] = [Math.max(...boxes.map((box) => box.right)), Math.max(...boxes.map((box) => box.bottom))];
  return new DOMRect(left, top, right - left, bottom - top);
}
