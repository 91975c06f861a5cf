import { signal } from "@preact/signals";
import type { Document } from "easygist";
import { readLargeRecord, writeLargeRecord } from "../../ui/storage/records";

export interface OpenText {
  /** The same for the same words, so that a text finds its draft again. */
  id: string;
  documents: Document[];
}

export const openText = signal<OpenText | undefined>(undefined);

/** FNV-1a over UTF-16 code units. Drafts are stored under it, so it must never change. */
function identify(documents: Document[]): OpenText {
  let hash = 0x811c9dc5;
  for (const { text } of documents) {
    for (let place = 0; place < text.length; place++) hash = Math.imul(hash ^ text.charCodeAt(place), 0x01000193);
  }
  return { id: (hash >>> 0).toString(16), documents };
}

function isDocument(value: unknown): value is Document {
  return typeof (Object(value) as Partial<Document>).text === "string";
}

export async function restoreText(): Promise<void> {
  const documents = (await readLargeRecord("text"))?.documents;
  if (Array.isArray(documents) && documents.length > 0 && documents.every(isDocument))
    openText.value = identify(documents);
}

export function replaceText(documents: Document[]): OpenText {
  void writeLargeRecord("text", { documents });
  return (openText.value = identify(documents));
}
