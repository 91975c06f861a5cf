import type { Decomposition, Sentence, TracedSentence } from "easygist";
import type { JSX } from "preact";
import { useCallback, useMemo } from "preact/hooks";
import { sentenceAt } from "../../ui/components/pieces";
import type { Marks } from "../article/marks";
import { Icon } from "../../ui/components/Icon";
import { LEVEL_NAMES } from "../../ui/components/levels";
import { TaskStatus } from "../../ui/components/TaskStatus";
import { type Run, useLatest } from "../../ui/components/useLatest";
import { counted, countWords, percent } from "../../ui/components/wording";
import { readDraft, writeDraft } from "../storage/drafts";
import type { Desk, ViewParts } from "./desk";
import { SentenceLink } from "./SentenceLink";

/** The engine's answer with the draft that it is about, which the learner may since have changed. */
type Traced = Decomposition & { draft: string };

export function useCheckView(desk: Desk, active: boolean): ViewParts {
  const { client } = desk;
  const { id, documents } = desk.text;
  const draft = readDraft(id);
  const written = draft.trim() !== "";

  const trace = useCallback(
    async (run: Run): Promise<Traced> => ({ ...(await client.decompose(documents, draft, run)), draft }),
    [client, documents, draft],
  );
  const task = useLatest(documents, active && written ? trace : null);
  const traced = written ? task.value : undefined;
  const marks = useMemo(() => marksOf(traced), [traced]);

  const panel = (
    <>
      <section class="card">
        <header class="card-head">
          <h2>
            <label for="draft">Write a summary</label>
          </h2>
          <p class="muted">{counted(countWords(draft), "word")}</p>
        </header>
        <textarea
          id="draft"
          class="draft prose"
          placeholder="What is the text about? Say it in your own words…"
          aria-describedby="check-limits"
          // Some browsers check spelling on a server.
          spellcheck={false}
          value={draft}
          onInput={(event) => writeDraft(id, event.currentTarget.value)}
        />
        {traced && <Totals traced={traced} />}
      </section>
      <p class="muted tip" id="check-limits">
        <Icon name="info" /> This check only follows words. It cannot tell if what you wrote is true.
      </p>
      <TaskStatus task={task} doing="Checking your summary" />
      {traced && <YourSentences traced={traced} desk={desk} />}
      {traced && <Missed missed={traced.missed} show={desk.show} />}
    </>
  );
  return { panel, marks };
}

function marksOf(traced: Traced | undefined): Marks {
  const missed = new Set(traced?.missed.map(({ index }) => index));
  const borrowed = (traced?.sentences ?? [])
    .flatMap(({ phrases }, place) =>
      phrases.flatMap(({ source, copied }) => (source ? { ...source, copied, label: place + 1 } : [])),
    )
    .sort((one, other) => one.start - other.start);
  return ({ document, start, end, index }) => {
    const here = borrowed.filter((span) => span.document === document && span.start < end && span.end > start);
    return missed.has(index) ? { borrowed: here, wash: "missed", tag: "Missed" } : { borrowed: here };
  };
}

function Totals({ traced: { copied, level, missed } }: { traced: Traced }): JSX.Element {
  return (
    <dl class="totals">
      <div>
        <dt>Copied</dt>
        <dd>{percent(copied)}</dd>
      </div>
      <div>
        <dt>Points missed</dt>
        <dd>{missed.length}</dd>
      </div>
      <div>
        <dt>Your writing</dt>
        <dd title={level ? LEVEL_NAMES[level] : undefined}>{level ?? "–"}</dd>
      </div>
    </dl>
  );
}

function describeOperations({ operations, phrases }: TracedSentence, all: Sentence[]): string[] {
  if (operations.length === 0) return ["your own words"];
  const joined = new Set(phrases.flatMap(({ source, copied }) => (source && copied ? [sentenceAt(all, source)] : [])))
    .size;
  const words = {
    copy: "copied word for word",
    reduction: operations.includes("combination") ? "leaves some words out" : "shortened from one sentence",
    combination: `joins ${joined > 2 ? joined : "two"} sentences`,
    transformation: "words in a new order",
    reordering: "not in the text's order",
  };
  return operations.map((operation) => words[operation]);
}

function YourSentences({ traced: { sentences, draft }, desk }: { traced: Traced; desk: Desk }): JSX.Element {
  return (
    <section class="card">
      <header class="card-head">
        <h2>Your sentences</h2>
        <p class="muted key">
          <span class="borrowed" data-copied="true">
            copied
          </span>{" "}
          <span class="borrowed" data-copied="false">
            fine to share
          </span>
        </p>
      </header>
      <ol class="numbered traced">
        {sentences.map((sentence, place) => (
          <li key={place}>
            <span class="number">{place + 1}</span>
            <div>
              <p class="prose">{linkedPhrases(sentence, draft, desk.show)}</p>
              <ul class="operations" data-own={sentence.operations.length === 0}>
                {describeOperations(sentence, desk.reading?.sentences ?? []).map((words) => (
                  <li key={words}>{words}</li>
                ))}
              </ul>
            </div>
          </li>
        ))}
      </ol>
    </section>
  );
}

function linkedPhrases(sentence: TracedSentence, draft: string, show: Desk["show"]): (string | JSX.Element)[] {
  const pieces = [];
  let done = sentence.start;
  for (const { start, end, source, copied } of sentence.phrases) {
    if (!source) continue;
    const follow = (event: Event): void => {
      event.preventDefault();
      show(source);
    };
    pieces.push(
      draft.slice(done, start),
      <a
        class="borrowed"
        href="#check"
        title={copied ? "Copied from the text" : "Also in the text"}
        data-copied={copied}
        onClick={follow}
      >
        {draft.slice(start, end)}
      </a>,
    );
    done = end;
  }
  return [...pieces, draft.slice(done, sentence.end)];
}

function Missed({ missed, show }: { missed: Sentence[]; show: Desk["show"] }): JSX.Element {
  return (
    <section class="card missed">
      <header class="card-head">
        <h2>Main points you missed</h2>
      </header>
      {missed.length === 0 && <p>None. Your summary has words from all the main points.</p>}
      <ul class="stack">
        {missed.map((sentence) => (
          <li key={sentence.index}>
            <SentenceLink sentence={sentence} onShow={show} />
          </li>
        ))}
      </ul>
    </section>
  );
}
