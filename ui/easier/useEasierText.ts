import type { Rewording, Sentence } from "easygist";
import { createContext } from "preact";
import { useCallback, useContext } from "preact/hooks";
import { type Run, useLatest } from "../components/useLatest";
import { settings } from "../storage/settings";
import { GlossaryContext } from "../words/glossary";

/** The reader's own wordings, which stand in place of easygist's. */
export const RewordingsContext = createContext<Rewording[]>([]);

/**
 * The same sentences in easier words, if the reader wants the text so and they are `wanted` now. Undefined until they are
 * made, and after a failure, when the originals do.
 */
export function useEasierText(sentences: Sentence[], wanted = true): Sentence[] | undefined {
  const glossary = useContext(GlossaryContext);
  const own = useContext(RewordingsContext);
  const isOn = wanted && settings.value.easierText;
  const reword = useCallback(async (run: Run) => glossary?.reword(sentences, own, run), [glossary, sentences, own]);
  const { value } = useLatest(sentences, isOn ? reword : null);
  return isOn ? value : undefined;
}
