import type { Sentence, SourceSpan, SummarizeOptions, Summary } from "easygist";
import type { JSX } from "preact";
import { useCallback, useMemo, useState } from "preact/hooks";
import type { Marks } from "../article/marks";
import { isAmong, useMainPoints } from "../choices/choices";
import { ChoicesCard } from "../choices/ChoicesCard";
import { ChangeButton, SentenceMenu, SentenceTools } from "../choices/SentenceTools";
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
): ViewParts & { task: Latest<Summary>; options: SummarizeOptions } {
  const { client, reading, prose, choices } = desk;
  const { keep, drop, rewordings } = choices;
  const { id, documents } = desk.text;
  const { level, easiness, method } = settings.value;
  const { sentences, query: typed = "", isLesson } = readWork(id);
  const query = typed.trim();
  const simplify = simplifiesSummary.value;
  const known = knownWords.value;

  const options = useMemo(
    () => ({ easiness, method, known, sentences, query: query || undefined, focus: focus?.sentences, keep, drop }),
    [easiness, method, known, sentences, query, focus, keep, drop],
  );
  const task = useLatest(
    documents,
    useCallback(
      (run: Run) => client.summarize(documents, { ...options, level, simplify, rewordings }, run),
      [client, documents, options, level, simplify, rewordings],
    ),
  );
  const summary = task.value;
  const [isChanging, setChanging] = useState(false);
  const points = useMainPoints(desk, isChanging);

  const marks = useMemo((): Marks => {
    const chosen = new Map(summary?.sentences.map((sentence, place) => [sentence.index, { sentence, place }]));
    const menu = (shown: Sentence): JSX.Element => <SentenceMenu desk={desk} sentence={shown} points={points} />;
    return (sentence) => {
      const { index, easiness, kind } = sentence;
      const found = chosen.get(index);
      const tools = isChanging && kind !== "heading" ? menu : undefined;
      if (!found) return { tools, tag: isChanging && isAmong(drop, sentence) ? "Dropped" : undefined };
      const number = found.place + 1;
      const note = (
        <>
          <span class="number" aria-hidden="true">
            {number}
          </span>
          <Scores sentence={{ ...found.sentence, easiness }} />
        </>
      );
      return { wash: "chosen", tag: number, note, tools };
    };
  }, [summary, isChanging, points, choices]);

  const panel = (
    <>
      <div class="summary-controls">
        <LevelControl value={level} onChange={(level) => changeSettings({ level })} />
        <LengthSlider
          value={sentences ? Math.max(sentences, keep.length) : summary?.sentences.length}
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
          toolsFor={
            isChanging ? (sentence) => <SentenceTools desk={desk} sentence={sentence} points={points} /> : undefined
          }
        >
          <ChangeButton isChanging={isChanging} onChange={setChanging} />
          <a class="button" href="#worksheet">
            <Icon name="print" /> Worksheet
          </a>
          {isLesson && (
            <a class="button primary" href="#exercises">
              <Icon name="check" /> Exercises
            </a>
          )}
        </SummaryCard>
      )}
      {isChanging && <ChoicesCard desk={desk} points={points} />}
    </>
  );
  return { panel, marks, task, options };
}
