// A text that is made of several documents.

import type { Document } from "easygist";
import type { Client } from "easygist/client";
import { chapterOf } from "../../readers/books/chapters";
import { sourceName } from "../../ui/components/summaryFormats";
import { save } from "../../ui/storage/database";
import type { Row } from "../../ui/storage/schema";
import { newId, ownerOf } from "../../ui/storage/texts";
import { goTo } from "../app/route";
import { readDraft, writeDraft } from "../storage/drafts";
import { changeEntry, entryWith, withContent } from "../storage/library";
import { revise } from "../storage/revise";
import { type OpenText, openText } from "../storage/text";
import { titled } from "../views/titles";

/** Enough of a text for the engine to see whether it starts with a heading. */
const HEAD_LETTERS = 600;

/** Gives each of several documents a title, so that it keeps its name when another is closed. */
export async function withNames(client: Client, documents: Document[]): Promise<Document[]> {
  if (documents.length === 1) return documents;
  const named: Document[] = [];
  const isTaken = (name: string): boolean => [...documents, ...named].some(({ title }) => title === name);
  for (const document of documents) {
    let { title } = document;
    if (title === undefined) {
      const head = [{ ...chapterOf(document, { title: "", start: 0, end: HEAD_LETTERS }), title }];
      const reading = await client.scoreEasiness(head).catch(() => undefined);
      title = titled(head, reading?.sentences ?? []).heading;
    }
    for (let number = named.length + 1; title === undefined; number++) {
      if (!isTaken(`Text ${number}`)) title = `Text ${number}`;
    }
    named.push({ ...document, title });
  }
  return named;
}

/** `content` is the tab's text, whose id is `id`, with more documents. A book stays as it is, beside a new text. */
export function addDocuments(id: string, content: Row<"content">): void {
  const grown = openText.peek()?.book ? newId() : ownerOf(id);
  void save(withContent(grown, content));
  if (grown !== id) writeDraft(grown, readDraft(id));
  goTo("summary", grown);
}

/** The closed document becomes a text of its own. */
export async function closeDocument(text: OpenText, index: number): Promise<void> {
  const closed = { documents: [text.documents[index]] };
  const isKept = (await entryWith(closed))?.content !== undefined;
  if (openText.peek() !== text) return;
  revise(text, {
    content: { documents: text.documents.toSpliced(index, 1) },
    move: ({ document, start }) =>
      document === index ? undefined : { document: document - Number(document > index), start },
    news: `“${sourceName(text.documents, index)}” was closed. It is in My texts.`,
    also: isKept ? [] : withContent(newId(), closed, { openedAt: Date.now() - 1 }),
  });
  changeEntry(text.owner, { openedAt: Date.now() });
}
