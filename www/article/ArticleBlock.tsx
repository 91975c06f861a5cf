import type { Document, Sentence } from "easygist";
import type { JSX } from "preact";
import { SentenceText } from "../../ui/components/SentenceText";
import { sourceName } from "../../ui/components/summaryFormats";
import { isReworded } from "../../ui/easier/edits";
import { Original } from "../../ui/easier/Original";
import { useEasierText } from "../../ui/easier/useEasierText";
import { type Block, bulletOf } from "./layout";
import type { Mark, Marks } from "./marks";

interface Props {
  block: Block;
  documents: Document[];
  opensDocument: boolean;
  /** Without marks the block is plain text, which costs next to nothing. */
  marks: Marks | undefined;
}

export function ArticleBlock({ block, documents, opensDocument, marks }: Props): JSX.Element {
  const [first] = block;
  const source = documents[first.document].text;
  const Tag = first.kind === "heading" ? "h2" : "p";
  const easier = useEasierText(block, !!marks);
  const content = marks
    ? block.map((sentence, place) => (
        <Marked key={sentence.index} sentence={sentence} easier={easier?.[place]} mark={marks(sentence)} />
      ))
    : block.map(({ text }) => text).join(" ");
  return (
    <>
      {opensDocument && documents.length > 1 && <h2 class="document-name">{sourceName(documents, first.document)}</h2>}
      {first.kind === "code" && !block.some((sentence) => marks?.(sentence)?.wash) ? (
        <pre>{source.slice(first.start, block[block.length - 1].end)}</pre>
      ) : (
        <Tag data-kind={first.kind} data-bullet={first.kind === "item" ? bulletOf(first, source) : undefined}>
          {content}
        </Tag>
      )}
    </>
  );
}

interface MarkedProps {
  sentence: Sentence;
  easier: Sentence | undefined;
  mark: Mark | undefined;
}

function Marked({ sentence, easier, mark }: MarkedProps): JSX.Element {
  const { wash, tag, note, tools, borrowed } = mark ?? {};
  // Borrowed words are the writer's own, so they are shown in the writer's sentence.
  const shown = easier && isReworded(easier) && !borrowed ? easier : sentence;
  const Wash = wash && wash !== "level" ? "mark" : "span";
  return (
    <span class="sentence" data-index={sentence.index} data-level={wash === "level" ? sentence.level : undefined}>
      {note && (
        <span class="note in-margin" aria-hidden="true">
          {note}
        </span>
      )}
      <Wash class={wash && "marker"} data-wash={wash}>
        {tag && <span class="tag">{tag}</span>}
        <SentenceText sentence={shown} borrowed={borrowed} />
      </Wash>
      {shown !== sentence && <Original sentence={sentence} />}
      {tools?.(easier ?? sentence)} {note && <span class="note in-line">{note} </span>}
    </span>
  );
}
