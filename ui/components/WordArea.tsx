import type { ComponentChildren, JSX } from "preact";
import { useEffect, useId, useLayoutEffect, useRef } from "preact/hooks";
import { withRewordedNote } from "../easier/edits";
import { hardWordStep, nextHardWord } from "./hardWordJump";
import { keepHintsApart } from "./hintLayout";
import { hintKind, shownSentences } from "./SentenceText";
import {
  inSight,
  SENTENCE,
  WORD_AREA,
  type WordChoice,
  wordAtClick,
  wordFromSelection,
  type WordsIn,
} from "./wordPlaces";

interface Props {
  label: string;
  wordsIn: WordsIn;
  onWord: (choice: WordChoice) => void;
  /** The key for the next hard word leads here from the rest of the page too. */
  isMain?: boolean;
  children: ComponentChildren;
}

const STEPS: Partial<Record<string, -1 | 0 | 1>> = { ArrowLeft: -1, Enter: 0, ArrowRight: 1 };

/** Nobody should quote our wording as the writer's. */
function noteRewording(event: ClipboardEvent): void {
  const selection = getSelection();
  const selected = Array.from((event.currentTarget as Element).querySelectorAll(SENTENCE))
    .filter((element) => selection?.containsNode(element, true))
    .flatMap((element) => shownSentences.get(element) ?? []);
  const [text, noted] = [String(selection), withRewordedNote(String(selection), selected)];
  if (noted === text || !/\S\s+\S/.test(text)) return;
  event.clipboardData?.setData("text/plain", noted);
  event.preventDefault();
}

/** Lets the reader choose any word of the `SentenceText`s inside, with a click or with the arrow keys and Enter. */
export function WordArea({ label, wordsIn, onWord, isMain, children }: Props): JSX.Element {
  const hint = useId();
  const area = useRef<HTMLDivElement>(null);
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

  useLayoutEffect(() => (area.current ? keepHintsApart(area.current) : undefined), []);

  const jump = (event: KeyboardEvent): void => {
    const [element, step] = [area.current, hardWordStep(event)];
    if (!element || !step) return;
    event.preventDefault();
    inTurn(async () => {
      const selection = getSelection();
      const selected = selection?.focusNode?.parentElement;
      const from = selected && element.contains(selected) && inSight(selected) ? selection.getRangeAt(0) : undefined;
      const word = await nextHardWord(element, from?.cloneRange(), step);
      element.focus({ preventScroll: true });
      if (word) onWord(word);
      else spoken.current?.replaceChildren("There are no more hard words.");
    });
  };

  useEffect(() => {
    if (!isMain) return;
    const jumpFromOutside = (event: KeyboardEvent): void => {
      const takesKeys = `${WORD_AREA}, textarea, select, input:not([type=range], [type=radio]), dialog, [role=dialog]`;
      if (!(event.target as Element).closest(takesKeys)) jump(event);
    };
    addEventListener("keydown", jumpFromOutside);
    return () => removeEventListener("keydown", jumpFromOutside);
  }, [isMain, onWord]);

  const onKeyDown = (event: KeyboardEvent): void => {
    jump(event);
    const step = STEPS[event.key];
    const modified = event.altKey || event.ctrlKey || event.metaKey || event.shiftKey;
    if (step === undefined || modified || event.target !== event.currentTarget) return;
    event.preventDefault();
    inTurn(async () => {
      const word = await wordFromSelection(event.target as Element, step, wordsIn);
      if (!word) return;
      const { startContainer, startOffset, endContainer, endOffset } = word.range;
      getSelection()?.setBaseAndExtent(startContainer, startOffset, endContainer, endOffset);
      startContainer.parentElement?.scrollIntoView({ block: "nearest" });
      if (step === 0) onWord(word);
      else spoken.current?.replaceChildren(String(word.range));
    });
  };

  return (
    <div
      class="word-area"
      data-hints={hintKind.value !== "none" || undefined}
      ref={area}
      role="group"
      aria-label={label}
      aria-describedby={hint}
      tabIndex={0}
      onClick={onClick}
      onCopy={noteRewording}
      onKeyDown={onKeyDown}
    >
      {children}
      <p class="word-area-hint" id={hint}>
        Choose a word with the left and right arrow keys. Press Enter for help, or N for the next hard word.
      </p>
      <span class="visually-hidden" aria-live="polite" ref={spoken} />
    </div>
  );
}
