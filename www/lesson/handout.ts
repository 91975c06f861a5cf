// All that a worksheet holds. It is made for a level and not for one reader, so it is the same on every device.

import type { Level, Sentence, SummarizeOptions, Summary } from "easygist";
import { useCallback } from "preact/hooks";
import { type Latest, type Run, useLatest } from "../../ui/components/useLatest";
import { counted, countWords } from "../../ui/components/wording";
import type { Glossary } from "../../ui/words/glossary";
import { spanOf, useSame } from "../choices/choices";
import { readWork } from "../storage/work";
import type { Desk } from "../views/desk";
import { type Exercises, makeExercises } from "./exercises";
import type { Sheet } from "./sheet";
import { type Vocabulary, vocabularyOf } from "./vocabulary";

/** About twenty pages. */
const MOST_WORDS = 10_000;

export interface Reading {
  kind: Sheet["text"];
  summary: Summary["sentences"];
  /** What the student reads, in the order of the source. */
  sentences: Sentence[];
  level: Level | null;
}

export type Handout = Reading & Vocabulary & Exercises;

/** `body` is the text under its title, and `choosing` is how the Summary view chooses its sentences. */
export function useHandout(
  { client, text: { id, documents }, reading, choices: { rewordings } }: Desk,
  { text: kind, easier, level }: Sheet,
  { body, choosing, glossary }: { body: Sentence[]; choosing: SummarizeOptions; glossary: Glossary | undefined },
): Latest<Handout> {
  const picks = useSame(readWork(id).glossary);
  const read = async (run: Run): Promise<Reading> => {
    const wording = { level, simplify: easier, rewordings };
    const keep = (await client.summarize(documents, { ...choosing, ...wording }, run)).sentences.map(spanOf);
    // Asked again with only what a lesson file holds, since a question or known words would change the wording.
    const summary =
      keep.length > 0
        ? await client.summarize(documents, { ...wording, keep, sentences: keep.length }, run)
        : undefined;
    const chosen = summary?.sentences.toSorted((one, other) => one.index - other.index) ?? [];
    if (kind === "summary") return { kind, summary: chosen, sentences: chosen, level: summary?.level ?? null };
    if (documents.reduce((sum, { text }) => sum + countWords(text), 0) > MOST_WORDS)
      throw new Error(`A worksheet can hold ${counted(MOST_WORDS, "word")}. Choose the summary, or one chapter.`);
    if (kind === "original") return { kind, summary: chosen, sentences: body, level: reading?.level ?? null };
    const { sentences } = await client.simplify(
      documents,
      { level, rewordings, sentences: body.map(({ index }) => index) },
      run,
    );
    return { kind, summary: chosen, sentences, level: null };
  };
  const make = useCallback(
    async (run: Run): Promise<Handout> => {
      const made = await read(run);
      const vocabulary = await vocabularyOf(made.sentences, level, glossary as Glossary, picks, run);
      return {
        ...made,
        ...vocabulary,
        ...(await makeExercises(vocabulary.listed, made, (texts) => client.compareTexts(texts))),
      };
    },
    [client, documents, body, choosing, glossary, kind, easier, level, rewordings, picks],
  );
  return useLatest(documents, reading && glossary ? make : null);
}
