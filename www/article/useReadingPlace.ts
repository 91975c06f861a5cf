import type { RefObject } from "preact";
import { useEffect, useState } from "preact/hooks";
import { coveredAtTop } from "../../ui/components/wordPlaces";
import { readPlace, writePlace } from "../storage/work";
import type { Block, Sheet } from "./layout";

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
    const element = article.current;
    if (!visible || !element) return;
    const blocks = (): [Element, number][] => {
      const elements = element.querySelectorAll(".sheet > :not(.document-name)");
      const letters = (block: Block): number => block.reduce((sum, { text }) => sum + text.length, 0);
      return sheets.flatMap((sheet) => sheet.blocks).map((block, index) => [elements[index], letters(block)]);
    };

    let left = place.letters;
    for (const [block, letters] of left > 0 ? blocks() : []) {
      if (left < letters) {
        block.scrollIntoView();
        scrollBy(0, (block.getBoundingClientRect().height * left) / letters);
        break;
      }
      left -= letters;
    }

    let timer: number | undefined;
    const remember = (): void => {
      const covered = coveredAtTop();
      place.letters = 0;
      for (const [block, letters] of blocks()) {
        // Measuring a block would lay out a sheet that is far above.
        const isPast = (block.parentElement?.getBoundingClientRect().bottom ?? 0) <= covered;
        const { top, height } = isPast ? { top: -Infinity, height: 1 } : block.getBoundingClientRect();
        if (top >= covered) break;
        place.letters += Math.round(letters * Math.min(1, (covered - top) / height));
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
