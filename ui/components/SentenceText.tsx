import { computed } from "@preact/signals";
import type { Explanation, Language, Level, Sentence, Span } from "easygist";
import type { ComponentChild, JSX } from "preact";
import { useContext, useLayoutEffect, useMemo, useState } from "preact/hooks";
import { rewordings, stillIn } from "../easier/edits";
import { settings } from "../storage/settings";
import { type Glossary, GlossaryContext } from "../words/glossary";
import { writtenIn } from "../words/languages";
import { runsOf } from "../words/runs";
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

interface HardPart extends Span {
  level: Level | null;
  /** The second part of a parted phrase. */
  isRest?: boolean;
  hint?: { text: string; language?: Language };
}

/** What each element on screen shows, so that a `WordArea` around it can tell which word was chosen. */
export const shownSentences = new WeakMap<Element, Sentence>();

export const hintKind = computed(() => settings.value.hints);

/**
 * A sentence with its hard words underlined: by their usual levels at first, and by their senses once the dictionary is
 * there. Hints are drawn from an attribute, so its `textContent`, and what is copied, is exactly the sentence's `text`.
 */
export function SentenceText({ sentence, borrowed }: Props): JSX.Element {
  const { words, language, pending } = useHardWords(sentence);
  const kind = hintKind.value;
  return useMemo(() => {
    const register = (element: Element | null): void => {
      if (element) shownSentences.set(element, sentence);
    };
    const hintFor = ({ hint, translation }: Explanation): HardPart["hint"] => {
      if (kind === "translation" && translation) return { text: translation.split(/[;；，]/)[0], language };
      return kind !== "none" && hint ? { text: hint } : undefined;
    };
    const parts = words?.flatMap((word) =>
      runsOf(word).map((part, place): HardPart => {
        return { ...part, level: word.level, ...(place === 0 ? { hint: hintFor(word) } : { isRest: true }) };
      }),
    );
    const marked = [...(parts ?? sentence.hardWords), ...rewordings(sentence)].sort(
      (one, other) => one.start - other.start,
    );
    const content = borrowed
      ? withMarks(sentence, borrowed, (text, { label, copied }) => (
          <mark class="borrowed" data-label={label} data-copied={copied}>
            {text}
          </mark>
        ))
      : withMarks(sentence, marked, (text, span) =>
          "kind" in span ? <span class="changed">{text}</span> : hardWord(text, span),
        );
    return (
      <span class="sentence-text" data-pending={pending || undefined} ref={register}>
        {content}
      </span>
    );
  }, [sentence, borrowed, words, language, pending, kind]);
}

function hardWord(text: string, { start, level, isRest, hint }: HardPart): JSX.Element {
  return (
    <u class="hard-word" data-start={start} data-rest={isRest}>
      {text}
      {hint && (
        <span
          class="hint"
          aria-hidden="true"
          data-hint={hint.text}
          data-of={level}
          lang={writtenIn(hint.language).lang}
        />
      )}
    </u>
  );
}

/** The last answer stays while a new one is `pending`, so that the marks do not flash. */
function useHardWords(sentence: Sentence): { words?: Explanation[]; language?: Language; pending: boolean } {
  const glossary = useContext(GlossaryContext);
  const [last, setLast] = useState<{ from: Glossary; words?: Explanation[] }>();
  const known = useMemo(() => glossary?.knownIn(sentence), [glossary, sentence, last]);
  useLayoutEffect(() => {
    if (!glossary) return;
    let wanted = true;
    // After a failure the usual levels do, and the word's card names the cause.
    void glossary
      .hardIn(sentence)
      .catch(() => undefined)
      .then((words) => wanted && setLast({ from: glossary, words }));
    return () => {
      wanted = false;
    };
  }, [glossary, sentence]);
  if (known) return { words: known, language: glossary?.language, pending: false };
  return {
    words: last?.words && stillIn(sentence, last.words),
    language: last?.from.language,
    pending: !!glossary && last?.from !== glossary,
  };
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
