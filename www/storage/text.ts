import { signal } from "@preact/signals";
import type { Document } from "easygist";
import { chapterOf } from "../../readers/books/chapters";
import type { Chapter } from "../../readers/document";
import { readLargeRecord, writeLargeRecord } from "../../ui/storage/records";

export interface Book {
  whole: Document;
  chapters: Chapter[];
  /** Null for the whole book. */
  chosen: number | null;
}

export interface OpenText {
  /** The same for the same words, so that a text finds its draft again. */
  id: string;
  documents: Document[];
  /** The book that the only document is, or is a chapter of. */
  book?: Book;
}

export const openText = signal<OpenText | undefined>(undefined);

/** FNV-1a over UTF-16 code units. Drafts are stored under it, so it must never change. */
function identify(documents: Document[], book?: Book): OpenText {
  let hash = 0x811c9dc5;
  for (const { text } of documents) {
    for (let place = 0; place < text.length; place++) hash = Math.imul(hash ^ text.charCodeAt(place), 0x01000193);
  }
  return { id: (hash >>> 0).toString(16), documents, book };
}

function isDocument(value: unknown): value is Document {
  return typeof (Object(value) as Partial<Document>).text === "string";
}

function isBook(value: unknown): value is Book {
  const { whole, chapters } = Object(value) as Partial<Book>;
  return isDocument(whole) && Array.isArray(chapters);
}

export async function restoreText(): Promise<void> {
  const { documents, book } = (await readLargeRecord("text")) ?? {};
  if (Array.isArray(documents) && documents.length > 0 && documents.every(isDocument))
    openText.value = identify(documents, isBook(book) ? book : undefined);
}

export function replaceText(documents: Document[], book?: Book): OpenText {
  void writeLargeRecord("text", { documents, ...(book && { book }) });
  return (openText.value = identify(documents, book));
}

export function chooseChapter(book: Book, chosen: number | null): void {
  replaceText([chosen === null ? book.whole : chapterOf(book.whole, book.chapters[chosen])], { ...book, chosen });
}
