// The records in localStorage, which are read without waiting: the settings, and what the first release left there.

import { NewerVersion, report } from "./problems";

const VERSION = 1;
const PREFIX = "easygist:";

export type Fields = Partial<Record<string, unknown>>;

function stored(name: string): Fields | undefined {
  const json = localStorage.getItem(PREFIX + name);
  try {
    const { version, data } = Object(JSON.parse(json ?? "null")) as Fields;
    if (typeof version === "number" && version > VERSION) throw new NewerVersion();
    return version === VERSION ? (Object(data) as Fields) : undefined;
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

export function readLocal(name: string): Fields | undefined {
  return attempt(() => stored(name));
}

/** Sets the given fields and keeps the others, which another tab may have changed. */
export function writeLocal(name: string, fields: object): void {
  attempt(() => {
    localStorage.setItem(PREFIX + name, JSON.stringify({ version: VERSION, data: { ...stored(name), ...fields } }));
  });
}

export function removeLocal(name: string): void {
  attempt(() => localStorage.removeItem(PREFIX + name));
}

export function localNames(): string[] {
  const keys = attempt(() => Object.keys(localStorage)) ?? [];
  return keys.filter((key) => key.startsWith(PREFIX)).map((key) => key.slice(PREFIX.length));
}
