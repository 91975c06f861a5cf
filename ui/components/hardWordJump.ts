import { shownSentences } from "./SentenceText";
import { inSight, SENTENCE, type WordChoice } from "./wordPlaces";

/** A part of a long text that is `pending` gets its marks once it is on screen. */
const STOPS = ".hard-word:not([data-rest]), [data-pending]";

/** N goes on and Shift+N goes back. On a keyboard without Latin letters it is the key in N's place. */
export function hardWordStep(event: KeyboardEvent): -1 | 1 | undefined {
  const { key, code, shiftKey, altKey, ctrlKey, metaKey, target } = event;
  if (target instanceof Element && target.matches("textarea, input[type=text]")) return undefined;
  const isN = /^[ -~]$/.test(key) ? key.toLowerCase() === "n" : code === "KeyN";
  if (!isN || altKey || ctrlKey || metaKey) return undefined;
  return shiftKey ? -1 : 1;
}

/** Scrolls to the hard word after or before `from`, or else to the first from the top of the window on. */
export async function nextHardWord(
  area: Element,
  from: Range | undefined,
  step: -1 | 1,
): Promise<WordChoice | undefined> {
  const top = Array.from(area.querySelectorAll(SENTENCE)).find(inSight) ?? area;
  const start = from?.cloneRange() ?? new Range();
  if (!from) start.setStart(top, 0);
  const isAhead = (stop: Element): boolean =>
    step > 0 ? start.comparePoint(stop, 0) >= (from ? 1 : 0) : start.comparePoint(stop, stop.childNodes.length) < 0;

  while (area.getClientRects().length > 0) {
    const stops = Array.from(area.querySelectorAll<HTMLElement>(STOPS));
    const stop = step > 0 ? stops.find(isAhead) : stops.findLast(isAhead);
    if (!stop) return undefined;
    if (!inSight(stop)) stop.scrollIntoView({ block: "center" });
    const anchor = stop.closest(SENTENCE);
    const sentence = anchor && shownSentences.get(anchor);
    if (sentence && stop.dataset.start) {
      stop.scrollIntoView({ block: "nearest" });
      // The arrow keys go on from here.
      getSelection()?.collapse(stop.firstChild);
      return { sentence, offset: Number(stop.dataset.start), anchor };
    }
    // The parts behind lose their marks again, and must not be waited for twice.
    if (step > 0) start.setStartBefore(stop);
    else start.setEndAfter(stop);
    start.collapse(step > 0);
    await new Promise(requestAnimationFrame);
  }
  return undefined;
}
