import type { Client } from "easygist/client";
import { restore } from "../../ui/storage/backup";
import { naming, unwrap } from "../../ui/storage/envelope";
import { goTo } from "../app/route";
import { openLesson } from "../lesson/lessonFile";

/** Opens a backup or a lesson. */
export function openOwnFile(client: Client, file: File, signal: AbortSignal): Promise<void> {
  return naming(file, async () => {
    const { format, data } = await unwrap(file);
    signal.throwIfAborted();
    if (format === "lesson") return openLesson(client, data, signal);
    await restore(data);
    goTo("texts");
  });
}
