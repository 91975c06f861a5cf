import type { Explanation, Span } from "easygist";

/** What is underlined or lit up: all of a word or phrase, or the two halves of a parted one. */
export function runsOf({ start, end, gap }: Explanation): Span[] {
  if (!gap) return [{ start, end }];
  return [
    { start, end: gap.start },
    { start: gap.end, end },
  ];
}
