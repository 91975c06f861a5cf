// The JSON around a backup and a lesson: `{ format, version, check, data }`.

import * as v from "valibot";
import { decode } from "../../readers/decode";
import { MEGABYTE } from "../../readers/formats";
import { canonical } from "./merge";
import { VERSION } from "./schema";
import { fingerprintOf } from "./texts";

export type Format = "backup" | "lesson";

/** Browsers hold strings of about 500 million characters. */
export const MAX_BYTES = 400 * MEGABYTE;

const DAMAGED = "is damaged, or was changed in another program.";

const ENVELOPE = v.object({
  format: v.picklist(["easygist-backup", "easygist-lesson"]),
  version: v.pipe(v.number(), v.integer(), v.minValue(VERSION)),
  check: v.optional(v.unknown()),
  data: v.optional(v.unknown()),
});

/** Its message is a sentence that lacks its subject, the file. */
export class Refusal extends Error {}

export function wrap(format: Format, data: unknown): string {
  return JSON.stringify({ format: `easygist-${format}`, version: VERSION, check: checkOf(data), data });
}

const checkOf = (data: unknown): string => fingerprintOf([canonical(data ?? null)]);

/** Throws only a `Refusal`. */
export async function unwrap(file: Blob): Promise<{ format: Format; data: unknown }> {
  if (file.size === 0) throw new Refusal("is empty.");
  if (file.size > MAX_BYTES) throw new Refusal(`is too large. The limit is ${MAX_BYTES / MEGABYTE} MB.`);
  let json = "";
  try {
    json = decode(new Uint8Array(await file.arrayBuffer()), "utf-8");
    const { format, version, check, data } = v.parse(ENVELOPE, JSON.parse(json));
    if (version > VERSION) throw new Refusal("is from a newer version of easygist. Update easygist, and try again.");
    if (check !== checkOf(data)) throw new Refusal(DAMAGED);
    return { format: format === "easygist-backup" ? "backup" : "lesson", data };
  } catch (cause) {
    if (cause instanceof Refusal) throw cause;
    const isOurs = /easygist-(backup|lesson)/.test(json);
    throw new Refusal(isOurs ? DAMAGED : "is not a backup or a lesson from easygist.", { cause });
  }
}

export function contentsOf<S extends v.GenericSchema>(schema: S, data: unknown): v.InferOutput<S> {
  const result = v.safeParse(schema, data, { abortEarly: true });
  if (!result.success) throw new Refusal(DAMAGED);
  return result.output;
}

/** Puts the file's name before a refusal. */
export async function naming<T>({ name }: File, read: () => Promise<T>): Promise<T> {
  try {
    return await read();
  } catch (cause) {
    throw cause instanceof Refusal ? new Error(`“${name}” ${cause.message} Nothing was changed.`, { cause }) : cause;
  }
}
