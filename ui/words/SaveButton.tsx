import type { JSX } from "preact";
import { Icon } from "../components/Icon";
import { removeUse, savedAs, saveWord } from "../storage/savedWords";
import type { Use } from "../storage/schema";
import type { WordEntry } from "./Meaning";

/** Saves a word with this sentence. A second press takes back only that, and never an earlier card. */
export function SaveButton({ entry, ...use }: { entry: WordEntry } & Use): JSX.Element {
  const saved = savedAs(entry);
  const isHere = saved?.uses.some(({ sentence }) => sentence === use.sentence) ?? false;
  if (saved && !isHere && !use.sentence) return <span class="muted">In My words</span>;
  const toggle = (): void => (saved && isHere ? removeUse(saved, use) : saveWord(entry, use));
  return (
    <button type="button" class="button" aria-pressed={isHere} onClick={toggle}>
      <Icon name="bookmark" /> {isHere ? "Saved" : saved ? "Add sentence" : "Save word"}
    </button>
  );
}
