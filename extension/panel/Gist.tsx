import type { Document, Sentence, SourceSpan, Span } from "easygist";
import type { Client } from "easygist/client";
import type { ComponentChildren, JSX } from "preact";
import { useCallback, useLayoutEffect, useRef, useState } from "preact/hooks";
import { EasinessSlider, LengthSlider, LevelControl } from "../../ui/components/controls";
import { explainWord } from "../../ui/components/explainWord";
import { SummaryCard } from "../../ui/components/SummaryCard";
import { TaskStatus } from "../../ui/components/TaskStatus";
import { Toggle } from "../../ui/components/Toggle";
import { type Run, useLatest } from "../../ui/components/useLatest";
import { WordHelp } from "../../ui/components/WordHelp";
import type { WordChoice } from "../../ui/components/wordPlaces";
import { changeSettings, settings } from "../../ui/storage/settings";
import { NO_MARKS } from "../messages";
import { Message } from "./Message";
import { NOT_ENGLISH, problemOf } from "./problems";
import type { Source } from "./source";

interface Props {
  client: Client;
  /** Each has its document. */
  sources: Source[];
  /** What stands above the controls. */
  children?: ComponentChildren;
}

/** The summary of some tabs, with its controls. It keeps the tabs' highlights in step. */
export function Gist({ client, sources, children }: Props): JSX.Element {
  const { level, easiness, sentences, underline, chinese } = settings.value;
  const documents = useSameArray(sources.flatMap((source) => source.document ?? []));
  const summary = useLatest(
    documents,
    useCallback(
      (run: Run) => client.summarize(documents, { level, easiness, ...(sentences && { sentences }) }, run),
      [client, documents, level, easiness, sentences],
    ),
  );
  const reading = useLatest(
    documents,
    useCallback((run: Run) => client.scoreEasiness(documents, { level }, run), [client, documents, level]),
  );
  const prose = reading.value?.sentences.filter((sentence) => sentence.prose);

  useLayoutEffect(() => {
    sources.forEach((source, index) => {
      const inTab = (list: Sentence[] = []): Sentence[] => list.filter(({ document }) => document === index);
      source.mark({
        sentences: inTab(summary.value?.sentences).map(toSpan),
        hardWords: underline ? inTab(prose).flatMap(({ hardWords }) => hardWords.map(toSpan)) : [],
      });
    });
  }, [documents, summary.value, reading.value, underline]);
  // A tab that is unticked stays connected, and must not stay marked.
  useLayoutEffect(() => () => sources.forEach((source) => source.mark(NO_MARKS)), [documents]);

  const [help, setHelp] = useState<{ choice: WordChoice; about: unknown }>();
  const closeHelp = useCallback(() => setHelp(undefined), []);
  const explain = useCallback(
    (document: number, offset: number) => explainWord(client, documents, document, offset, chinese),
    [client, documents, chinese],
  );
  const show = (span: SourceSpan): void => {
    const source = sources[span.document];
    source.reveal(span);
    void chrome.tabs.update(source.tab.id, { active: true });
  };
  const chooseWord = (choice: WordChoice): void => {
    sources[choice.sentence.document].reveal(choice.sentence);
    setHelp({ choice, about: summary.value });
  };

  if (summary.phase === "failed" && problemOf(summary.error) === NOT_ENGLISH) return <Message problem={NOT_ENGLISH} />;
  return (
    <>
      {children}
      <div class="summary-controls">
        <LevelControl value={level} onChange={(level) => changeSettings({ level })} />
        <LengthSlider
          value={sentences ?? summary.value?.sentences.length ?? 1}
          most={prose?.length}
          onChange={(sentences) => changeSettings({ sentences })}
        />
        <EasinessSlider value={easiness} onChange={(easiness) => changeSettings({ easiness })} />
      </div>
      <TaskStatus task={summary} doing="Choosing the sentences" />
      {summary.value && (
        <SummaryCard
          documents={documents}
          summary={summary.value}
          textLevel={reading.value?.level}
          onShow={show}
          wordsIn={({ index }) => client.wordsIn(documents, index)}
          onWord={chooseWord}
        />
      )}
      <div class="options">
        <Toggle name="underline" checked={underline} onChange={(underline) => changeSettings({ underline })}>
          Underline hard words in the page
        </Toggle>
        <Toggle name="chinese" checked={chinese} onChange={(chinese) => changeSettings({ chinese })}>
          Show meanings in Chinese too (<span lang="zh-Hans">中文</span>)
        </Toggle>
      </div>
      {help && help.about === summary.value && <WordHelp choice={help.choice} explain={explain} onClose={closeHelp} />}
    </>
  );
}

function toSpan({ start, end }: Span): Span {
  return { start, end };
}

/** The worker keeps its analysis only while it is handed the very same array. */
function useSameArray(documents: Document[]): Document[] {
  const kept = useRef(documents);
  const isSame = documents.length === kept.current.length && documents.every((one, at) => one === kept.current[at]);
  return isSame ? kept.current : (kept.current = documents);
}
