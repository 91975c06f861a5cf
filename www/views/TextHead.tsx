import type { Document, Level, Sentence } from "easygist";
import type { JSX } from "preact";
import { useLayoutEffect, useMemo } from "preact/hooks";
import { Icon } from "../../ui/components/Icon";
import { LevelBadge } from "../../ui/components/LevelBadge";
import { sourceName } from "../../ui/components/summaryFormats";
import { counted, countWords } from "../../ui/components/wording";
import { closeDocument } from "../opening/open";
import type { OpenText } from "../storage/text";
import { ChapterChoice } from "./ChapterChoice";

/** A learner's pace, which is slower than a native reader's. */
const WORDS_A_MINUTE = 130;

/** A heading that opens the only document is its title, and is not shown twice. */
export function titled(documents: Document[], sentences: Sentence[]): { title: string; body: Sentence[] } {
  if (documents.length > 1) return { title: counted(documents.length, "text"), body: sentences };
  const given = documents[0].title;
  const heading = sentences.filter(({ block, kind }) => kind === "heading" && block === sentences[0].block);
  const written = heading.map(({ text }) => text).join(" ");
  if (written && (given ?? written).includes(written)) return { title: written, body: sentences.slice(heading.length) };
  return { title: given ?? "Your text", body: sentences };
}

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
                onClick={() => closeDocument(text, index)}
              >
                <Icon name="close" />
              </button>
            </li>
          ))}
        </ul>
      )}
      {text.book && <ChapterChoice book={text.book} />}
      <p class="text-facts muted">
        {level && <LevelBadge level={level} />}{" "}
        <span>
          {counted(words, "word")} · {readingTime(words)}
        </span>{" "}
        <a href="#add">Add a text</a>
      </p>
    </header>
  );
}
