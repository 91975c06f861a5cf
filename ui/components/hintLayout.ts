// Hints float above the text, so that their arrival moves no word. This keeps them apart and inside their paragraph.

import type { Level } from "easygist";
import { levelRank } from "./levels";

const GAP = 4;
/** How far a hint may reach into the margin. */
const OVERHANG = 10;
/** How many hints that are off the screen get their boxes in one frame. More would make a slow phone stutter. */
const AT_A_TIME = 4;
const BLOCK = "p, h2";
const WAITING = ":not([data-boxed])";

interface Hint {
  element: HTMLElement;
  word: DOMRect;
  width: number;
  /** Where its left edge would best be, and how far that may go either way while it stays over its word. */
  best: number;
  least: number;
  most: number;
}

const hintsIn = (element: Element, state: string): HTMLElement[] =>
  Array.from(element.querySelectorAll<HTMLElement>(`.hint${state}`));

const blockOf = (node: Node): Element[] => {
  const block = (node instanceof Element ? node : node.parentElement)?.closest(BLOCK);
  return block ? [block] : [];
};

function isOnScreen(block: Element): boolean {
  const { top, bottom } = block.getBoundingClientRect();
  return bottom > 0 && top < innerHeight;
}

function measure(element: HTMLElement): Hint[] {
  const word = element.parentElement?.getClientRects()[0];
  const block = element.closest(BLOCK)?.getBoundingClientRect();
  if (!word || !block) return [];
  const { width } = element.getBoundingClientRect();
  const shared = Math.min(width, word.width) / 2;
  const most = Math.min(word.right - shared, block.right + OVERHANG - width);
  const least = Math.min(Math.max(word.left + shared - width, block.left - OVERHANG), most);
  const best = Math.min(Math.max(word.left + (word.width - width) / 2, least), most);
  return [{ element, word, width, best, least, most }];
}

const rank = ({ element }: Hint): number => levelRank(element.dataset.of as Level);

/** The hints of a line that can stand side by side. Of two that cannot, the harder word's stays. */
function thatFit(line: Hint[]): Hint[] {
  let free = -Infinity;
  for (const [place, hint] of line.entries()) {
    if (free > hint.most) {
      const dropped = rank(line[place - 1]) < rank(hint) ? line[place - 1] : hint;
      return thatFit(line.filter((other) => other !== dropped));
    }
    free = Math.max(free, hint.least) + hint.width + GAP;
  }
  return line;
}

/** The left edge of each hint. Two that would touch give way by halves. */
function spread(line: Hint[]): number[] {
  const latest = line.map(({ most }) => most);
  for (let place = line.length - 2; place >= 0; place--)
    latest[place] = Math.min(latest[place], latest[place + 1] - GAP - line[place].width);
  let free = -Infinity;
  return line.map(({ best, least, width }, place) => {
    const overlap = Math.max(0, best + width + GAP - (line.at(place + 1)?.best ?? Infinity));
    const left = Math.min(Math.max(best - overlap / 2, least, free), latest[place]);
    free = left + width + GAP;
    return left;
  });
}

function arrange(blocks: Element[]): void {
  // Everything is measured before anything is moved, so the page is laid out once.
  const lines: Hint[][] = [];
  for (const hint of blocks.flatMap((block) => hintsIn(block, "[data-boxed]")).flatMap(measure)) {
    const line = lines.at(-1);
    if (line && Math.abs(line[0].word.top - hint.word.top) < hint.word.height / 2) line.push(hint);
    else lines.push([hint]);
  }
  for (const line of lines) {
    const shown = thatFit(line);
    const lefts = spread(shown);
    for (const hint of line) {
      const [{ style }, { word }] = [hint.element, hint];
      const shift = (lefts[shown.indexOf(hint)] ?? hint.best) - word.left;
      style.left = `${shift}px`;
      style.setProperty("--word-middle", `${word.width / 2 - shift}px`);
      style.visibility = shown.includes(hint) ? "visible" : "hidden";
    }
  }
}

/** Arranges an area's hints whenever its lines may have changed. Returns a function that stops. */
export function keepHintsApart(area: Element): () => void {
  let frame = 0;
  let changed = new Set<Element>();
  const step = (): void => {
    const waiting = hintsIn(area, WAITING);
    const onScreen = [...new Set(waiting.flatMap(blockOf))].filter(isOnScreen);
    const next =
      onScreen.length > 0 ? onScreen.flatMap((block) => hintsIn(block, WAITING)) : waiting.slice(0, AT_A_TIME);
    for (const hint of next) hint.dataset.boxed = "";
    arrange(changed.has(area) ? [area] : [...new Set([...changed, ...next.flatMap(blockOf)])]);
    changed = new Set();
    if (next.length < waiting.length) soon([]);
  };
  const soon = (blocks: Element[]): void => {
    for (const block of blocks) changed.add(block);
    cancelAnimationFrame(frame);
    frame = requestAnimationFrame(step);
  };
  const allSoon = (): void => soon([area]);
  const rewriting = new MutationObserver((records) => soon(records.flatMap(({ target }) => blockOf(target))));
  const resizing = new ResizeObserver(allSoon);
  rewriting.observe(area, { subtree: true, childList: true, characterData: true, attributeFilter: ["data-hint"] });
  resizing.observe(area);
  document.fonts.addEventListener("loadingdone", allSoon);
  return () => {
    cancelAnimationFrame(frame);
    rewriting.disconnect();
    resizing.disconnect();
    document.fonts.removeEventListener("loadingdone", allSoon);
  };
}
