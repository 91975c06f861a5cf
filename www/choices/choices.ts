// What the reader or a teacher has decided about single sentences, and how that reaches the engine.

import type { Easiness, Rewording, Sentence, SourceSpan } from "easygist";
import type { Client } from "easygist/client";
import { useCallback, useMemo } from "preact/hooks";
import { sentenceAt } from "../../ui/components/pieces";
import { type Run, useLatest } from "../../ui/components/useLatest";
import { fingerprintOf } from "../../ui/storage/texts";
import { hasDictionary } from "../../ui/words/useDictionary";
import type { OpenText } from "../storage/text";
import { changeWork, readWork, withItem } from "../storage/work";

/** The engine's limit. */
export const MOST_POINTS = 100;

/** Each list stays the same array for as long as it holds the same. */
export interface Choices {
  keep: SourceSpan[];
  drop: SourceSpan[];
  /** Undefined for easygist's own. */
  points: SourceSpan[] | undefined;
  rewordings: Rewording[];
}

export const spanOf = ({ document, start, end }: SourceSpan): SourceSpan => ({ document, start, end });

export const overlaps = (one: SourceSpan, other: SourceSpan): boolean =>
  one.document === other.document && one.start < other.end && other.start < one.end;

export const isAmong = (spans: SourceSpan[], sentence: SourceSpan): boolean =>
  spans.some((span) => overlaps(span, sentence));

const fingerprintAt = ({ documents }: OpenText, { document, start, end }: SourceSpan): string =>
  fingerprintOf([documents[document].text.slice(start, end)]);

/** The first of a row of values that are the same as JSON. */
export function useSame<T>(value: T): T {
  return useMemo(() => value, [JSON.stringify(value)]);
}

/** An edit may have moved a sentence's start or end, so once the text is read each choice finds its sentence again. */
export function useChoices(text: OpenText, reading: Easiness | undefined): Choices {
  const { picks = [], wordings = [], points: stored } = readWork(text.id);
  const find = (span: SourceSpan): Sentence | undefined => {
    const sentence = reading && sentenceAt(reading.sentences, span);
    return sentence && overlaps(sentence, span) ? sentence : undefined;
  };
  const fits = ({ document, start, end }: SourceSpan): boolean =>
    start < end && end <= (text.documents.at(document)?.text.length ?? 0);
  const found = (spans: SourceSpan[]): SourceSpan[] =>
    (reading ? spans.flatMap((span) => find(span) ?? []) : spans.filter(fits)).map(spanOf);

  const keep = useSame(found(picks.filter(({ choice }) => choice === "keep")));
  const drop = useSame(found(picks.filter(({ choice }) => choice === "drop")));
  const points = useSame(stored && reading && found(stored).slice(0, MOST_POINTS));
  const rewordings = useSame(
    wordings.flatMap((wording) => {
      const sentence = find(wording);
      const holds = sentence && fingerprintAt(text, sentence) === wording.of;
      return holds && wording.text?.trim() ? { sentence: sentence.index, text: wording.text } : [];
    }),
  );
  return useMemo(() => ({ keep, drop, points, rewordings }), [keep, drop, points, rewordings]);
}

export function pick({ id }: OpenText, sentence: SourceSpan, choice: "keep" | "drop" | undefined): void {
  const picks = withItem(readWork(id).picks, { ...spanOf(sentence), choice }, (old) => overlaps(old, sentence));
  changeWork(id, { picks });
}

/** As it was typed, even if that is nothing yet. */
export function wordingOf(text: OpenText, sentence: SourceSpan): string | undefined {
  const of = fingerprintAt(text, sentence);
  return readWork(text.id).wordings?.find((wording) => overlaps(wording, sentence) && wording.of === of)?.text;
}

/** Without a wording, easygist's comes back. */
export function reword(text: OpenText, sentence: SourceSpan, wording: string | undefined): void {
  const item = { ...spanOf(sentence), of: fingerprintAt(text, sentence), text: wording };
  changeWork(text.id, { wordings: withItem(readWork(text.id).wordings, item, (old) => overlaps(old, sentence)) });
}

/** The points that "Check my summary" looks for. Undefined until they are `wanted` and known. */
export function useMainPoints(
  { client, text: { documents }, choices }: { client: Client; text: OpenText; choices: Choices },
  wanted: boolean,
): SourceSpan[] | undefined {
  const ask = useCallback(
    async (run: Run) =>
      (await client.checkSummary(documents, "", {}, run)).points.map(({ sentence }) => spanOf(sentence)),
    [client, documents],
  );
  const usual = useLatest(documents, wanted && hasDictionary.value ? ask : null).value;
  return wanted ? (choices.points ?? usual) : undefined;
}
