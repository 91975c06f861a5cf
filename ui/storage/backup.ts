import { MEGABYTE } from "../../readers/formats";
import { download } from "../components/download";
import { counted } from "../components/wording";
import { notify } from "../notices";
import { backupAsJson, backupFrom } from "./backupFormat";
import { askToPersist, currentRows, readContent, saveWhole } from "./database";
import { MAX_BYTES, naming, Refusal, unwrap } from "./envelope";
import { merge } from "./merge";
import { causeOf } from "./problems";
import type { Row } from "./schema";
import { adoptSettings, chosenSettings } from "./settings";

export async function saveBackup(): Promise<void> {
  const rows = currentRows();
  const [text, content] = [new Map(rows.text), new Map<string, Row<"content">>()];
  for (const [id, entry] of rows.text) {
    if (!entry.content || content.has(entry.content)) continue;
    const found = await readContent(entry.content);
    if (found) content.set(entry.content, found);
    // One damaged text must not spoil the backup of everything else.
    else text.set(id, { ...entry, content: undefined });
  }
  const file = new Blob([backupAsJson({ rows: { ...rows, text, content }, settings: chosenSettings() })]);
  if (file.size > MAX_BYTES)
    throw new Error(`A backup can hold ${MAX_BYTES / MEGABYTE} MB. Delete some long books, and empty the bin.`);
  download(`easygist-backup-${new Date().toLocaleDateString("sv")}.json`, "application/json", file);
}

/** Adds a backup's data to what is here, whole or not at all. */
export async function restore(data: unknown): Promise<void> {
  const { rows, settings } = backupFrom(data);
  const before = currentRows();
  const changes = merge(before, rows);
  await saveWhole(changes).catch((cause: unknown) => {
    throw new Refusal(`could not be added. ${causeOf(cause)}`, { cause });
  });
  adoptSettings(settings);
  askToPersist();

  const added = (kind: "text" | "word"): string => {
    const alive = (table: ReadonlyMap<string, { deletedAt?: number }>): number =>
      [...table.values()].filter(({ deletedAt }) => deletedAt === undefined).length;
    return counted(alive(currentRows()[kind]) - alive(before[kind]), `new ${kind}`);
  };
  const news = `The backup is now part of your things: ${added("text")} and ${added("word")}.`;
  notify({ topic: "opening", text: changes.length > 0 ? news : "You already have everything in this backup." });
}

export function restoreFile(file: File): Promise<void> {
  return naming(file, async () => {
    const { format, data } = await unwrap(file);
    if (format !== "backup") throw new Refusal("is a lesson, not a backup. Open it from the page's start screen.");
    await restore(data);
  });
}
