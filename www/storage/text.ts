// The text that this tab shows.

import { computed, effect, signal } from "@preact/signals";
import type { Document } from "easygist";
import { chapterOf } from "../../readers/books/chapters";
import type { Chapter } from "../../readers/document";
import { readContent, tables } from "../../ui/storage/database";
import { report } from "../../ui/storage/problems";
import type { Row } from "../../ui/storage/schema";
import { ownerOf } from "../../ui/storage/texts";
import { goTo, type Route, route, setTabText, tabText } from "../app/route";
import { changeEntry, library } from "./library";

export interface Book {
  chapters: Chapter[];
  /** Null for the whole book. */
  chosen: number | null;
}

export interface OpenText {
  /** Of the text or its chapter, each of which has its own draft, choices and place. */
  id: string;
  /** Of its entry in the library. */
  owner: string;
  /** Another whenever the words are. */
  version: string;
  content: Row<"content">;
  documents: Document[];
  /** The book that the only document is, or is a chapter of. */
  book?: Book;
}

/** Undefined if this tab has no text, or it has been deleted. */
export const openEntry = computed(() => {
  const entry = tables.text.value.get(ownerOf(tabText.value ?? ""));
  return entry?.deletedAt === undefined ? entry : undefined;
});

const wanted = computed(() => openEntry.value?.content);
const loaded = signal<{ id: string; content: Row<"content"> | undefined } | undefined>(undefined);

export const isLoading = computed(() => wanted.value !== undefined && wanted.value !== loaded.value?.id);

/** Undefined too while it loads, and for an entry that has no words. */
export const openText = computed((): OpenText | undefined => {
  const [id, content] = [tabText.value, loaded.value?.content];
  if (!id || !content || wanted.value !== loaded.value?.id) return undefined;
  const { documents, chapters } = content;
  const number = Number(id.split("/")[1]);
  const chapter = chapters?.[number];
  return {
    id,
    owner: ownerOf(id),
    version: `${id} ${wanted.value}`,
    content,
    documents: chapter ? [chapterOf(documents[0], chapter)] : documents,
    book: chapters && { chapters, chosen: chapter ? number : null },
  };
});

export function partId(owner: string, chapter: number | null | undefined): string {
  return typeof chapter === "number" ? `${owner}/${chapter}` : owner;
}

/** A new tab starts with the text that was opened last. */
export function followTabText(): void {
  const last = library.peek().find(({ content }) => content);
  setTabText(tabText.peek() ?? (last && partId(last.id, last.chapter)));
  effect(() => {
    const id = wanted.value;
    if (id === undefined || id === loaded.peek()?.id) return;
    void readContent(id)
      .catch(report)
      .then((content) => id === wanted.peek() && (loaded.value = { id, content }));
  });
}

export function showText(owner: string, screen: Route = "summary"): void {
  changeEntry(owner, { openedAt: Date.now() });
  goTo(screen, partId(owner, tables.text.peek().get(owner)?.chapter));
}

export function chooseChapter({ owner }: OpenText, chapter: number | null): void {
  changeEntry(owner, { chapter: chapter ?? undefined });
  goTo(route.peek(), partId(owner, chapter));
}
