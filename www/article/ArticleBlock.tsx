import type { Document, Sentence } from "easygist";
import type { JSX } from "preact";
import { SentenceText } from "../../ui/components/SentenceText";
import { sourceName } from "../../ui/components/summaryFormats";
import type { Block } from "./layout";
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
  const content = marks
    ? block.map((sentence) => <Marked key={sentence.index} sentence={sentence} mark={marks(sentence)} />)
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

/** An item keeps its number, which is not part of its first sentence. */
function bulletOf({ start }: Sentence, source: string): string {
  return /(?:^|\n)\s*(\d{1,3}[.)])\s+$/.exec(source.slice(Math.max(0, start - 12), start))?.[1] ?? "•";
}

function Marked({ sentence, mark }: { sentence: Sentence; mark: Mark | undefined }): JSX.Element {
  const { wash, tag, note, borrowed } = mark ?? {};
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
        <SentenceText sentence={sentence} borrowed={borrowed} />
      </Wash>{" "}
      {note && <span class="note in-line">{note} </span>}
    </span>
  );
}
