import type { ConflictKind, Sentence, SourceSpan } from "easygist";
import type { JSX } from "preact";
import { sentenceAt, shownStretches } from "../../ui/components/pieces";
import type { Desk } from "../views/desk";
import { type Checked, written } from "./checked";

const QUESTIONS: Record<ConflictKind, (words: string) => string> = {
  number: (words) => `Is “${words}” the right number?`,
  name: (words) => `Is “${words}” right? Check who or what it was.`,
  negation: (words) => `Is “${words}” right? Check if the text says yes or no.`,
  opposite: (words) => `Is “${words}” the right word?`,
};

/** Where the summary seems to disagree with the text. Each is a question, since the engine can be wrong. */
export function Conflicts({ checked, desk }: { checked: Checked; desk: Desk }): JSX.Element {
  return (
    <section class="card conflicts">
      <header class="card-head">
        <h2>Please check</h2>
      </header>
      <ul class="stack">
        {checked.conflicts.map((conflict, place) => {
          const sentence = sentenceAt(desk.reading?.sentences ?? [], conflict.source);
          return (
            <li key={place}>
              <p>
                <b>{QUESTIONS[conflict.kind](written(checked, conflict))}</b> <span class="muted">The text says:</span>
              </p>
              {sentence && <Evidence sentence={sentence} words={conflict.source} show={desk.show} />}
            </li>
          );
        })}
      </ul>
    </section>
  );
}

function Evidence({
  sentence,
  words,
  show,
}: {
  sentence: Sentence;
  words: SourceSpan;
  show: Desk["show"];
}): JSX.Element {
  const { from, to } = shownStretches(sentence, [words]).at(0) ?? { from: 0, to: 0 };
  return (
    <button type="button" class="sentence-link" title="Show in the text" onClick={() => show(words)}>
      {sentence.text.slice(0, from)}
      <strong class="doubt">{sentence.text.slice(from, to)}</strong>
      {sentence.text.slice(to)}
    </button>
  );
}

export function Spelling({ checked }: { checked: Checked }): JSX.Element {
  const repairs = new Map(checked.spelling.map((slip) => [written(checked, slip), slip.text]));
  return (
    <section class="card spelling">
      <header class="card-head">
        <h2>Spelling</h2>
      </header>
      <ul>
        {[...repairs].map(([word, meant]) => (
          <li key={word}>
            <span class="doubt">{word}</span>: did you mean <b>{meant}</b>?
          </li>
        ))}
      </ul>
    </section>
  );
}
