// Moves what release 0.1.0 stored into today's records. The old ones go only once the new ones are on disk, and
// their ids follow from the old ones, so a move that was cut short is simply made again.

import { del } from "idb-keyval";
import { currentRows, save, store } from "./database";
import { type Fields, localNames, readLocal, removeLocal, writeLocal } from "./local";
import { canonical, merge } from "./merge";
import { byKind, checked, type Kind, KINDS, type Row } from "./schema";
import { describe } from "./texts";

const idOf = (fingerprint: string): string => `first-${fingerprint}`;

/** `firstText` is the record of the one text that it kept. */
export async function migrate(firstText: unknown): Promise<void> {
  const rows = byKind<{ [K in Kind]: Map<string, Row<K>> }>(KINDS, () => new Map());
  const add = <K extends Kind>(kind: K, id: string, fields: unknown): boolean => {
    const row = checked(kind, fields);
    if (row) rows[kind].set(id, row);
    return row !== undefined;
  };
  const changedAt = Date.now();
  const entry = { earlier: [], openedAt: 0, changedAt: 0 };

  const { version, data } = Object(firstText) as Fields;
  const content = version === 1 ? checked("content", data) : undefined;
  if (content) {
    const facts = describe(content.documents);
    const id = idOf(facts.fingerprint);
    const { query, sentences } = readLocal("settings") ?? {};
    add("content", id, content);
    add("text", id, { ...entry, ...facts, content: id, openedAt: changedAt });
    add("work", id, { query, sentences: sentences ?? undefined, changedAt: 0 });
  }

  /** Says whether the record was understood. One that was not is left where it is. */
  const convert = (name: string, { chinese, english, ...record }: Fields): boolean => {
    if (name === "place") return add("place", idOf(String(record.text)), { letters: record.letters, changedAt });
    if (name.startsWith("word:")) {
      const translated = chinese && { translation: chinese, language: "zh" };
      const word = { level: null, savedAt: 0, ...record, ...(translated as object), meaning: english ?? null };
      return add("word", name.slice("word:".length), { ...word, uses: [{ source: "", ...record }] });
    }
    const fingerprint = /^draft:(\w+)$/.exec(name)?.[1];
    if (!fingerprint || !add("draft", idOf(fingerprint), { text: record.text, changedAt })) return false;
    const stranded = { ...entry, headline: "Your writing about an earlier text", opening: "", words: 0, fingerprint };
    return rows.text.has(idOf(fingerprint)) || add("text", idOf(fingerprint), stranded);
  };
  const moved = localNames().flatMap((name) => {
    const record = readLocal(name);
    return record && convert(name, record) ? { name, record } : [];
  });

  if (!(await save(merge(currentRows(), rows)))) return;
  // A tab of the first release may still be open, and writing.
  for (const { name, record } of moved) if (canonical(readLocal(name)) === canonical(record)) removeLocal(name);
  if (!content) return;
  await del("text", store);
  writeLocal("settings", { query: undefined, sentences: undefined });
}
