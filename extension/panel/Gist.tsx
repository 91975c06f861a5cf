import type { Document, Sentence, SourceSpan, Span } from "easygist";
import type { Client } from "easygist/client";
import type { ComponentChildren, JSX } from "preact";
import { useCallback, useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { EasinessSlider, LengthSlider, LevelControl } from "../../ui/components/controls";
import { SummaryCard } from "../../ui/components/SummaryCard";
import { TaskStatus } from "../../ui/components/TaskStatus";
import { Toggle } from "../../ui/components/Toggle";
import { type Run, useLatest } from "../../ui/components/useLatest";
import { simplifiesSummary } from "../../ui/easier/EasierSwitch";
import { knownWords } from "../../ui/storage/knownWords";
import { changeSettings, settings } from "../../ui/storage/settings";
import { GlossaryContext } from "../../ui/words/glossary";
import { LanguageControls } from "../../ui/words/LanguageControls";
import { runsOf } from "../../ui/words/runs";
import { useDictionary } from "../../ui/words/useDictionary";
import { WordHelp } from "../../ui/words/WordHelp";
import { NO_MARKS } from "../messages";
import { EasierArticle } from "./EasierArticle";
import { Message } from "./Message";
import { NOT_ENGLISH, problemOf } from "./problems";
import type { Source } from "./source";
import { useChosenWord } from "./useChosenWord";

interface Props {
  client: Client;
  /** Each has its document. */
  sources: Source[];
  /** What stands above the controls. */
  children?: ComponentChildren;
}

/** The summary of some tabs, with its controls. It keeps the tabs' highlights in step. */
export function Gist({ client, sources, children }: Props): JSX.Element {
  const { level, easiness, underline } = settings.value;
  const known = knownWords.value;
  const documents = useSameArray(sources.flatMap((source) => source.document ?? []));
  const [sentences, setSentences] = useLength(documents);
  const simplify = simplifiesSummary.value;
  const summary = useLatest(
    documents,
    useCallback(
      (run: Run) =>
        client.summarize(documents, { level, known, easiness, simplify, ...(sentences && { sentences }) }, run),
      [client, documents, level, known, easiness, simplify, sentences],
    ),
  );
  const reading = useLatest(
    documents,
    useCallback(
      (run: Run) => client.scoreEasiness(documents, { level, known }, run),
      [client, documents, level, known],
    ),
  );
  const prose = useMemo(() => reading.value?.sentences.filter((sentence) => sentence.prose), [reading.value]);
  const dictionary = useDictionary(client, documents, summary.value !== undefined);
  const { glossary } = dictionary;
  const bySense = useLatest(
    documents,
    useCallback(
      async () => glossary && prose && (await Promise.all(prose.map((sentence) => glossary.hardIn(sentence)))).flat(),
      [glossary, prose],
    ),
  ).value;

  useLayoutEffect(() => {
    sources.forEach((source, index) => {
      const inTab = <T extends SourceSpan>(list: T[] = []): T[] => list.filter(({ document }) => document === index);
      const hardWords = bySense
        ? inTab(bySense).flatMap(runsOf)
        : inTab(prose).flatMap(({ hardWords }) => hardWords.map(toSpan));
      source.mark({ sentences: inTab(summary.value?.sentences).map(toSpan), hardWords: underline ? hardWords : [] });
    });
  }, [documents, summary.value, prose, bySense, underline]);
  // A tab that is unticked stays connected, and must not stay marked.
  useLayoutEffect(() => () => sources.forEach((source) => source.mark(NO_MARKS)), [documents]);

  const help = useChosenWord(sources, documents, reading.value?.sentences);
  const wordsIn = ({ index }: Sentence): Promise<Span[]> => client.wordsIn(documents, index);
  const show = (span: SourceSpan): void => {
    const source = sources[span.document];
    source.reveal(span);
    void chrome.tabs.update(source.tab.id, { active: true });
  };

  if (summary.phase === "failed" && problemOf(summary.error) === NOT_ENGLISH) return <Message problem={NOT_ENGLISH} />;
  return (
    <GlossaryContext.Provider value={glossary}>
      {children}
      <div class="summary-controls">
        <LevelControl value={level} onChange={(level) => changeSettings({ level })} />
        <LengthSlider
          value={sentences ?? summary.value?.sentences.length ?? 1}
          most={prose?.length}
          onChange={setSentences}
        />
        <EasinessSlider value={easiness} onChange={(easiness) => changeSettings({ easiness })} />
      </div>
      <TaskStatus task={summary} doing="Choosing the sentences" />
      {summary.value && (
        <SummaryCard
          documents={documents}
          summary={summary.value}
          reading={reading.value}
          onShow={show}
          wordsIn={wordsIn}
          onWord={help.choose}
        />
      )}
      <div class="options">
        {sources.some(({ canMark }) => canMark) && (
          <p class="muted">Click any word in the page to see what it means.</p>
        )}
        <Toggle name="underline" checked={underline} onChange={(underline) => changeSettings({ underline })}>
          Underline hard words in the page
        </Toggle>
        <LanguageControls />
      </div>
      {reading.value && <EasierArticle sentences={reading.value.sentences} wordsIn={wordsIn} onWord={help.choose} />}
      {help.choice && (
        <WordHelp
          choice={help.choice}
          dictionary={dictionary}
          documents={documents}
          title="A web page"
          onWord={help.choose}
          onClose={help.close}
          onFound={(word) => sources[word.document].showWord(runsOf(word))}
        />
      )}
    </GlossaryContext.Provider>
  );
}

/** Enough of a text's start to tell a new article from one that has only grown. */
const OPENING_LETTERS = 200;

/** The number of sentences that the reader chose for this article. The next one starts on automatic. */
function useLength(documents: Document[]): [number | undefined, (sentences: number) => void] {
  const article = documents.map(({ text }) => text.slice(0, OPENING_LETTERS)).join();
  const [chosen, setChosen] = useState<{ article: string; sentences: number }>();
  return [chosen?.article === article ? chosen.sentences : undefined, (sentences) => setChosen({ article, sentences })];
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
