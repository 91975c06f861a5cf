import type { SourceSpan } from "easygist";
import type { JSX } from "preact";
import { useCallback, useMemo } from "preact/hooks";
import type { Marks } from "../article/marks";
import { Icon } from "../../ui/components/Icon";
import { LEVEL_NAMES } from "../../ui/components/levels";
import { TaskStatus, Working } from "../../ui/components/TaskStatus";
import { type Run, useLatest } from "../../ui/components/useLatest";
import { counted, countWords, percent } from "../../ui/components/wording";
import type { Dictionary } from "../../ui/words/useDictionary";
import { type AnsweredPoint, type Checked, isSaid, useAnsweredPoints } from "../check/checked";
import { Conflicts, Spelling } from "../check/Doubts";
import { NextStep } from "../check/NextStep";
import { Points } from "../check/Points";
import { YourSentences } from "../check/YourSentences";
import { readDraft, writeDraft } from "../storage/drafts";
import type { Desk, ViewParts } from "./desk";

interface Props {
  active: boolean;
  dictionary: Dictionary;
  /** A teacher's choice of main points. Keep it the same array for as long as it is the same choice. */
  points?: SourceSpan[];
}

export function useCheckView(desk: Desk, { active, dictionary, points: chosen }: Props): ViewParts {
  const { client } = desk;
  const { id, documents } = desk.text;
  const draft = readDraft(id);
  const written = draft.trim() !== "";

  const check = useCallback(
    async (run: Run): Promise<Checked> => ({
      ...(await client.checkSummary(documents, draft, { points: chosen }, run)),
      draft,
    }),
    [client, documents, draft, chosen],
  );
  const task = useLatest(documents, active && written && dictionary.glossary ? check : null);
  const checked = written ? task.value : undefined;
  const points = useAnsweredPoints(checked);
  const marks = useMemo(() => marksOf(checked, points), [checked, points]);
  const waiting = dictionary.problem ? (
    <p class="task">The check needs the dictionary. It starts when the dictionary has loaded.</p>
  ) : (
    <Working doing="Getting the dictionary" progress={undefined} />
  );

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
        {checked && <Totals checked={checked} points={points} />}
      </section>
      <p class="muted tip" id="check-limits">
        <Icon name="info" /> This check does not find every mistake.
      </p>
      <TaskStatus task={task} doing="Checking your summary" />
      {written && !dictionary.glossary && waiting}
      {checked && (
        <>
          {checked.conflicts.length > 0 && <Conflicts checked={checked} desk={desk} />}
          {points.length > 0 && <Points checked={checked} points={points} show={desk.show} />}
          <YourSentences checked={checked} desk={desk} />
          {checked.spelling.length > 0 && <Spelling checked={checked} />}
          <NextStep checked={checked} points={points} />
        </>
      )}
    </>
  );
  return { panel, marks };
}

function marksOf(checked: Checked | undefined, points: AnsweredPoint[]): Marks {
  const borrowed = (checked?.sentences ?? [])
    .flatMap(({ phrases }, place) =>
      phrases.flatMap(({ source, copied }) => (source ? { ...source, copied, label: place + 1 } : [])),
    )
    .sort((one, other) => one.start - other.start);
  return ({ document, start, end, index }) => {
    const here = borrowed.filter((span) => span.document === document && span.start < end && span.end > start);
    const place = points.findIndex(({ sentence }) => sentence.index === index);
    if (place < 0) return { borrowed: here };
    const tag = `Point ${place + 1}`;
    return points[place].verdict === "missed"
      ? { borrowed: here, wash: "missed", tag: `${tag}: not found` }
      : { borrowed: here, tag };
  };
}

function Totals({ checked: { copied, level }, points }: { checked: Checked; points: AnsweredPoint[] }): JSX.Element {
  return (
    <dl class="totals">
      <div>
        <dt>Copied</dt>
        <dd>{percent(copied)}</dd>
      </div>
      <div>
        <dt>Points ticked</dt>
        <dd>
          {points.filter(isSaid).length} of {points.length}
        </dd>
      </div>
      <div>
        <dt>Reading level</dt>
        <dd title={level ? LEVEL_NAMES[level] : undefined}>{level ?? "–"}</dd>
      </div>
    </dl>
  );
}
