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
import { knownWords } from "../../ui/storage/knownWords";
import { changeSettings, settings } from "../../ui/storage/settings";
import { changeWork, readWork } from "../storage/work";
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
  const { id, documents } = desk.text;
  const { level, easiness, method } = settings.value;
  const { sentences, query: typed = "" } = readWork(id);
  const query = typed.trim();
  const simplify = simplifiesSummary.value;
  const known = knownWords.value;

  const task = useLatest(
    documents,
    useCallback(
      (run: Run) => {
        const options = { sentences, query: query || undefined, focus: focus?.sentences };
        return client.summarize(documents, { level, easiness, method, simplify, known, ...options }, run);
      },
      [client, documents, level, easiness, method, simplify, known, sentences, query, focus],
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
          onChange={(sentences) => changeWork(id, { sentences })}
        />
        <EasinessSlider value={easiness} onChange={(easiness) => changeSettings({ easiness })} />
      </div>
      <Question query={typed} summary={summary} onChange={(query) => changeWork(id, { query })} />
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
