import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { Icon } from "../../ui/components/Icon";
import { sentenceAt } from "../../ui/components/pieces";
import { describeError } from "../../ui/components/wording";
import type { Glossary } from "../../ui/words/glossary";
import type { Desk } from "./desk";

/** The engine's limit. */
const MOST_LETTERS = 200;

/** Help for a word that is typed, which suits a screen reader better than finding it in the article. */
export function FindWord({ desk: { reading, onWord }, glossary }: { desk: Desk; glossary: Glossary }): JSX.Element {
  const [status, setStatus] = useState<string>();

  const find = async (anchor: HTMLInputElement): Promise<void> => {
    const typed = anchor.value.trim();
    if (!typed) return;
    const [places, meanings] = await Promise.all([glossary.find(typed), glossary.lookUp(typed)]);
    if (anchor.value.trim() !== typed || !anchor.isConnected) return;
    const place = places.find(({ lemma }) => lemma === typed.toLowerCase()) ?? places.at(0);
    const sentence = place && sentenceAt(reading?.sentences ?? [], place);
    if (sentence) return onWord({ sentence, offset: place.start, anchor });
    setStatus(`“${typed}” is not in this text${meanings.length > 0 ? "" : " or in the dictionary"}.`);
    if (meanings.length > 0) onWord({ typed, anchor });
  };

  return (
    <form
      class="find-word"
      onSubmit={(event) => {
        event.preventDefault();
        find(event.currentTarget.elements[0] as HTMLInputElement).catch((error) => setStatus(describeError(error)));
      }}
    >
      <input
        type="search"
        class="field"
        aria-label="Type any word or phrase"
        placeholder="Type any word or phrase"
        maxLength={MOST_LETTERS}
        spellcheck={false}
        onInput={() => setStatus(undefined)}
      />
      <button class="button" aria-label="Explain this word">
        <Icon name="search" />
      </button>
      <p class="muted" role="status">
        {status}
      </p>
    </form>
  );
}
