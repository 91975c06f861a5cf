// Joins records from elsewhere with those here. Nothing here is deleted, and doing it twice changes nothing more.

import type { Change, Row, Rows, TableKind } from "./schema";
import { belongings, givenTo, nameOf, retire, versionId } from "./texts";

type Merge<K extends TableKind> = (here: Row<K>, there: Row<K>) => Row<K>;

/** The older and the newer. A tie goes to what is here. */
function byAge<T>(here: T, there: T, timeOf: (row: T) => number | undefined): [T, T] {
  return (timeOf(there) ?? 0) > (timeOf(here) ?? 0) ? [here, there] : [there, here];
}

const changedAt = (row: { changedAt: number }): number => row.changedAt;

/** The items of `first`, and then those of `second` that it has no key for. */
function unite<T>(first: T[] | undefined, second: T[] | undefined, keyOf: (item: T) => string): T[] | undefined {
  if (!first || !second) return first ?? second;
  const keys = new Set(first.map(keyOf));
  return [...first, ...second.filter((item) => !keys.has(keyOf(item)))];
}

/** It stays in the bin only if it is there on both sides. */
const deletedAt = (here: { deletedAt?: number }, there: { deletedAt?: number }): number | undefined =>
  there.deletedAt === undefined ? undefined : here.deletedAt;

const placeKey = ({ document, start }: { document: number; start: number }): string => `${document}:${start}`;

const MERGES: { [K in Exclude<TableKind, "text">]: Merge<K> } = {
  known: (here, there) => byAge(here, there, changedAt)[1],
  place: (here, there) => byAge(here, there, changedAt)[1],
  work(here, there) {
    const [older, newer] = byAge(here, there, changedAt);
    return {
      ...newer,
      corrections: unite(newer.corrections, older.corrections, placeKey),
      picks: unite(newer.picks, older.picks, placeKey),
      wordings: unite(newer.wordings, older.wordings, placeKey),
      glossary: unite(newer.glossary, older.glossary, ({ lemma }) => lemma),
      answers: unite(newer.answers, older.answers, ({ item }) => item),
      points: newer.points ?? older.points,
      sheet: newer.sheet ?? older.sheet,
    };
  },
  draft(here, there) {
    const [older, newer] = byAge(here, there, changedAt);
    const text = newer.text || older.text;
    const versions = new Set([...(here.others ?? []), ...(there.others ?? []), older.text]);
    const others = [...versions].filter((other) => !text.includes(other));
    return { text, others: others.length > 0 ? others : undefined, changedAt: newer.changedAt };
  },
  word: (here, there) => ({
    ...byAge(here, there, (word) => word.editedAt)[1],
    uses: unite(here.uses, there.uses, ({ sentence }) => sentence) ?? [],
    review: byAge(here.review, there.review, (review) => review?.reviewedAt)[1],
    savedAt: Math.min(here.savedAt, there.savedAt),
    deletedAt: deletedAt(here, there),
  }),
};

/** Whether a text's words were made from another's, by edits or by adding a text. */
function follows(later: Row<"text">, earlier: Row<"text">): boolean {
  return later.content !== undefined && (earlier.content === undefined || later.earlier.includes(earlier.content));
}

function mergeEntries(here: Row<"text">, there: Row<"text">): Row<"text"> {
  const [older, newer] = byAge(here, there, changedAt);
  return {
    ...(follows(there, here) ? there : here),
    name: newer.name ?? older.name,
    openedAt: Math.max(here.openedAt, there.openedAt),
    changedAt: newer.changedAt,
    deletedAt: deletedAt(here, there),
  };
}

/** JSON in which the order of an object's fields does not show. */
export function canonical(value: unknown): string {
  return JSON.stringify(value, (_, part: unknown) =>
    part && typeof part === "object" && !Array.isArray(part)
      ? Object.fromEntries(Object.entries(part).sort(([one], [other]) => (one < other ? -1 : 1)))
      : part,
  );
}

/** The changes that bring `there` into `here`. */
export function merge(here: Rows<TableKind>, there: Rows): Change[] {
  const changes = new Map<string, Change>();
  const put = (change: Change): unknown => changes.set(`${change.kind}:${change.id}`, change);
  const current = <K extends TableKind>(kind: K, id: string): Row<K> | undefined => {
    const change = changes.get(`${kind}:${id}`);
    return change ? (change.row as Row<K> | undefined) : here[kind].get(id);
  };
  const join = ({ kind, id, row }: Exclude<Change, { kind: "content" | "text" }>): void => {
    const own = current(kind, id);
    put({ kind, id, row: own ? (MERGES[kind] as (...both: unknown[]) => unknown)(own, row) : row } as Change);
  };

  const [belongingsHere, belongingsThere] = [belongings(here), belongings(there)];
  for (const [firstId, arriving] of there.text) {
    let [id, entry, own] = [firstId, arriving, current("text", firstId)];
    // Where both sides changed a text's words, each version is a text of its own.
    while (own && own.content !== entry.content && !follows(own, entry) && !follows(entry, own)) {
      id = versionId(id, entry);
      entry = { ...arriving, name: `${nameOf(arriving)} (from a backup)` };
      own = current("text", id);
    }
    const row = own ? mergeEntries(own, entry) : entry;
    if (own?.content !== undefined && own.content !== row.content) {
      const works = belongingsHere.get(id)?.filter(({ kind }) => kind === "work") ?? [];
      if (!current("text", versionId(id, own))) retire(id, own, works).forEach(put);
      for (const work of works) put({ kind: "work", id: work.id });
    }
    put({ kind: "text", id, row });
    if (row.content && row.content !== own?.content && there.content.has(row.content))
      put({ kind: "content", id: row.content, row: there.content.get(row.content) });

    for (const record of belongingsThere.get(firstId) ?? []) {
      // Choices name places in the words, so those made on other words do not count.
      if (record.kind !== "work" || row.content === entry.content) join(givenTo(id, record));
    }
    belongingsThere.delete(firstId);
  }
  for (const record of [...belongingsThere.values()].flat()) join(record);
  for (const [id, row] of there.word) join({ kind: "word", id, row });
  for (const [id, row] of there.known) join({ kind: "known", id, row });
  return [...changes.values()].filter(
    ({ kind, id, row }) => kind === "content" || canonical(row) !== canonical(here[kind].get(id)),
  );
}
