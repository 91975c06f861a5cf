import type { Document, Summary } from "easygist";
import type { JSX } from "preact";
import { useCallback } from "preact/hooks";
import { Icon } from "../../ui/components/Icon";
import { summaryAsText } from "../../ui/components/summaryFormats";
import { TaskStatus } from "../../ui/components/TaskStatus";
import { type Latest, useLatest } from "../../ui/components/useLatest";
import type { WordsIn } from "../../ui/components/wordPlaces";
import { meaningKey } from "../../ui/words/glossary";
import { Pronunciation, Translation, WordClass } from "../../ui/words/Meaning";
import type { Dictionary } from "../../ui/words/useDictionary";
import { type Exercise, makeExercise } from "./exercise";

interface Props {
  documents: Document[];
  title: string;
  summary: Latest<Summary>;
  wordsIn: WordsIn;
  dictionary: Dictionary;
}

/** Three printed pages, so that neither the summary nor the key gives the exercise away. */
export function Worksheet({ documents, title, summary, wordsIn, dictionary }: Props): JSX.Element {
  const sentences = summary.value?.sentences;
  const { glossary, problem } = dictionary;
  const make = useCallback(
    async () => glossary && makeExercise(sentences ?? [], wordsIn, glossary),
    [sentences, wordsIn, glossary],
  );
  const task = useLatest(sentences, sentences ? make : null);
  const exercise = task.value;
  const gaps = exercise?.sentences.flatMap(({ gaps }) => gaps) ?? [];
  return (
    <div class="worksheet stack">
      <div class="actions">
        <a class="button" href="#summary">
          <Icon name="back" /> Back
        </a>
        {exercise && (
          <button type="button" class="button primary" onClick={() => print()}>
            <Icon name="print" /> Print
          </button>
        )}
      </div>
      <TaskStatus task={sentences ? task : summary} doing="Making the worksheet" />
      {!glossary && <p class="muted">{problem ?? "Waiting for the dictionary…"}</p>}
      {exercise && (
        <section class="paper">
          <NameLine />
          <h1>{title}</h1>
          <h2>Read the summary</h2>
          <p class="worksheet-summary">{summary.value && summaryAsText(summary.value, documents)}</p>
          {exercise.glossary.length > 0 && <Glossary exercise={exercise} />}
        </section>
      )}
      {exercise && gaps.length > 0 && (
        <>
          <section class="paper">
            <NameLine />
            <h2>Fill the gaps</h2>
            <p>Use each word once.</p>
            <ul class="word-bank">
              {gaps
                .map(({ answer }) => answer.toLowerCase())
                .sort()
                .map((word) => (
                  <li key={word}>{word}</li>
                ))}
            </ul>
            {exercise.sentences.map((sentence, place) => (
              <GappedSentence key={place} {...sentence} />
            ))}
          </section>
          <section class="paper">
            <h2>Answer key</h2>
            <p>{title}</p>
            <ol class="answer-key">
              {gaps.map(({ number, answer }) => (
                <li key={number}>{answer}</li>
              ))}
            </ol>
          </section>
        </>
      )}
    </div>
  );
}

function NameLine(): JSX.Element {
  return (
    <p class="name-line">
      <span>Name</span> <span>Date</span>
    </p>
  );
}

function Glossary({ exercise }: { exercise: Exercise }): JSX.Element {
  return (
    <>
      <h2>Learn the words</h2>
      <dl class="glossary">
        {exercise.glossary.map((entry) => (
          <div key={meaningKey(entry)}>
            <dt>
              <b>{entry.lemma}</b> <Pronunciation entry={entry} /> <WordClass entry={entry} />
            </dt>
            <dd>
              {entry.meaning} <Translation entry={entry} />
            </dd>
          </div>
        ))}
      </dl>
      <p class="glossary-note">Most meanings are model-written (by AI) and can be wrong.</p>
    </>
  );
}

function GappedSentence({ text, gaps }: Exercise["sentences"][number]): JSX.Element {
  return (
    <p class="gapped">
      {gaps.map(({ number, from }, place) => [
        text.slice(gaps[place - 1]?.to, from),
        <span key={number} class="gap">
          ({number})
        </span>,
      ])}
      {text.slice(gaps.at(-1)?.to)}
    </p>
  );
}
