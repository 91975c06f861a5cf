// The records in IndexedDB, each `{ version, data }` under "KIND:ID". All but the texts' contents are mirrored in
// `tables`, and every tab hears every change. What cannot be written stays in memory and is tried again.

import { batch, type Signal, signal } from "@preact/signals";
import { clear, createStore, get, getMany, promisifyRequest } from "idb-keyval";
import { type Fields, localNames, removeLocal } from "./local";
import { NewerVersion, report, reportRecovery } from "./problems";
import { byKind, type Change, checked, type Kind, type Row, type Rows } from "./schema";
import { TABLE_KINDS, type TableKind, VERSION } from "./schema";

/** A write that failed is tried again after a later one, but not at every key that is typed. */
const RETRY_MS = 3000;

export const store = createStore("easygist", "records");
const otherTabs = new BroadcastChannel("easygist:changes");
const erasures = new BroadcastChannel("easygist:erased");

export const tables = byKind<{ [K in TableKind]: Signal<Rows[K]> }>(TABLE_KINDS, () => signal(new Map()));

/** By name, the changes that are not known to be on disk. */
const unsaved = new Map<string, Change>();
let failedAt: number | undefined;
/** Why nothing may be written: it could replace a record that was not read. */
let barrier: Error | undefined;

const nameOf = ({ kind, id }: Change): string => `${kind}:${id}`;

function unwrap<K extends Kind>(kind: K, record: unknown): Row<K> | undefined {
  const { version, data } = Object(record) as Fields;
  if (typeof version === "number" && version > VERSION) throw (barrier = new NewerVersion());
  return checked(kind, data);
}

function mirror(changes: Change[]): void {
  batch(() => {
    for (const kind of TABLE_KINDS) {
      const own = changes.filter((change) => change.kind === kind);
      if (own.length === 0) continue;
      const table = tables[kind] as Signal<ReadonlyMap<string, unknown>>;
      const rows = new Map(table.peek());
      for (const { id, row } of own) {
        if (row) rows.set(id, row);
        else rows.delete(id);
      }
      table.value = rows;
    }
  });
}

/** What this tab has not written yet is newer than what it reads. */
function mirrorRead(places: Change[], records: unknown[]): void {
  const read = places.map(({ kind, id }, at) => ({ kind, id, row: unwrap(kind, records[at]) }) as Change);
  mirror(read.filter((change) => !unsaved.has(nameOf(change))));
}

export async function loadTables(): Promise<void> {
  const load = (kind: TableKind): Promise<void> =>
    store("readonly", async (records) => {
      const range = IDBKeyRange.bound(`${kind}:`, `${kind};`);
      const [names, found] = await Promise.all([
        promisifyRequest(records.getAllKeys(range)),
        promisifyRequest(records.getAll(range)),
      ]);
      const ids = (names as string[]).map((name) => name.slice(kind.length + 1));
      mirrorRead(
        [...new Set([...ids, ...tables[kind].peek().keys()])].map((id) => ({ kind, id })),
        found,
      );
    });
  try {
    await Promise.all(TABLE_KINDS.map(load));
  } catch (error) {
    report((barrier = error as Error));
  }
}

export function currentRows(): Rows<TableKind> {
  return byKind(TABLE_KINDS, (kind: TableKind) => tables[kind].peek());
}

/** Undefined if it is missing or damaged. */
export async function readContent(id: string): Promise<Row<"content"> | undefined> {
  const waiting = unsaved.get(`content:${id}`);
  if (waiting?.kind === "content") return waiting.row;
  return unwrap("content", await get(`content:${id}`, store));
}

/** All of them or none. It reads nothing first and commits at once, so it does not wait for a busy page. */
async function write(changes: Change[]): Promise<void> {
  if (barrier) throw barrier;
  await store("readwrite", (records) => {
    const done = promisifyRequest(records.transaction);
    try {
      for (const change of changes) {
        if (change.row) records.put({ version: VERSION, data: change.row }, nameOf(change));
        else records.delete(nameOf(change));
      }
      records.transaction.commit();
    } catch (error) {
      records.transaction.abort();
      return done.catch(() => Promise.reject(error as Error));
    }
    return done;
  });
  otherTabs.postMessage(changes.flatMap(({ kind, id }) => (kind === "content" ? [] : { kind, id })));
}

async function writeUnsaved(changes: Change[]): Promise<boolean> {
  try {
    await write(changes);
  } catch (error) {
    failedAt = Date.now();
    report(error);
    return false;
  }
  for (const change of changes) if (unsaved.get(nameOf(change)) === change) unsaved.delete(nameOf(change));
  if (failedAt === undefined) return true;
  if (unsaved.size === 0) {
    failedAt = undefined;
    reportRecovery();
  } else if (changes.some(({ row }) => !row) || Date.now() - failedAt > RETRY_MS) {
    void writeUnsaved([...unsaved.values()]);
  }
  return true;
}

/** Makes changes at once in memory, and says whether they then reached the disk. */
export function save(changes: Change[]): Promise<boolean> {
  for (const change of changes) unsaved.set(nameOf(change), change);
  // No entry is on disk without its content.
  const contents = changes.flatMap(
    (change) => (change.kind === "text" && unsaved.get(`content:${change.row?.content}`)) || [],
  );
  const written = writeUnsaved([...new Set([...changes, ...contents])]);
  mirror(changes);
  return written;
}

/** Makes all of the changes, or throws and makes none. */
export async function saveWhole(changes: Change[]): Promise<void> {
  await write(changes);
  for (const change of changes) unsaved.delete(nameOf(change));
  mirror(changes);
}

/** Whether the browser has promised not to clear the storage by itself. Undefined until it has been asked. */
export const isPersistent = signal<boolean | undefined>(undefined);

/** Firefox puts the question to the reader, so it waits until they have made something. */
export function askToPersist(): void {
  if (isPersistent.peek() !== undefined) return;
  isPersistent.value = false;
  // Only a secure page has it.
  void (navigator as Partial<Navigator>).storage?.persist().then((granted) => (isPersistent.value = granted));
}

function restart(): void {
  barrier = new Error("Everything was erased.");
  unsaved.clear();
  location.reload();
}

/** Removes every record, and starts each open tab afresh so that none keeps a copy in memory. */
export async function eraseEverything(): Promise<void> {
  localNames().forEach(removeLocal);
  try {
    await clear(store);
  } catch (error) {
    report(error);
  }
  erasures.postMessage(null);
  restart();
}

erasures.onmessage = restart;

otherTabs.onmessage = ({ data: places }: MessageEvent<Change[]>) => {
  getMany(places.map(nameOf), store)
    .then((records) => mirrorRead(places, records))
    .catch(report);
};

// Leaving would cut a write short, so the browser asks first. A reading place is not worth the question.
addEventListener("beforeunload", (event) => {
  if ([...unsaved.values()].some(({ kind }) => kind !== "place")) event.preventDefault();
});

// A page that was kept for the Back button may have missed changes.
addEventListener("pageshow", ({ persisted }) => persisted && void loadTables());
