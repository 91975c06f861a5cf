// A backup's data: the settings, and for each kind of record a list of `[id, row]`.

import * as v from "valibot";
import { contentsOf, wrap } from "./envelope";
import type { Fields } from "./local";
import { byKind, type Kind, KINDS, type Rows, SCHEMAS } from "./schema";

export interface Backup {
  rows: Rows;
  settings: Fields;
}

const table = (kind: Kind): v.GenericSchema =>
  v.pipe(
    v.array(v.strictTuple([v.string(), SCHEMAS[kind]])),
    v.transform((pairs) => new Map(pairs)),
  );

const BACKUP = v.pipe(
  v.object({
    rows: v.object(byKind<{ [K in Kind]: v.GenericSchema<unknown, Rows[K]> }>(KINDS, table)),
    settings: v.record(v.string(), v.unknown()),
  }),
  v.check(({ rows }) =>
    [...rows.text].every(([id, { content }]) => !id.includes("/") && (!content || rows.content.has(content))),
  ),
);

export function backupAsJson({ rows, settings }: Backup): string {
  return wrap("backup", { settings, rows: byKind(KINDS, (kind: Kind) => [...rows[kind]]) });
}

export function backupFrom(data: unknown): Backup {
  return contentsOf(BACKUP, data);
}
