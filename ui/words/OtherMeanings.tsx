import type { Definition } from "easygist";
import type { ComponentChildren, JSX } from "preact";
import { meaningKey } from "./glossary";
import { Translation, WordClass, type WordEntry } from "./Meaning";

interface Props {
  of: WordEntry;
  others: Definition[];
  onChoose: (meaning: Definition) => void;
  /** Shown under the list. */
  children?: ComponentChildren;
}

export function OtherMeanings({ of: { lemma, language }, others, onChoose, children }: Props): JSX.Element {
  return (
    <details class="other-meanings">
      <summary>{others.length > 0 ? `Other meanings (${others.length})` : "Change the meaning"}</summary>
      {others.length > 0 && <p>Does one fit better? Choose it.</p>}
      <ul class="meaning-list">
        {others.map((other) => (
          <li key={meaningKey(other)}>
            <button type="button" onClick={() => onChoose(other)}>
              {other.lemma !== lemma && <b>{other.lemma}</b>} <WordClass entry={other} /> {other.meaning}{" "}
              <Translation entry={{ ...other, language }} />
            </button>
          </li>
        ))}
      </ul>
      {children}
    </details>
  );
}
