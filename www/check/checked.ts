import type { CheckedPoint, Feedback, PointStatus, Span } from "easygist";
import { useMemo, useState } from "preact/hooks";

/** The engine's answer with the draft that it is about, which the learner may since have changed. */
export type Checked = Feedback & { draft: string };

/** A point after the learner's own answer, which overrules the engine's. */
export interface AnsweredPoint extends CheckedPoint {
  /** "likely" is made but not certain, and "ticked" is made on the learner's word. */
  verdict: PointStatus | "likely" | "ticked";
  answer: (said: boolean) => void;
}

export const written = ({ draft }: Checked, { start, end }: Span): string => draft.slice(start, end);

export const isSaid = ({ verdict }: AnsweredPoint): boolean => verdict === "made" || verdict === "ticked";

/** An answer is about the learner's nearest sentence, and holds for as long as that stays as it is. */
export function useAnsweredPoints(checked: Checked | undefined): AnsweredPoint[] {
  const [answers, setAnswers] = useState<ReadonlyMap<string, boolean>>(new Map());
  return useMemo(() => {
    if (!checked) return [];
    return checked.points.map((point) => {
      const question = [point.sentence.text, point.nearest && written(checked, point.nearest)].join("\n");
      const verdict = point.status === "made" && !point.certain ? "likely" : point.status;
      const said = answers.get(question) ?? point.certain;
      const overruled = said ? "ticked" : "missed";
      return {
        ...point,
        verdict: said === point.certain ? verdict : overruled,
        answer: (said) => setAnswers((before) => new Map(before).set(question, said)),
      };
    });
  }, [checked, answers]);
}
