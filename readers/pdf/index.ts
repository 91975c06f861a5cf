import { assembleTitled, ReadError, type Reading } from "../document";
import { inReadingOrder } from "./columns";
import { withDropCapsJoined } from "./dropCaps";
import { withoutLineNumbers } from "./lineNumbers";
import { usualSize } from "./lines";
import { withoutMargins } from "./margins";
import { type Load, readPages } from "./pages";
import { toBlocks } from "./paragraphs";

export async function readPdf(bytes: Uint8Array, load?: Load): Promise<Reading> {
  const pages = await readPages(bytes, load);
  const unread = pages.flatMap((page, index) => (page.unread ? [index + 1] : []));
  const readable = pages.filter((page) => !page.unread && page.runs.length > 0);
  const bodySize = usualSize(readable.flatMap((page) => page.runs));
  const joined = readable.map((page) => ({ ...page, runs: withDropCapsJoined(page.runs, bodySize) }));
  const texts = withoutMargins(withoutLineNumbers(joined), bodySize);
  const columns = texts.flatMap((runs, index) => {
    const page = { pictures: readable[index].pictures, pageSize: usualSize(runs) };
    return inReadingOrder(runs, bodySize).map((lines) => ({ ...page, lines }));
  });
  const document = assembleTitled(toBlocks(columns, bodySize));
  if (!document.text) {
    throw new ReadError(
      pages.some((page) => page.unread === "damaged")
        ? "has no text that can be read: its fonts or pages are damaged. Use text recognition (OCR) on it first."
        : "is a scan: its pages are pictures, with no text to read. Use text recognition (OCR) on it first.",
    );
  }
  if (unread.length === 0) return { document };
  const cause = pages.some((page) => page.unread === "damaged") ? "damaged or scanned" : "a picture or a scan";
  const which = unread.length > 1 ? `pages ${inRanges(unread)}` : `page ${unread[0]}`;
  return {
    document,
    warning: `was not read whole. The text leaves out what is ${cause}: ${which} of ${pages.length}.`,
  };
}

/** "2–4, 7" */
function inRanges(numbers: number[]): string {
  const starts = numbers.filter((number, index) => numbers[index - 1] !== number - 1);
  const ends = numbers.filter((number, index) => numbers[index + 1] !== number + 1);
  return starts.map((start, index) => (start === ends[index] ? start : `${start}–${ends[index]}`)).join(", ");
}
