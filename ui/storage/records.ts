// Everything that the page keeps is a record, `{ version, data }`. Small ones are in localStorage, which writes at
// once; the open text can be a book, and is in IndexedDB. A failure is reported, and the page goes on from memory.

import { clear, createStore, get, update } from "idb-keyval";
import { notify } from "../notices";

const VERSION = 1;
const PREFIX = "easygist:";

const largeRecords = createStore("easygist", "records");
const erasures = new BroadcastChannel("easygist:erased");

export type Fields = Partial<Record<string, unknown>>;

class NewerVersion extends Error {}

/** Each cause is told once, and not at every key that is typed. */
const reported = new Set<string>();

function report(error: unknown): undefined {
  let cause = "This browser does not let easygist save anything.";
  if (error instanceof NewerVersion)
    cause = "A newer version of easygist saved your things, so this one leaves them alone.";
  if (error instanceof DOMException && error.name === "QuotaExceededError") cause = "This browser's storage is full.";
  if (reported.has(cause)) return;
  reported.add(cause);
  notify({
    topic: "storage",
    problem: true,
    text: `${cause} You can go on, but new work is lost when you close the page.`,
  });
}

/** Throws for a later release's record, which must be neither misread nor overwritten. */
function unwrap(record: unknown): Fields | undefined {
  const { version, data } = Object(record) as Fields;
  if (typeof version === "number" && version > VERSION) throw new NewerVersion();
  return version === VERSION ? (Object(data) as Fields) : undefined;
}

function stored(name: string): Fields | undefined {
  const json = localStorage.getItem(PREFIX + name);
  try {
    return unwrap(JSON.parse(json ?? "null"));
  } catch (error) {
    if (error instanceof SyntaxError) return undefined;
    throw error;
  }
}

function attempt<T>(action: () => T): T | undefined {
  try {
    return action();
  } catch (error) {
    return report(error);
  }
}

export function readRecord(name: string): Fields | undefined {
  return attempt(() => stored(name));
}

/** Sets the given fields and keeps the others, which another tab may have changed. */
export function writeRecord(name: string, fields: object): void {
  attempt(() => {
    localStorage.setItem(PREFIX + name, JSON.stringify({ version: VERSION, data: { ...stored(name), ...fields } }));
  });
}

export function removeRecord(name: string): void {
  attempt(() => stored(name) && localStorage.removeItem(PREFIX + name));
}

export function recordNames(start: string): string[] {
  const keys = attempt(() => Object.keys(localStorage)) ?? [];
  return keys.filter((key) => key.startsWith(PREFIX + start)).map((key) => key.slice(PREFIX.length));
}

/** Hears the name of each record that another tab writes or removes. Returns a function that stops listening. */
export function onRecordChange(listener: (name: string) => void): () => void {
  const hear = ({ key }: StorageEvent): void => {
    if (key?.startsWith(PREFIX)) listener(key.slice(PREFIX.length));
  };
  addEventListener("storage", hear);
  return () => removeEventListener("storage", hear);
}

export async function readLargeRecord(name: string): Promise<Fields | undefined> {
  try {
    return unwrap(await get(name, largeRecords));
  } catch (error) {
    return report(error);
  }
}

export async function writeLargeRecord(name: string, data: object): Promise<void> {
  try {
    await update(name, (before) => ({ version: VERSION, data: { ...unwrap(before), ...data } }), largeRecords);
  } catch (error) {
    report(error);
  }
}

/** Removes every record, and starts each open tab afresh so that none keeps a copy in memory. */
export async function eraseEverything(): Promise<void> {
  for (const name of recordNames("")) localStorage.removeItem(PREFIX + name);
  try {
    await clear(largeRecords);
  } catch (error) {
    report(error);
  }
  erasures.postMessage(null);
  location.reload();
}

erasures.onmessage = () => location.reload();
