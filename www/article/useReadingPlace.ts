import type { RefObject } from "preact";
import { useEffect, useState } from "preact/hooks";
import { readPlace, writePlace } from "../storage/work";
import type { Sheet } from "./layout";

/** How long the page must rest before the place is stored. */
const REST_MS = 400;

/**
 * Returns to where the reader was, after a reload or a visit to another screen. The place is counted in letters, since
 * a height in pixels changes with the window and with which sheets are laid out.
 */
export function useReadingPlace(
  article: RefObject<HTMLElement | null>,
  sheets: Sheet[],
  textId: string,
  visible: boolean,
): void {
  const [place] = useState(() => ({ letters: readPlace(textId) }));

  useEffect(() => {
    const elements = article.current?.children;
    if (!visible || !elements) return;

    let letters = place.letters;
    for (const [index, sheet] of sheets.entries()) {
      if (letters <= 0) break;
      if (letters <= sheet.letters) {
        // This lays the sheet out, so that its height is no longer a guess.
        elements[index].scrollIntoView();
        const { top, height } = elements[index].getBoundingClientRect();
        scrollBy(0, top + (height * letters) / sheet.letters);
      }
      letters -= sheet.letters;
    }

    let timer: number | undefined;
    const remember = (): void => {
      place.letters = 0;
      for (const [index, { letters }] of sheets.entries()) {
        const { top, height } = elements[index].getBoundingClientRect();
        if (top >= 0) break;
        place.letters += Math.round(letters * Math.min(1, -top / height));
      }
      writePlace(textId, place.letters);
    };
    const onScroll = (): void => {
      clearTimeout(timer);
      timer = window.setTimeout(() => article.current?.offsetParent && remember(), REST_MS);
    };
    addEventListener("scroll", onScroll, { passive: true });
    return () => {
      removeEventListener("scroll", onScroll);
      clearTimeout(timer);
    };
    // A new reading of the same text has the same sheets, and must not move the page.
  }, [visible, sheets.length]);
}
