import type { Sentence, SummarizeOptions } from "easygist";
import type { JSX } from "preact";
import { useCallback, useLayoutEffect, useState } from "preact/hooks";
import { TaskStatus } from "../../ui/components/TaskStatus";
import type { Latest } from "../../ui/components/useLatest";
import type { WordChoice } from "../../ui/components/wordPlaces";
import { GlossaryContext } from "../../ui/words/glossary";
import { useDictionary } from "../../ui/words/useDictionary";
import { WordHelp } from "../../ui/words/WordHelp";
import { changeWork, readWork } from "../storage/work";
import type { Desk } from "../views/desk";
import { useHandout } from "./handout";
import { OnScreen } from "./OnScreen";
import { readSheet } from "./sheet";
import { Worksheet } from "./Worksheet";

interface Props {
  desk: Desk;
  at: "worksheet" | "exercises";
  title: string;
  body: Sentence[];
  scoring: Latest<unknown>;
  choosing: SummarizeOptions;
}

/** One handout, on paper or on the screen. Its words are explained at its own level and in its own language. */
export function Lesson({ desk: readersDesk, at, title, body, scoring, choosing }: Props): JSX.Element {
  const { client, text } = readersDesk;
  const sheet = readSheet(text.id, title);
  const dictionary = useDictionary(client, text.documents, true, {
    corrections: readWork(text.id).corrections,
    onCorrect: (corrections) => changeWork(text.id, { corrections }),
    reader: sheet,
  });
  const { glossary, problem } = dictionary;
  const [word, setWord] = useState<WordChoice>();
  const closeWord = useCallback(() => setWord(undefined), []);
  useLayoutEffect(closeWord, [at]);
  const desk = { ...readersDesk, onWord: setWord };
  const task = useHandout(desk, sheet, { body, choosing, glossary });
  const handout = task.phase === "failed" ? undefined : task.value;
  const status = (
    <>
      <TaskStatus task={desk.reading ? task : scoring} doing="Making the worksheet" />
      {handout?.sentences.length === 0 && (
        <p class="muted">The summary is empty, because every sentence was dropped.</p>
      )}
      {!glossary && <p class="muted">{problem ?? "Waiting for the dictionary…"}</p>}
    </>
  );
  const parts = { desk, sheet, handout, status };
  // A print or a file must not be of the settings before the last change.
  const isReady = task.phase === "done" && glossary?.language === sheet.language;
  return (
    <GlossaryContext.Provider value={glossary}>
      {at === "worksheet" ? (
        <Worksheet {...parts} name={title} isReady={isReady || (!!problem && !!handout)} />
      ) : (
        <OnScreen {...parts} />
      )}
      {word && (
        <WordHelp
          choice={word}
          dictionary={dictionary}
          documents={text.documents}
          title={sheet.title}
          onWord={setWord}
          onClose={closeWord}
        />
      )}
    </GlossaryContext.Provider>
  );
}
