import type { JSX } from "preact";
import { levelRank } from "../components/levels";
import { Toggle } from "../components/Toggle";
import { isKnown, setKnown } from "../storage/knownWords";
import { settings } from "../storage/settings";
import type { WordEntry } from "./Meaning";

/** Only for a word that gets help, or would without this. */
export function KnowToggle({ entry: { lemma, level } }: { entry: WordEntry }): JSX.Element | null {
  const known = isKnown(lemma);
  if (!known && !(level && levelRank(level) > levelRank(settings.value.level))) return null;
  return (
    <Toggle name="known" checked={known} onChange={(known) => setKnown(lemma, known)}>
      I know this word
    </Toggle>
  );
}
