import type { ComponentChildren, JSX } from "preact";
import { useId, useRef } from "preact/hooks";
import { type WordChoice, wordAtClick, wordFromSelection, type WordsIn } from "./wordPlaces";

interface Props {
  label: string;
  wordsIn: WordsIn;
  onWord: (choice: WordChoice) => void;
  children: ComponentChildren;
}

const STEPS: Partial<Record<string, -1 | 0 | 1>> = { ArrowLeft: -1, Enter: 0, ArrowRight: 1 };

/** Lets the reader choose any word of the `SentenceText`s inside, with a click or with the arrow keys and Enter. */
export function WordArea({ label, wordsIn, onWord, children }: Props): JSX.Element {
  const hint = useId();
  const spoken = useRef<HTMLSpanElement>(null);
  // Each key moves on from the word that the one before it selected, so it waits for that one.
  const lastAction = useRef(Promise.resolve());
  const inTurn = (action: () => Promise<void>): void => {
    lastAction.current = lastAction.current.then(action).catch(reportError);
  };

  const onClick = (event: MouseEvent): void => {
    // A drag selects text to copy, and is not a choice.
    if (/\S\s+\S/.test(String(getSelection()))) return;
    inTurn(async () => {
      const word = await wordAtClick(event, wordsIn);
      if (word) onWord(word);
    });
  };

  const onKeyDown = (event: KeyboardEvent): void => {
    const step = STEPS[event.key];
    const modified = event.altKey || event.ctrlKey || event.metaKey || event.shiftKey;
    if (step === undefined || modified || event.target !== event.currentTarget) return;
    event.preventDefault();
    inTurn(async () => {
      const word = await wordFromSelection(event.target as Element, step, wordsIn);
      if (!word) return;
      const { startContainer, startOffset, endContainer, endOffset } = word.anchor;
      getSelection()?.setBaseAndExtent(startContainer, startOffset, endContainer, endOffset);
      startContainer.parentElement?.scrollIntoView({ block: "nearest" });
      if (step === 0) onWord(word);
      else spoken.current?.replaceChildren(String(word.anchor));
    });
  };

  return (
    <div
      class="word-area"
      role="group"
      aria-label={label}
      aria-describedby={hint}
      tabIndex={0}
      onClick={onClick}
      onKeyDown={onKeyDown}
    >
      {children}
      <p class="word-area-hint" id={hint}>
        Choose a word with the left and right arrow keys. Press Enter for help.
      </p>
      <span class="visually-hidden" aria-live="polite" ref={spoken} />
    </div>
  );
}
