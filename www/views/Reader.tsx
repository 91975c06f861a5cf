import type { Sentence, SourceSpan } from "easygist";
import type { Client } from "easygist/client";
import type { JSX } from "preact";
import { useCallback, useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { isView, type Route } from "../app/route";
import { Article } from "../article/Article";
import { useChoices } from "../choices/choices";
import { Icon } from "../../ui/components/Icon";
import { onDemand } from "../../ui/components/onDemand";
import { sentenceAt } from "../../ui/components/pieces";
import { TaskStatus } from "../../ui/components/TaskStatus";
import { type Run, useLatest } from "../../ui/components/useLatest";
import { WordArea } from "../../ui/components/WordArea";
import type { WordChoice } from "../../ui/components/wordPlaces";
import { EasierSwitch } from "../../ui/easier/EasierSwitch";
import { RewordingsContext } from "../../ui/easier/useEasierText";
import { knownWords } from "../../ui/storage/knownWords";
import { settings } from "../../ui/storage/settings";
import { GlossaryContext } from "../../ui/words/glossary";
import { useDictionary } from "../../ui/words/useDictionary";
import { WordHelp } from "../../ui/words/WordHelp";
import type { OpenText } from "../storage/text";
import { changeWork, readWork } from "../storage/work";
import { useCheckView } from "./check";
import { type Desk, SIDE_BY_SIDE } from "./desk";
import { useLevelsView } from "./levels";
import { OtherDrafts } from "./OtherDrafts";
import { type Focus, useSummaryView } from "./summary";
import { TextHead } from "./TextHead";
import { useTopicsView } from "./topics";
import { useJump } from "./useJump";
import { useTitle } from "./useTitle";

const Lesson = onDemand(async () => (await import("../lesson/Lesson")).Lesson);

/** The open text with its four views. It stays mounted behind other screens, so that a book is not read twice. */
export function Reader({ client, text, at }: { client: Client; text: OpenText; at: Route }): JSX.Element {
  const { documents } = text;
  const { level, underline } = settings.value;
  const known = knownWords.value;
  const [target, jumpTo] = useJump(at);
  const [word, setWord] = useState<WordChoice>();
  const [focus, setFocus] = useState<Focus>();

  const scoring = useLatest(
    documents,
    useCallback(
      (run: Run) => client.scoreEasiness(documents, { level, known }, run),
      [client, documents, level, known],
    ),
  );
  const reading = scoring.value;
  const prose = useMemo(() => reading?.sentences.filter((sentence) => sentence.prose) ?? [], [reading]);
  const { title, body } = useTitle(text, reading);
  const show = useCallback(
    (span: SourceSpan) => {
      const sentence = sentenceAt(reading?.sentences ?? [], span);
      if (sentence) jumpTo(sentence);
    },
    [reading],
  );
  const wordsIn = useCallback(({ index }: Sentence) => client.wordsIn(documents, index), [client, documents]);
  const closeWord = useCallback(() => setWord(undefined), []);

  const choices = useChoices(text, reading);
  const desk: Desk = { client, text, reading, prose, choices, show, wordsIn, onWord: setWord };
  const summary = useSummaryView(desk, focus, setFocus);
  const hasAnswered = summary.task.value !== undefined || !["idle", "working"].includes(summary.task.phase);
  const dictionary = useDictionary(client, documents, hasAnswered, {
    corrections: readWork(text.id).corrections,
    onCorrect: (corrections) => changeWork(text.id, { corrections }),
  });
  const views = {
    summary,
    levels: useLevelsView(desk),
    topics: useTopicsView(desk, at === "topics", setFocus),
    check: useCheckView(desk, { active: at === "check", dictionary, points: choices.points }),
  };
  const view = isView(at) ? views[at] : undefined;

  const panel = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    setWord(undefined);
    (SIDE_BY_SIDE.matches ? panel.current : window)?.scrollTo(0, 0);
  }, [at]);

  return (
    <GlossaryContext.Provider value={dictionary.glossary}>
      {(at === "worksheet" || at === "exercises") && (
        <Lesson desk={desk} at={at} title={title} body={body} scoring={scoring} choosing={summary.options} />
      )}
      <div class="desk" hidden={!view} data-view={at}>
        <TextHead text={text} title={title} level={reading?.level} />
        <div class="panel stack" ref={panel}>
          {view?.panel}
          {at === "check" && <OtherDrafts id={text.id} />}
        </div>
        <article class="text-body" aria-label="The full text">
          <p class="text-body-label">
            <b>The full text</b> Choose any word to see what it means.{" "}
            {underline && <span class="for-keyboards">Press N for the next hard word.</span>}
          </p>
          <EasierSwitch setting="easierText" isReworded={settings.value.easierText && !!dictionary.glossary} />
          <TaskStatus task={scoring} doing="Reading the text" />
          {reading && (
            <WordArea label="Words of the text" wordsIn={wordsIn} onWord={setWord} isMain={underline && !!view}>
              <RewordingsContext.Provider value={choices.rewordings}>
                <Article
                  text={text}
                  visible={view !== undefined}
                  sentences={body}
                  marks={(view ?? summary).marks}
                  target={target}
                />
              </RewordingsContext.Provider>
            </WordArea>
          )}
        </article>
        <p class="visually-hidden" role="status">
          {target && `Now shown in the text: ${target.sentence.text}`}
        </p>
        {target?.from !== undefined && (
          <button type="button" class="button primary go-back" onClick={() => history.back()}>
            <Icon name="up" /> Go back
          </button>
        )}
      </div>
      {word && (
        <WordHelp
          choice={word}
          dictionary={dictionary}
          documents={documents}
          title={title}
          onWord={setWord}
          onClose={closeWord}
        />
      )}
    </GlossaryContext.Provider>
  );
}
