import type { Definition } from "easygist";
import type { JSX } from "preact";
import { meaningKey } from "./glossary";
import { Translation, WordClass, type WordEntry } from "./Meaning";

interface Props {
  of: WordEntry;
  others: Definition[];
  onChoose: (meaning: Definition) => void;
}

export function OtherMeanings({ of: { lemma, language }, others, onChoose }: Props): JSX.Element {
  return (
    <details class="other-meanings">
      <summary>Other meanings ({others.length})</summary>
      <p>Does one fit better? Choose it.</p>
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
    </details>
  );
}
