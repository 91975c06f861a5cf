import type { JSX } from "preact";
import { Icon } from "../components/Icon";
import { forgetWord, savedAs, type SavedWord, saveWord } from "../storage/savedWords";
import type { WordEntry } from "./Meaning";

type Props = { entry: WordEntry } & Pick<SavedWord, "text" | "sentence" | "source">;

export function SaveButton({ entry, ...use }: Props): JSX.Element {
  const saved = savedAs(entry);
  const toggle = (): void => (saved ? forgetWord(saved) : saveWord(entry, { ...use, savedAt: Date.now() }));
  return (
    <button type="button" class="button" aria-pressed={saved !== undefined} onClick={toggle}>
      <Icon name="bookmark" /> {saved ? "Saved" : "Save word"}
    </button>
  );
}
