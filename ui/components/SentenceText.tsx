import type { Sentence, Span } from "easygist";
import type { ComponentChild, JSX } from "preact";
import { useMemo } from "preact/hooks";
import { shownStretches, shownWords } from "./words";

/** Words of the source that a written summary uses. `label` is the number of the sentence that uses them. */
export interface BorrowedSpan extends Span {
  label: number;
  copied: boolean;
}

interface Props {
  sentence: Sentence;
  /** The whole text of the sentence's document. */
  source: string;
  /** In order. Where given, these are marked instead of the hard words. */
  borrowed?: readonly BorrowedSpan[] | undefined;
}

/** What each element on screen shows, so that a `WordArea` around it can tell which word was chosen. */
export const shownSentences = new WeakMap<Element, Props>();

/** A sentence with its hard words underlined. Its `textContent` is exactly the sentence's `text`. */
export function SentenceText({ sentence, source, borrowed }: Props): JSX.Element {
  return useMemo(() => {
    const register = (element: Element | null): void => {
      if (element) shownSentences.set(element, { sentence, source });
    };
    const content = borrowed
      ? withMarks(sentence, source, borrowed, (text, { label, copied }) => (
          <mark class="borrowed" data-label={label} data-copied={copied}>
            {text}
          </mark>
        ))
      : withMarks(sentence, source, sentence.hardWords, (text) => <u class="hard-word">{text}</u>);
    return (
      <span class="sentence-text" ref={register}>
        {content}
      </span>
    );
  }, [sentence, source, borrowed]);
}

function withMarks<T extends Span>(
  sentence: Sentence,
  source: string,
  spans: readonly T[],
  mark: (text: string, span: T) => JSX.Element,
): ComponentChild[] {
  if (spans.length === 0) return [sentence.text];
  const pieces: ComponentChild[] = [];
  let done = 0;
  for (const { from, to, span } of shownStretches(shownWords(sentence, source), spans)) {
    pieces.push(sentence.text.slice(done, from), mark(sentence.text.slice(from, to), span));
    done = to;
  }
  return [...pieces, sentence.text.slice(done)];
}
