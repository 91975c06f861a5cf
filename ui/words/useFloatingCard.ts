import type { Explanation } from "easygist";
import type { RefObject } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { rangesIn, type WordChoice } from "../components/wordPlaces";
import { boxAround, makeRoom, placeBeside } from "./placeCard";
import { runsOf } from "./runs";

/** Opens a card with the focus, lights up its word, keeps it beside that, and closes it on a press outside. */
export function useFloatingCard(
  card: RefObject<HTMLElement | null>,
  choice: WordChoice,
  found: Explanation | undefined,
  onClose: () => void,
): void {
  useLayoutEffect(() => {
    const element = card.current;
    if (!element) return;
    const opener = document.activeElement;
    // An older browser has no popovers, and shows the card where it stands.
    element.showPopover?.();
    element.focus({ preventScroll: true });
    const listeners = new AbortController();
    const closeIfOutside = ({ target }: Event): void => {
      if (target instanceof Node && !element.contains(target)) onClose();
    };
    addEventListener("click", closeIfOutside, { capture: true, signal: listeners.signal });
    addEventListener("focusin", closeIfOutside, { signal: listeners.signal });
    return () => {
      listeners.abort();
      if (element.contains(document.activeElement) && opener instanceof HTMLElement)
        opener.focus({ preventScroll: true });
    };
  }, [choice, onClose]);

  useLayoutEffect(() => {
    const [element, { anchor }] = [card.current, choice];
    if (!element || !anchor) return;
    const highlights = (CSS as Partial<typeof CSS>).highlights;
    const firstLetter = "offset" in choice ? [{ start: choice.offset, end: choice.offset + 1 }] : [];
    let ranges: Range[] = [];
    const word = (): DOMRect =>
      boxAround((ranges.length > 0 ? ranges : [anchor]).map((part) => part.getBoundingClientRect()));
    const follow = (): void => {
      if (word().height > 0) placeBeside(element, word());
    };
    // The sentence gets new nodes whenever its marks change.
    const findWord = (): void => {
      const added = "typed" in choice ? choice.range : undefined;
      ranges = added ? [added] : rangesIn(anchor, found ? runsOf(found) : firstLetter);
      if (found) highlights?.set("chosen-word", new Highlight(...ranges));
      follow();
    };
    findWord();
    const rewriting = new MutationObserver(findWord);
    rewriting.observe(anchor, { childList: true, characterData: true, subtree: true });
    const growing = new ResizeObserver(() => {
      makeRoom(element, word(), anchor);
      follow();
    });
    growing.observe(element.children[0]);
    const listeners = new AbortController();
    addEventListener("scroll", follow, { capture: true, signal: listeners.signal });
    addEventListener("resize", follow, { signal: listeners.signal });
    return () => {
      listeners.abort();
      rewriting.disconnect();
      growing.disconnect();
      highlights?.delete("chosen-word");
    };
  }, [choice, found]);
}
