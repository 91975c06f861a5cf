import type { Sentence, SourceSpan } from "easygist";
import type { JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { Icon } from "../../ui/components/Icon";
import { ignoreSecondTap } from "../../ui/components/secondTap";
import { offerUndo } from "../../ui/notices";
import { changeWork } from "../storage/work";
import type { Desk } from "../views/desk";
import { isAmong, MOST_POINTS, overlaps, pick, reword, spanOf, wordingOf } from "./choices";

interface Props {
  desk: Desk;
  /** As it is shown. It has `edits`, if only an empty list, where easier words are switched on. */
  sentence: Sentence;
  /** The main points, once they are known. */
  points: SourceSpan[] | undefined;
}

export function ChangeButton({
  isChanging,
  onChange,
}: {
  isChanging: boolean;
  onChange: (isChanging: boolean) => void;
}): JSX.Element {
  return (
    <button type="button" class="button" aria-pressed={isChanging} onClick={() => onChange(!isChanging)}>
      <Icon name="pencil" /> Change
    </button>
  );
}

/** Follows a sentence in running text, and opens its tools. */
export function SentenceMenu(props: Props): JSX.Element {
  const [isOpen, setOpen] = useState(false);
  const isPoint = isAmong(props.points ?? [], props.sentence);
  const label = isPoint ? "Change this main point" : "Change this sentence";
  return (
    <>
      <button
        type="button"
        class="show-original sentence-menu"
        aria-label={label}
        title={label}
        aria-expanded={isOpen}
        onClick={() => setOpen(!isOpen)}
      >
        <Icon name={isPoint ? "star" : "pencil"} />
      </button>
      {isOpen && <SentenceTools {...props} />}
    </>
  );
}

export function SentenceTools({ desk, sentence, points }: Props): JSX.Element {
  const { text, choices } = desk;
  const [isRewording, setRewording] = useState(false);
  const rewordButton = useRef<HTMLButtonElement>(null);
  const [isKept, isDropped, isPoint] = [choices.keep, choices.drop, points ?? []].map((spans) =>
    isAmong(spans, sentence),
  );

  const drop = (press: MouseEvent): void => {
    pick(text, sentence, isDropped ? undefined : "drop");
    if (isDropped) return;
    offerUndo("choices", "The sentence is out of the summary.", () =>
      pick(text, sentence, isKept ? "keep" : undefined),
    );
    // Its place goes to another sentence, and this button may go with it.
    ignoreSecondTap(press);
    (press.currentTarget as Element).closest<HTMLElement>("[tabindex]")?.focus({ preventScroll: true });
  };
  const togglePoint = (before: SourceSpan[]): void => {
    const others = before.filter((point) => !overlaps(point, sentence));
    changeWork(text.id, { points: isPoint ? others : [...others, spanOf(sentence)] });
  };

  return (
    <span class="sentence-tools">
      <span class="actions">
        <button
          type="button"
          class="button"
          aria-pressed={isKept}
          onClick={() => pick(text, sentence, isKept ? undefined : "keep")}
        >
          <Icon name="check" /> Keep
        </button>
        <button type="button" class="button" aria-pressed={isDropped} onClick={drop}>
          <Icon name="close" /> Drop
        </button>
        {points && (isPoint || points.length < MOST_POINTS) && (
          <button type="button" class="button" aria-pressed={isPoint} onClick={() => togglePoint(points)}>
            <Icon name="star" /> Main point
          </button>
        )}
        {sentence.edits && (
          <button
            type="button"
            class="button"
            aria-expanded={isRewording}
            ref={rewordButton}
            onClick={() => setRewording(!isRewording)}
          >
            <Icon name="pencil" /> Reword
          </button>
        )}
      </span>
      {isRewording && sentence.edits && (
        <Rewording
          desk={desk}
          sentence={sentence}
          onDone={() => {
            setRewording(false);
            rewordButton.current?.focus();
          }}
        />
      )}
    </span>
  );
}

/** What is typed counts at once, so closing this loses nothing. */
function Rewording({
  desk: { text, reading },
  sentence,
  onDone,
}: Omit<Props, "points"> & { onDone: () => void }): JSX.Element {
  const box = useRef<HTMLTextAreaElement>(null);
  useLayoutEffect(() => box.current?.focus(), []);
  const [typed, original] = [wordingOf(text, sentence), reading?.sentences[sentence.index].text];
  const replace = (wording: string | undefined): void => {
    reword(text, sentence, wording);
    if (typed && typed !== original)
      offerUndo("choices", "Your wording was taken back.", () => reword(text, sentence, typed));
    onDone();
  };
  return (
    <>
      <span class="original">
        <b>Original:</b> {original}
      </span>
      <textarea
        class="field"
        aria-label="Your wording"
        rows={4}
        spellcheck={false}
        ref={box}
        value={typed ?? sentence.text}
        onInput={(event) => reword(text, sentence, event.currentTarget.value)}
      />
      <span class="actions">
        <button type="button" class="button primary" onClick={onDone}>
          Done
        </button>
        <button type="button" class="button" onClick={() => replace(original)}>
          Use the original
        </button>
        {typed !== undefined && (
          <button type="button" class="button" onClick={() => replace(undefined)}>
            Use easygist’s
          </button>
        )}
      </span>
    </>
  );
}
