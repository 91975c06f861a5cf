import type { JSX } from "preact";
import { useCallback, useContext, useState } from "preact/hooks";
import { sentenceAt } from "../../ui/components/pieces";
import { TaskStatus } from "../../ui/components/TaskStatus";
import { type Run, useLatest } from "../../ui/components/useLatest";
import { counted } from "../../ui/components/wording";
import { GlossaryContext } from "../../ui/words/glossary";
import type { Desk } from "./desk";
import { FindWord } from "./FindWord";

const WORDS_AT_A_TIME = 16;

export function WordsToLearn({ desk }: { desk: Desk }): JSX.Element {
  const { text, prose, onWord } = desk;
  const glossary = useContext(GlossaryContext);
  const [shown, setShown] = useState(WORDS_AT_A_TIME);
  const task = useLatest(
    text,
    useCallback(async (run: Run) => glossary?.toLearn(prose, run), [glossary, prose]),
  );
  const words = task.value;

  return (
    <section class="card">
      <header class="card-head">
        <h2>Words to learn</h2>
        {words && <p class="muted">{counted(words.length, "word")}, the most useful first</p>}
      </header>
      {!glossary && <p class="muted">Waiting for the dictionary…</p>}
      {!words && <TaskStatus task={task} doing="Choosing the words" />}
      {words?.length === 0 && <p class="muted">This text has no words to learn above your level.</p>}
      <ul class="chips">
        {words?.slice(0, shown).map((word) => (
          <li key={`${word.document}:${word.start}`}>
            <button
              type="button"
              class="chip"
              data-level={word.level}
              onClick={({ currentTarget: anchor }) => {
                const sentence = sentenceAt(prose, word);
                if (sentence) onWord({ sentence, offset: word.start, anchor });
              }}
            >
              {word.lemma} <small>{word.level}</small>
            </button>
          </li>
        ))}
        {words && words.length > shown && (
          <li>
            <button type="button" class="chip show-more" onClick={() => setShown(2 * shown)}>
              Show more
            </button>
          </li>
        )}
      </ul>
      {glossary && <FindWord desk={desk} glossary={glossary} />}
    </section>
  );
}
