import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { SearchBox, searchFor } from "../../ui/components/SearchBox";
import { changeWork, readWork, withItem } from "../storage/work";
import type { Vocabulary } from "./vocabulary";

/** So many words are offered besides those that are listed, and none of A1. A search finds the others. */
const OFFERED = 36;

export function GlossaryChoice({
  id,
  vocabulary: { words, listed },
}: {
  id: string;
  vocabulary: Vocabulary;
}): JSX.Element {
  const [typed, setTyped] = useState("");
  const picks = readWork(id).glossary;
  const picked = new Map(picks?.map(({ lemma, listed }) => [lemma, listed]));
  const isIn = (lemma: string): boolean => listed.some((word) => word.lemma === lemma);
  const has = searchFor(typed);
  const offered = words
    .filter(({ lemma, uses }) => has([lemma, ...uses.map(({ sentence, from, to }) => sentence.text.slice(from, to))]))
    .filter(
      ({ lemma, level }, place) => (place < OFFERED && (level !== "A1" || typed)) || picked.has(lemma) || isIn(lemma),
    );
  return (
    <details class="more glossary-choice">
      <summary>Choose the glossary’s words ({listed.length})</summary>
      <div class="stack">
        <SearchBox label="Find a word of the text" value={typed} onChange={setTyped} />
        <ul class="chips">
          {offered.map(({ lemma, level }) => {
            const isListed = picked.get(lemma) ?? isIn(lemma);
            const toggle = (): void =>
              changeWork(id, { glossary: withItem(picks, { lemma, listed: !isListed }, (old) => old.lemma === lemma) });
            return (
              <li key={lemma}>
                <button type="button" class="chip" data-level={level} aria-pressed={isListed} onClick={toggle}>
                  {lemma} <small>{level}</small>
                </button>
              </li>
            );
          })}
        </ul>
        {offered.length === 0 && <p class="muted">The worksheet’s text has no such word with a meaning.</p>}
      </div>
    </details>
  );
}
