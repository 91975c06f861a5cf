import type { Document, Easiness, Summary } from "easygist";
import type { ComponentChildren, JSX } from "preact";
import { useState } from "preact/hooks";
import { EasierSwitch } from "../easier/EasierSwitch";
import { isReworded } from "../easier/edits";
import { Original } from "../easier/Original";
import { settings } from "../storage/settings";
import { CopyButton } from "./CopyButton";
import { LevelBadge } from "./LevelBadge";
import { levelRank } from "./levels";
import { ReadAloud } from "./ReadAloud";
import type { ChosenSentence } from "./Scores";
import { SentenceText } from "./SentenceText";
import { sourceName, summaryAsMarkdown, summaryAsText } from "./summaryFormats";
import { WordArea } from "./WordArea";
import { countWords, counted } from "./wording";
import type { WordChoice, WordsIn } from "./wordPlaces";

interface Props {
  documents: readonly Document[];
  summary: Summary;
  /** The whole text's level and its own sentences, once they are known. */
  reading: Easiness | undefined;
  /** The reader wants to see a sentence where it stands in the text. */
  onShow: (sentence: ChosenSentence) => void;
  wordsIn: WordsIn;
  onWord: (choice: WordChoice) => void;
  /** Controls to put under a sentence. */
  toolsFor?: (sentence: ChosenSentence) => ComponentChildren;
  /** More buttons for the foot of the card. */
  children?: ComponentChildren;
}

/** The summary as numbered sentences, with its level and ways to take it away. */
export function SummaryCard({
  documents,
  summary,
  reading,
  onShow,
  wordsIn,
  onWord,
  toolsFor,
  children,
}: Props): JSX.Element {
  const [spoken, setSpoken] = useState<number>();
  const { sentences, level } = summary;
  const [textLevel, reader] = [reading?.level, settings.value.level];
  return (
    <section class="card summary" aria-label="Summary">
      <header class="card-head">
        <h2>
          {summary.answered ? "Best answers" : "Summary"} {level && <LevelBadge level={level} />}
        </h2>
        <p class="muted summary-length" role="status">
          {counted(countWords(summary.text), "word")}
        </p>
        {textLevel && (
          <p class="muted">
            Full text <LevelBadge level={textLevel} />
          </p>
        )}
      </header>
      <WordArea label="Sentences of the summary" wordsIn={wordsIn} onWord={onWord}>
        <ol class="numbered">
          {sentences.map((sentence, place) => (
            <li
              key={sentence.index}
              class={sentence.afterGap && !sentence.heading ? "after-gap" : undefined}
              aria-current={place === spoken || undefined}
            >
              {(sentence.heading ?? sentence.speaker) && (
                <p class="section-name">
                  {[sentence.heading, sentence.speaker && `${sentence.speaker} says:`].filter(Boolean).join(" — ")}
                </p>
              )}
              <button
                type="button"
                class="number"
                aria-label={`Show sentence ${place + 1} in the text`}
                title="Show in the text"
                onClick={() => onShow(sentence)}
              >
                {place + 1}
              </button>
              <p class="prose">
                <SentenceText sentence={sentence} />
                {reading && isReworded(sentence) && <Original sentence={reading.sentences[sentence.index]} />}
                {documents.length > 1 && (
                  <button type="button" class="source" onClick={() => onShow(sentence)}>
                    {sourceName(documents, sentence.document)}
                  </button>
                )}
              </p>
              {toolsFor?.(sentence)}
            </li>
          ))}
        </ol>
      </WordArea>
      <EasierSwitch setting="easierSummary" isReworded={sentences.some(isReworded)} />
      {level && levelRank(level) > levelRank(reader) && (
        <p class="muted above-level">
          This summary is {level}, which is above your level ({reader}). Choose any word for help.
        </p>
      )}
      <footer class="actions">
        <CopyButton label="Copy" text={() => summaryAsText(summary, documents)} />
        <CopyButton label="Markdown" text={() => summaryAsMarkdown(sentences, documents)} />
        <ReadAloud label="Listen" parts={sentences.map(({ text }) => text)} onPart={setSpoken} />
        {children}
      </footer>
    </section>
  );
}
