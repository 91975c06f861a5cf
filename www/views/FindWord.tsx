import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { Icon } from "../../ui/components/Icon";
import { shownStretches } from "../../ui/components/pieces";
import type { Desk } from "./desk";

/** Help for a word that is typed, which suits a screen reader better than finding it in the article. */
export function FindWord({ desk: { reading, wordsIn, onWord } }: { desk: Desk }): JSX.Element {
  const [missing, setMissing] = useState<string>();

  const find = async (field: HTMLInputElement): Promise<void> => {
    const typed = field.value;
    const wanted = typed.trim().toLowerCase();
    if (!wanted) return;
    for (const sentence of reading?.sentences ?? []) {
      if (!sentence.text.toLowerCase().includes(wanted)) continue;
      const words = await wordsIn(sentence);
      if (field.value !== typed || !field.isConnected) return;
      const word = shownStretches(sentence, words).find(
        ({ from, to }) => sentence.text.slice(from, to).toLowerCase() === wanted,
      );
      if (word) return onWord({ sentence, offset: word.span.start, anchor: field });
    }
    setMissing(wanted);
  };

  return (
    <form
      class="find-word"
      onSubmit={(event) => {
        event.preventDefault();
        void find(event.currentTarget.elements[0] as HTMLInputElement);
      }}
    >
      <input
        type="search"
        class="field"
        aria-label="Type any word from the text"
        placeholder="Type any word from the text"
        spellcheck={false}
        onInput={() => setMissing(undefined)}
      />
      <button class="button" aria-label="Explain this word">
        <Icon name="search" />
      </button>
      <p class="muted" role="status">
        {missing && `“${missing}” is not in this text.`}
      </p>
    </form>
  );
}
