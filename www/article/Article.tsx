import type { Document, Sentence } from "easygist";
import type { JSX } from "preact";
import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import type { OpenText } from "../storage/text";
import { ArticleBlock } from "./ArticleBlock";
import { layOut, type Sheet } from "./layout";
import type { Marks } from "./marks";
import { useReadingPlace } from "./useReadingPlace";

/** A text of no more letters than this is drawn whole. */
const SHORT_LETTERS = 16_000;

interface Props {
  text: OpenText;
  visible: boolean;
  sentences: Sentence[];
  marks: Marks;
  /** A sentence to scroll to. A new object scrolls again. */
  target: { sentence: Sentence } | undefined;
}

/**
 * The whole text is always in the document, for searching and for screen readers. Only sheets near the screen are
 * laid out and carry marks, which keeps a book quick.
 */
export function Article({ text: { id, documents }, visible, sentences, marks, target }: Props): JSX.Element {
  const element = useRef<HTMLDivElement>(null);
  const sheets = useMemo(() => layOut(sentences), [sentences]);
  const long = useMemo(() => sheets.reduce((sum, { letters }) => sum + letters, 0) > SHORT_LETTERS, [sheets]);
  const [near, setNear] = useState<ReadonlySet<number>>(new Set([0]));
  useReadingPlace(element, sheets, id, visible);

  useLayoutEffect(() => {
    if (!long) return;
    const children = Array.from(element.current?.children ?? []);
    const inRange = new Set<number>();
    const observer = new IntersectionObserver(
      (entries) => {
        for (const { target, isIntersecting } of entries)
          inRange[isIntersecting ? "add" : "delete"](children.indexOf(target));
        setNear(new Set(inRange));
      },
      { rootMargin: "100% 0px" },
    );
    for (const child of children) observer.observe(child);
    return () => observer.disconnect();
  }, [long, sheets.length]);

  useLayoutEffect(() => {
    const shown = target && element.current?.querySelector(`[data-index="${target.sentence.index}"]`);
    if (!shown) return;
    shown.scrollIntoView({ block: "center" });
    shown.setAttribute("data-shown", "");
    return () => shown.removeAttribute("data-shown");
  }, [target]);

  const targetSheet = target ? sheets.findLastIndex(({ blocks }) => blocks[0][0].index <= target.sentence.index) : -1;
  return (
    <div class="article prose" data-long={long} ref={element}>
      {sheets.map((sheet, place) => (
        <ArticleSheet
          key={place}
          sheet={sheet}
          documents={documents}
          before={sheets[place - 1]?.blocks.at(-1)?.[0]}
          marks={!long || near.has(place) || place === targetSheet ? marks : undefined}
        />
      ))}
    </div>
  );
}

interface SheetProps {
  sheet: Sheet;
  documents: Document[];
  /** A sentence of the block before this sheet. */
  before: Sentence | undefined;
  marks: Marks | undefined;
}

function ArticleSheet({ sheet, documents, before, marks }: SheetProps): JSX.Element {
  return useMemo(
    () => (
      <div class="sheet" data-pending={!marks || undefined} style={{ "--letters": sheet.letters }}>
        {sheet.blocks.map((block, place) => (
          <ArticleBlock
            key={block[0].index}
            block={block}
            documents={documents}
            opensDocument={block[0].document !== (sheet.blocks[place - 1]?.[0] ?? before)?.document}
            marks={marks}
          />
        ))}
      </div>
    ),
    [sheet, documents, before, marks],
  );
}
