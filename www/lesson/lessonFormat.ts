// A lesson's data: the documents, and what the teacher chose for them. It has no draft, answer or word of the teacher's.

import type { SourceSpan } from "easygist";
import * as v from "valibot";
import { contentsOf, wrap } from "../../ui/storage/envelope";
import { CONTENT, WORK } from "../../ui/storage/schema";

export const LESSON_FIELDS = ["sentences", "picks", "wordings", "corrections", "points", "glossary", "sheet"] as const;

const LESSON = v.pipe(
  v.object({
    documents: CONTENT.entries.documents,
    work: v.pick(WORK, LESSON_FIELDS),
  }),
  v.check(({ documents, work: { picks = [], wordings = [], points = [], corrections = [] } }) => {
    const fits = ({ document, start, end }: SourceSpan): boolean =>
      start <= end && end <= (documents.at(document)?.text.length ?? -1);
    const words = corrections.map(({ document, start, offset }) => ({ document, start, end: offset }));
    return [picks, wordings, points, words].every((spans) => spans.every(fits));
  }),
);

export type LessonData = v.InferOutput<typeof LESSON>;

/** Any other field of `work` is left out. */
export function lessonAsJson(lesson: LessonData): string {
  return wrap("lesson", v.parse(LESSON, lesson));
}

export function lessonFrom(data: unknown): LessonData {
  return contentsOf(LESSON, data);
}
