// Every text that has been opened. Only `emptyTextBin` removes anything.

import { computed } from "@preact/signals";
import type { Document } from "easygist";
import { offerUndo } from "../../ui/notices";
import { askToPersist, currentRows, readContent, save, tables } from "../../ui/storage/database";
import type { Change, Row } from "../../ui/storage/schema";
import { belongings, describe, nameOf, newId } from "../../ui/storage/texts";

export type Entry = Row<"text"> & { id: string };

const entries = computed(() =>
  Array.from(tables.text.value, ([id, entry]) => ({ ...entry, id })).sort(
    (one, other) => other.openedAt - one.openedAt,
  ),
);

/** The one that was opened last comes first. */
export const library = computed(() => entries.value.filter(({ deletedAt }) => deletedAt === undefined));
export const deletedTexts = computed(() => entries.value.filter(({ deletedAt }) => deletedAt !== undefined));

export function changeEntry(id: string, change: Partial<Row<"text">>): void {
  const entry = tables.text.peek().get(id);
  if (entry) void save([{ kind: "text", id, row: { ...entry, ...change } }]);
}

/** An empty name gives the text its headline again. */
export function rename(id: string, name: string): void {
  changeEntry(id, { name: name.trim() || undefined, changedAt: Date.now() });
}

/** The changes that give a text these words. They make a new text if the id is new. */
export function withContent(id: string, row: Row<"content">, fields?: Partial<Row<"text">>): Change[] {
  const [before, content, now] = [tables.text.peek().get(id), fields?.content ?? newId(), Date.now()];
  const earlier = before?.content ? [...before.earlier, before.content] : [];
  const entry = { openedAt: now, changedAt: now, ...before, ...describe(row.documents), level: undefined, ...fields };
  if (library.peek().length > 0) askToPersist();
  return [
    { kind: "content", id: content, row },
    { kind: "text", id, row: { ...entry, content, earlier } },
  ];
}

/** The text that has these very words and titles, or a draft of the first release that waits for them. */
export async function entryWith({ documents }: Row<"content">): Promise<Entry | undefined> {
  const { fingerprint } = describe(documents);
  const isSame = ({ text, title }: Document, at: number): boolean =>
    text === documents[at].text && title === documents[at].title;
  for (const entry of library.peek().filter((entry) => entry.fingerprint === fingerprint)) {
    const own = entry.content && (await readContent(entry.content))?.documents;
    if (!own || (own.length === documents.length && own.every(isSame)))
      return own ? entry : { ...entry, content: undefined };
  }
}

export function bringBack(id: string): void {
  changeEntry(id, { deletedAt: undefined });
}

export function deleteText(entry: Entry): void {
  changeEntry(entry.id, { deletedAt: Date.now() });
  offerUndo("library", `“${nameOf(entry)}” is now in the bin.`, () => bringBack(entry.id));
}

export function emptyTextBin(): void {
  const [records, inUse] = [belongings(currentRows()), new Set(library.peek().map(({ content }) => content))];
  void save(
    deletedTexts
      .peek()
      .flatMap(({ id, content, earlier }): Change[] => [
        { kind: "text", id },
        ...(records.get(id) ?? []).map(({ kind, id }) => ({ kind, id })),
        ...[...earlier, content].flatMap((id) => (id && !inUse.has(id) ? { kind: "content" as const, id } : [])),
      ]),
  );
}
