import type { Level } from "easygist";
import type { ComponentChildren, JSX } from "preact";
import { useCallback, useLayoutEffect, useRef } from "preact/hooks";
import { Icon } from "./Icon";
import { LevelBadge } from "./LevelBadge";
import { ReadAloud } from "./ReadAloud";
import { useLatest } from "./useLatest";
import { describeError } from "./wording";
import type { WordChoice } from "./wordPlaces";

export interface WordEntry {
  /** The word as the text has it. */
  text: string;
  lemma: string;
  /** Null for names and numbers. */
  level: Level | null;
  partOfSpeech: "noun" | "verb" | "adjective" | "adverb" | "other";
  english?: string | undefined;
  chinese?: string | undefined;
}

interface Props {
  choice: WordChoice;
  /** Must keep its identity between renders. */
  explain: (document: number, offset: number) => Promise<WordEntry | null>;
  /** So must this. */
  onClose: () => void;
  /** More buttons for the foot of the card. */
  actions?: (entry: WordEntry) => ComponentChildren;
}

const MARGIN = 10;

/** A card beside the chosen word, with its meaning and what makes its sentence hard. */
export function WordHelp({ choice, explain, onClose, actions }: Props): JSX.Element {
  const card = useRef<HTMLDivElement>(null);
  const { sentence, offset, anchor } = choice;
  const lookUp = useLatest(
    choice,
    useCallback(() => explain(sentence.document, offset), [explain, sentence, offset]),
  );
  const entry = lookUp.value;

  useLayoutEffect(() => {
    const element = card.current;
    if (!element) return;
    const opener = document.activeElement;
    element.showPopover();
    element.focus({ preventScroll: true });
    const follow = (): void => {
      placeBeside(element, anchor.getBoundingClientRect());
    };
    const listeners = new AbortController();
    const { signal } = listeners;
    const closeIfOutside = ({ target }: Event): void => {
      if (!element.contains(target as Node)) onClose();
    };
    const resizing = new ResizeObserver(follow);
    resizing.observe(element);
    addEventListener("scroll", follow, { capture: true, signal });
    addEventListener("resize", follow, { signal });
    addEventListener("click", closeIfOutside, { capture: true, signal });
    addEventListener("focusin", closeIfOutside, { signal });
    const highlights = (CSS as Partial<typeof CSS>).highlights;
    if (anchor instanceof Range) highlights?.set("chosen-word", new Highlight(anchor));
    return () => {
      listeners.abort();
      resizing.disconnect();
      highlights?.delete("chosen-word");
      if (element.contains(document.activeElement) && opener instanceof HTMLElement)
        opener.focus({ preventScroll: true });
    };
  }, [anchor, onClose]);

  return (
    <div
      class="word-help"
      popover="manual"
      role="dialog"
      aria-label="Word help"
      tabIndex={-1}
      ref={card}
      onKeyDown={(event) => {
        if (event.key === "Escape") onClose();
      }}
    >
      <div aria-live="polite">
        {entry && <Meaning entry={entry} />}
        {entry === null && <p class="word-help-meaning">There is no help for this word.</p>}
        {lookUp.phase === "failed" && <p class="word-help-meaning">{describeError(lookUp.error)}</p>}
        {lookUp.phase === "working" && entry === undefined && (
          <p class="word-help-meaning muted">Looking for the word…</p>
        )}
      </div>
      {entry && (
        <div class="actions">
          {actions?.(entry)}
          <ReadAloud label="Listen" parts={[entry.text]} />
        </div>
      )}
      <p class="word-help-sentence">
        This sentence is <LevelBadge level={sentence.level} /> {sentence.reasons.join(" · ")}
      </p>
      <button type="button" class="icon-button word-help-close" aria-label="Close word help" onClick={onClose}>
        <Icon name="close" />
      </button>
    </div>
  );
}

function Meaning({ entry }: { entry: WordEntry }): JSX.Element {
  const { text, lemma, level, english, chinese } = entry;
  const missing = level ? "This word is not in the dictionary." : "This looks like a name or a number.";
  return (
    <>
      <p class="word-head">
        <strong>{level ? lemma : text}</strong> <PartOfSpeech entry={entry} /> {level && <LevelBadge level={level} />}
      </p>
      {level && text.toLowerCase() !== lemma.toLowerCase() && <p class="muted">In the text: {text}</p>}
      {(english ?? !chinese) && (
        <p class="word-help-meaning">
          <Senses text={english ?? missing} />
        </p>
      )}
      {chinese && (
        <p class="word-help-meaning" lang="zh-Hans">
          {chinese}
        </p>
      )}
    </>
  );
}

/** A definition with each of its numbered senses on a line. */
export function Senses({ text }: { text: string }): JSX.Element {
  return (
    <>
      {text.split(/; (?=\d\. )/).map((sense) => (
        <span key={sense} class="sense">
          {sense}
        </span>
      ))}
    </>
  );
}

export function PartOfSpeech({ entry: { level, partOfSpeech } }: { entry: WordEntry }): JSX.Element | null {
  return level && partOfSpeech !== "other" ? <i>{partOfSpeech}</i> : null;
}

/** Below the word, or above it where there is no room. */
function placeBeside(card: HTMLElement, word: DOMRect): void {
  if (word.height === 0) return;
  const { offsetWidth: width, offsetHeight: height } = card;
  const fitsBelow = word.bottom + height + 2 * MARGIN < innerHeight;
  const top = fitsBelow ? word.bottom + MARGIN : word.top - height - MARGIN;
  const left = Math.min(word.left - 2 * MARGIN, document.documentElement.clientWidth - width - MARGIN);
  card.style.top = `${Math.max(MARGIN, Math.min(top, innerHeight - height - MARGIN))}px`;
  card.style.left = `${Math.max(MARGIN, left)}px`;
}
