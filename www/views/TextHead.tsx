import type { Level } from "easygist";
import type { JSX } from "preact";
import { useLayoutEffect, useMemo } from "preact/hooks";
import { Icon } from "../../ui/components/Icon";
import { LevelBadge } from "../../ui/components/LevelBadge";
import { ignoreSecondTap } from "../../ui/components/secondTap";
import { sourceName } from "../../ui/components/summaryFormats";
import { counted, countWords } from "../../ui/components/wording";
import { closeDocument } from "../opening/sources";
import type { OpenText } from "../storage/text";
import { ChapterChoice } from "./ChapterChoice";

/** A learner's pace, which is slower than a native reader's. */
const WORDS_A_MINUTE = 130;

function readingTime(words: number): string {
  const minutes = Math.max(1, Math.round(words / WORDS_A_MINUTE));
  return minutes < 120 ? counted(minutes, "minute") : counted(Math.round(minutes / 60), "hour");
}

interface Props {
  text: OpenText;
  title: string;
  level: Level | null | undefined;
}

export function TextHead({ text, title, level }: Props): JSX.Element {
  const { documents } = text;
  const words = useMemo(() => documents.reduce((sum, document) => sum + countWords(document.text), 0), [documents]);
  useLayoutEffect(() => {
    document.title = `${title} – easygist`;
  }, [title]);
  return (
    <header class="text-head">
      <h1>{title}</h1>
      {documents.length > 1 && (
        <ul class="documents">
          {documents.map((_, index) => (
            <li key={index}>
              <span>{sourceName(documents, index)}</span>
              <button
                type="button"
                class="icon-button"
                aria-label={`Close ${sourceName(documents, index)}`}
                onClick={(press) => {
                  ignoreSecondTap(press);
                  void closeDocument(text, index);
                }}
              >
                <Icon name="close" />
              </button>
            </li>
          ))}
        </ul>
      )}
      {text.book && <ChapterChoice text={text} book={text.book} />}
      <p class="text-facts muted">
        {level && <LevelBadge level={level} />}{" "}
        <span>
          {counted(words, "word")} · {readingTime(words)}
        </span>{" "}
        <span class="text-links">
          <a href="#edit">Edit</a> <a href="#add">Add a text</a>
        </span>
      </p>
    </header>
  );
}
