import type { Easiness, Sentence } from "easygist";
import { useLayoutEffect, useMemo } from "preact/hooks";
import { changeEntry } from "../storage/library";
import { openEntry, type OpenText } from "../storage/text";
import { titled } from "./titles";

/** The open text's title and the sentences under it. The library learns its headline and its level here. */
export function useTitle(text: OpenText, reading: Easiness | undefined): { title: string; body: Sentence[] } {
  const { title, heading, body } = useMemo(() => titled(text.documents, reading?.sentences ?? []), [text, reading]);
  const isWhole = typeof text.book?.chosen !== "number";
  const entry = openEntry.value;
  useLayoutEffect(() => {
    if (!entry || !reading?.level || !isWhole) return;
    const [headline, level] = [heading ?? entry.headline, reading.level];
    if (headline !== entry.headline || level !== entry.level) changeEntry(text.owner, { headline, level });
  }, [reading]);
  return { title: (isWhole && entry?.name) || title, body };
}
