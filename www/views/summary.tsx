import type { SourceSpan, Summary } from "easygist";
import type { JSX } from "preact";
import { useCallback, useMemo } from "preact/hooks";
import type { Marks } from "../article/marks";
import { EasinessSlider, LengthSlider, LevelControl } from "../../ui/components/controls";
import { Icon } from "../../ui/components/Icon";
import { Scores } from "../../ui/components/Scores";
import { SummaryCard } from "../../ui/components/SummaryCard";
import { TaskStatus } from "../../ui/components/TaskStatus";
import { type Latest, type Run, useLatest } from "../../ui/components/useLatest";
import { simplifiesSummary } from "../../ui/easier/EasierSwitch";
import { changeSettings, settings } from "../../ui/storage/settings";
import type { Desk, ViewParts } from "./desk";
import { Question } from "./Question";

/** A topic that the summary keeps to. */
export interface Focus {
  name: string;
  sentences: SourceSpan[];
}

export function useSummaryView(
  desk: Desk,
  focus: Focus | undefined,
  setFocus: (focus: undefined) => void,
): ViewParts & { task: Latest<Summary> } {
  const { client, reading, prose } = desk;
  const { documents } = desk.text;
  const { level, easiness, sentences, method } = settings.value;
  const query = settings.value.query.trim();
  const simplify = simplifiesSummary.value;

  const task = useLatest(
    documents,
    useCallback(
      (run: Run) => {
        const options = { sentences: sentences ?? undefined, query: query || undefined, focus: focus?.sentences };
        return client.summarize(documents, { level, easiness, method, simplify, ...options }, run);
      },
      [client, documents, level, easiness, method, simplify, sentences, query, focus],
    ),
  );
  const summary = task.value;

  const marks = useMemo((): Marks => {
    const chosen = new Map(summary?.sentences.map((sentence, place) => [sentence.index, { sentence, place }]));
    return ({ index, easiness }) => {
      const found = chosen.get(index);
      if (!found) return undefined;
      const number = found.place + 1;
      const note = (
        <>
          <span class="number" aria-hidden="true">
            {number}
          </span>
          <Scores sentence={{ ...found.sentence, easiness }} />
        </>
      );
      return { wash: "chosen", tag: number, note };
    };
  }, [summary]);

  const panel = (
    <>
      <div class="summary-controls">
        <LevelControl value={level} onChange={(level) => changeSettings({ level })} />
        <LengthSlider
          value={sentences ?? summary?.sentences.length}
          most={focus?.sentences.length ?? (reading && prose.length)}
          onChange={(sentences) => changeSettings({ sentences })}
        />
        <EasinessSlider value={easiness} onChange={(easiness) => changeSettings({ easiness })} />
      </div>
      <Question summary={summary} />
      {focus && (
        <p class="focus">
          <span>
            Only about: <b>{focus.name}</b>
          </span>
          <button type="button" class="button" onClick={() => setFocus(undefined)}>
            Use the full text
          </button>
        </p>
      )}
      <TaskStatus task={task} doing="Making the summary" />
      {summary && (
        <SummaryCard
          documents={documents}
          summary={summary}
          reading={reading}
          onShow={desk.show}
          wordsIn={desk.wordsIn}
          onWord={desk.onWord}
        >
          <a class="button" href="#worksheet">
            <Icon name="print" /> Worksheet
          </a>
        </SummaryCard>
      )}
    </>
  );
  return { panel, marks, task };
}
