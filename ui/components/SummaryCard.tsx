import type { Document, Level, Summary } from "easygist";
import type { ComponentChildren, JSX } from "preact";
import { useState } from "preact/hooks";
import { CopyButton } from "./CopyButton";
import { LevelBadge } from "./LevelBadge";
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
  /** The level of the whole text, once it is known. */
  textLevel: Level | null | undefined;
  /** The reader wants to see a sentence where it stands in the text. */
  onShow: (sentence: ChosenSentence) => void;
  wordsIn: WordsIn;
  onWord: (choice: WordChoice) => void;
  /** More buttons for the foot of the card. */
  children?: ComponentChildren;
}

/** The summary as numbered sentences, with its level and ways to take it away. */
export function SummaryCard({ documents, summary, textLevel, onShow, wordsIn, onWord, children }: Props): JSX.Element {
  const [spoken, setSpoken] = useState<number>();
  const { sentences, level } = summary;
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
                {documents.length > 1 && (
                  <button type="button" class="source" onClick={() => onShow(sentence)}>
                    {sourceName(documents, sentence.document)}
                  </button>
                )}
              </p>
            </li>
          ))}
        </ol>
      </WordArea>
      <footer class="actions">
        <CopyButton label="Copy" text={() => summaryAsText(summary, documents)} />
        <CopyButton label="Markdown" text={() => summaryAsMarkdown(sentences, documents)} />
        <ReadAloud label="Listen" parts={sentences.map(({ text }) => text)} onPart={setSpoken} />
        {children}
      </footer>
    </section>
  );
}
