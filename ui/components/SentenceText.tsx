import type { Sentence, Span } from "easygist";
import type { ComponentChild, JSX } from "preact";
import { useMemo } from "preact/hooks";
import { shownStretches } from "./pieces";

/** Words of the source that a written summary uses. `label` is the number of the sentence that uses them. */
export interface BorrowedSpan extends Span {
  label: number;
  copied: boolean;
}

interface Props {
  sentence: Sentence;
  /** In order. Where given, these are marked instead of the hard words. */
  borrowed?: readonly BorrowedSpan[] | undefined;
}

/** What each element on screen shows, so that a `WordArea` around it can tell which word was chosen. */
export const shownSentences = new WeakMap<Element, Sentence>();

/** A sentence with its hard words underlined. Its `textContent` is exactly the sentence's `text`. */
export function SentenceText({ sentence, borrowed }: Props): JSX.Element {
  return useMemo(() => {
    const register = (element: Element | null): void => {
      if (element) shownSentences.set(element, sentence);
    };
    const content = borrowed
      ? withMarks(sentence, borrowed, (text, { label, copied }) => (
          <mark class="borrowed" data-label={label} data-copied={copied}>
            {text}
          </mark>
        ))
      : withMarks(sentence, sentence.hardWords, (text) => <u class="hard-word">{text}</u>);
    return (
      <span class="sentence-text" ref={register}>
        {content}
      </span>
    );
  }, [sentence, borrowed]);
}

function withMarks<T extends Span>(
  sentence: Sentence,
  spans: readonly T[],
  mark: (text: string, span: T) => JSX.Element,
): ComponentChild[] {
  const parts: ComponentChild[] = [];
  let done = 0;
  for (const { from, to, span } of shownStretches(sentence, spans)) {
    parts.push(sentence.text.slice(done, from), mark(sentence.text.slice(from, to), span));
    done = to;
  }
  return [...parts, sentence.text.slice(done)];
}
