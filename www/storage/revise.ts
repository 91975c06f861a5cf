// Changes the words of a text. The earlier version goes to the bin, and what was chosen moves with the words.

import type { SourceSpan } from "easygist";
import { offerUndo } from "../../ui/notices";
import { currentRows, save, tables } from "../../ui/storage/database";
import type { Change, Row } from "../../ui/storage/schema";
import { belongings, retire } from "../../ui/storage/texts";
import { withContent } from "./library";
import type { OpenText } from "./text";

export interface Place {
  document: number;
  start: number;
}

/** Where a place of the old words is in the new ones, if it is anywhere. A chapter counts from its own start. */
export type Move = (place: Place, chapter: number | undefined) => Place | undefined;

function moved(work: Row<"work">, move: (place: Place) => Place | undefined): Row<"work"> {
  const corrections = work.corrections?.flatMap((correction) => {
    const to = move(correction);
    return to ? { ...correction, ...to, offset: correction.offset + to.start - correction.start } : [];
  });
  const sentences = <T extends SourceSpan>(spans: T[] | undefined): T[] | undefined =>
    spans?.flatMap((span) => {
      const [from, to] = [move(span), move({ document: span.document, start: span.end })];
      return from && to && from.start < to.start ? { ...span, ...from, end: to.start } : [];
    });
  const { picks, wordings, points } = work;
  return { ...work, corrections, picks: sentences(picks), wordings: sentences(wordings), points: sentences(points) };
}

interface Revision {
  content: Row<"content">;
  move: Move;
  /** Tells the reader what happened, with an offer to undo it. */
  news: string;
  /** Made together with the revision. */
  also?: Change[];
}

export function revise({ owner, content: before }: OpenText, { content, move, news, also = [] }: Revision): void {
  const entry = tables.text.peek().get(owner);
  if (!entry) return;
  const works = (belongings(currentRows()).get(owner) ?? []).filter((record) => record.kind === "work");
  const movedWorks = works.map(({ kind, id, row }) => {
    const chapter = id === owner ? undefined : Number(id.slice(owner.length + 1));
    return { kind, id, row: row && moved(row, (place) => move(place, chapter)) };
  });
  void save([...retire(owner, entry, works), ...withContent(owner, content), ...movedWorks, ...also]);

  offerUndo("opening", news, () => {
    const undone = tables.text.peek().get(owner);
    if (undone) void save([...retire(owner, undone, movedWorks), ...withContent(owner, before), ...works]);
  });
}
