import type { Document, Sentence } from "easygist";
import type { ComponentChildren, JSX } from "preact";
import { Fragment } from "preact";
import { sourceName } from "../../ui/components/summaryFormats";
import { isReworded, rewordedNote } from "../../ui/easier/edits";
import { Pronunciation, Translation, WordClass } from "../../ui/words/Meaning";
import { bulletOf } from "../article/layout";
import type { Reading } from "./handout";
import type { ListedWord } from "./vocabulary";

interface Props {
  documents: Document[];
  reading: Reading;
  children: (sentence: Sentence) => ComponentChildren;
}

/** What the student reads. A summary's sentences run on, unless one needs a name over it or a line of its own. */
export function SheetText({ documents, reading: { kind, summary, sentences }, children: draw }: Props): JSX.Element {
  const signposts = new Map(kind === "summary" ? summary.map((chosen) => [chosen.index, chosen]) : []);
  const nameOver = ({ index }: Sentence): string => {
    const { heading, speaker } = signposts.get(index) ?? {};
    return [heading, speaker && `${speaker} says:`].filter(Boolean).join(" — ");
  };
  const runsOn = (last: Sentence, next: Sentence): boolean =>
    last.block === next.block ||
    (kind === "summary" &&
      last.document === next.document &&
      !nameOver(next) &&
      last.kind === "paragraph" &&
      next.kind === "paragraph");
  const blocks: Sentence[][] = [];
  for (const [place, sentence] of sentences.entries()) {
    if (place > 0 && runsOn(sentences[place - 1], sentence)) blocks[blocks.length - 1].push(sentence);
    else blocks.push([sentence]);
  }
  return (
    <div class="sheet-text">
      {blocks.map((block, place) => {
        const [first] = block;
        const Tag = first.kind === "heading" ? "h3" : "p";
        const opensDocument = documents.length > 1 && first.document !== blocks[place - 1]?.[0].document;
        return (
          <Fragment key={first.index}>
            {opensDocument && <h3 class="document-name">{sourceName(documents, first.document)}</h3>}
            {nameOver(first) && <h3>{nameOver(first)}</h3>}
            <Tag data-bullet={first.kind === "item" ? bulletOf(first, documents[first.document].text) : undefined}>
              {block.map((sentence) => (
                <span key={sentence.index} class="sheet-sentence">
                  {draw(sentence)}{" "}
                </span>
              ))}
            </Tag>
          </Fragment>
        );
      })}
      {sentences.some(isReworded) && <p class="sheet-note">{rewordedNote(sentences)}</p>}
    </div>
  );
}

export function GlossaryList({
  listed,
  toolsFor,
}: {
  listed: ListedWord[];
  toolsFor?: (word: ListedWord) => ComponentChildren;
}): JSX.Element {
  return (
    <>
      <h2>Learn the words</h2>
      <dl class="glossary">
        {listed
          .toSorted((one, other) => one.lemma.localeCompare(other.lemma, "en"))
          .map((word) => (
            <div key={word.lemma}>
              <dt>
                <b>{word.lemma}</b> <Pronunciation entry={word.entry} /> <WordClass entry={word.entry} />
                {toolsFor?.(word)}
              </dt>
              <dd>
                {word.entry.meaning} <Translation entry={word.entry} />
              </dd>
            </div>
          ))}
      </dl>
      {listed.some(({ entry }) => !entry.isOwn) && (
        <p class="sheet-note">Most meanings are model-written (by AI) and can be wrong.</p>
      )}
    </>
  );
}
