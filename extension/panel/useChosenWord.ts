import type { Document, Sentence } from "easygist";
import { useCallback, useLayoutEffect, useState } from "preact/hooks";
import { sentenceAt } from "../../ui/components/pieces";
import type { WordChoice } from "../../ui/components/wordPlaces";
import type { Source } from "./source";

interface ChosenWord {
  choice: WordChoice | undefined;
  /** For a word that is chosen in the panel. Its tab scrolls to it. */
  choose: (choice: WordChoice) => void;
  close: () => void;
}

/** The word that the reader last chose, in the panel or in one of the tabs. `sentences` are all those of `documents`. */
export function useChosenWord(sources: Source[], documents: Document[], sentences: Sentence[] = []): ChosenWord {
  const [last, setLast] = useState<{ choice: WordChoice; documents: Document[] }>();
  const choice = last?.documents === documents ? last.choice : undefined;

  useLayoutEffect(() => {
    sources.forEach((source, document) => {
      source.onChosen = (word) => {
        if ("typed" in word) return setLast({ choice: word, documents });
        const sentence = sentenceAt(sentences, { document, start: word.offset });
        if (sentence?.document === document) setLast({ choice: { sentence, ...word }, documents });
      };
    });
    return () => sources.forEach((source) => (source.onChosen = undefined));
  });
  useLayoutEffect(() => choice && (() => sources.forEach((source) => source.showWord([]))), [choice]);

  return {
    choice,
    choose: (choice) => {
      if ("sentence" in choice) sources[choice.sentence.document].reveal(choice.sentence);
      setLast({ choice, documents });
    },
    close: useCallback(() => setLast(undefined), []),
  };
}
