// What the library's entries are made of. Nothing here touches the storage.

import type { Document } from "easygist";
import { sourceName } from "../components/summaryFormats";
import { countWords } from "../components/wording";
import type { Change, Row, Rows, TableKind } from "./schema";

const OPENING_LETTERS = 160;
const HEADLINE_WORDS = 8;

/** The records that belong to a text. Their ids are the text's, or that and a slash and more. */
const BELONGINGS = ["work", "draft", "place"] as const;
export type Belonging = Extract<Change, { kind: (typeof BELONGINGS)[number] }>;

export function newId(): string {
  return Array.from(crypto.getRandomValues(new Uint32Array(2)), (part) => part.toString(36)).join("-");
}

/** FNV-1a over UTF-16 code units. Stored drafts and saved files depend on it, so it must never change. */
export function fingerprintOf(texts: string[]): string {
  let hash = 0x811c9dc5;
  for (const text of texts) {
    for (let place = 0; place < text.length; place++) hash = Math.imul(hash ^ text.charCodeAt(place), 0x01000193);
  }
  return (hash >>> 0).toString(16);
}

export function nameOf({ name, headline }: Row<"text">): string {
  return name ?? headline;
}

/** The parts of an entry that follow from its documents. A heading replaces the `headline` once the engine finds one. */
export function describe(documents: Document[]): Pick<Row<"text">, "headline" | "opening" | "words" | "fingerprint"> {
  const texts = documents.map(({ text }) => text);
  const opening = texts[0].trimStart().slice(0, OPENING_LETTERS).replace(/^#+ /, "").replace(/\s+/g, " ").trim();
  const firstWords = opening.split(" ");
  const untitled = firstWords.slice(0, HEADLINE_WORDS).join(" ") + (firstWords.length > HEADLINE_WORDS ? "…" : "");
  const names = documents.map((_, index) => sourceName(documents, index));
  return {
    headline: documents.length > 1 ? names.join(" + ") : (documents[0].title ?? untitled),
    opening,
    words: texts.reduce((sum, text) => sum + countWords(text), 0),
    fingerprint: fingerprintOf(texts),
  };
}

export function ownerOf(id: string): string {
  return id.split("/")[0];
}

/** By text, the records that belong to it. */
export function belongings(rows: Rows<TableKind>): Map<string, Belonging[]> {
  const found = new Map<string, Belonging[]>();
  for (const kind of BELONGINGS) {
    for (const [id, row] of rows[kind]) {
      const own = found.get(ownerOf(id)) ?? [];
      own.push({ kind, id, row } as Belonging);
      found.set(ownerOf(id), own);
    }
  }
  return found;
}

/** The same record, for another text. */
export function givenTo(owner: string, record: Belonging): Belonging {
  return { ...record, id: owner + record.id.slice(ownerOf(record.id).length) };
}

/** The id under which one version of a text's words stands by itself. It is the same on every device. */
export function versionId(id: string, { content }: Row<"text">): string {
  return `${id}+${content}`;
}

/** Puts a copy of a text in the bin, with some of its records, before its words are changed. */
export function retire(id: string, entry: Row<"text">, records: Belonging[]): Change[] {
  const copy = versionId(id, entry);
  const row = { ...entry, name: `${nameOf(entry)} (earlier version)`, deletedAt: Date.now() };
  return [{ kind: "text", id: copy, row }, ...records.map((record) => givenTo(copy, record))];
}
