import type { JSX } from "preact";
import { Icon } from "../../ui/components/Icon";
import type { WordEntry } from "../../ui/components/WordHelp";
import { forgetWord, savedWords, saveWord, wordName } from "../storage/savedWords";

export function SaveButton({
  entry,
  sentence,
  source,
}: {
  entry: WordEntry;
  sentence: string;
  source: string;
}): JSX.Element {
  const saved = savedWords.value.some((word) => wordName(word) === wordName(entry));
  const toggle = (): void =>
    saved ? forgetWord(entry) : saveWord({ ...entry, sentence, source, savedAt: Date.now() });
  return (
    <button type="button" class="button" aria-pressed={saved} onClick={toggle}>
      <Icon name="bookmark" /> {saved ? "Saved" : "Save word"}
    </button>
  );
}
