import type { Sentence } from "easygist";
import { useCallback, useContext } from "preact/hooks";
import { type Run, useLatest } from "../components/useLatest";
import { settings } from "../storage/settings";
import { GlossaryContext } from "../words/glossary";

/**
 * The same sentences in easier words, if the reader wants the text so and they are `wanted` now. Undefined until they are
 * made, and after a failure, when the originals do.
 */
export function useEasierText(sentences: Sentence[], wanted = true): Sentence[] | undefined {
  const glossary = useContext(GlossaryContext);
  const isOn = wanted && settings.value.easierText;
  const reword = useCallback(async (run: Run) => glossary?.reword(sentences, run), [glossary, sentences]);
  const { value } = useLatest(sentences, isOn ? reword : null);
  return isOn ? value : undefined;
}
