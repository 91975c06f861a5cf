// Every way of getting text in ends here. It adds to the library, and never replaces anything.

import { signal } from "@preact/signals";
import type { Document } from "easygist";
import type { Client } from "easygist/client";
import { readInWorker } from "../../readers/client";
import type { Reading } from "../../readers/document";
import { readHtml } from "../../readers/html";
import { describeError } from "../../ui/components/wording";
import { dismiss, notify, offerUndo } from "../../ui/notices";
import { save } from "../../ui/storage/database";
import type { Row } from "../../ui/storage/schema";
import { newId } from "../../ui/storage/texts";
import { goTo, route, tabText } from "../app/route";
import { changeEntry, entryWith, withContent } from "../storage/library";
import { openText, showText } from "../storage/text";
import { check } from "./check";
import { addDocuments, withNames } from "./sources";

/** Set while a text is being opened. Aborting it cancels that. */
export const opening = signal<AbortController | undefined>(undefined);

export type Source = File | Document;

const ONLY_LINKS = /^\s*(?:(?:https?:\/\/|www\.)\S+(?:\s+|$)){1,20}$/i;
const LINK_ADVICE =
  "This is a link, and easygist does not go online. Open the link, copy the text of the page, and paste that here. " +
  "Or use the easygist browser extension on that page.";

/** What a paste or a drop holds. Formatted text comes first: word processors put a picture of it among the files. */
export function sourcesIn(data: DataTransfer): Source[] {
  const text = data.getData("text/plain");
  const html = data.getData("text/html");
  // Some browsers copy a link with its page's title as the formatted text.
  const rich = html && !ONLY_LINKS.test(text) ? readHtml(html) : undefined;
  if (rich?.text.trim()) return [rich];
  if (data.files.length > 0) return Array.from(data.files);
  return text.trim() ? [{ text }] : [];
}

/** Mail programs and editors change a file's ending. */
async function isOwnFile(file: File): Promise<boolean> {
  return /\.json$/i.test(file.name) || /^\{\s*"format":\s*"easygist-/.test(await file.slice(0, 100).text());
}

/** Opens `sources` as a new text, or beside the open one if `adding`. Says whether it did. */
export async function open(client: Client, sources: Source[], adding: boolean): Promise<boolean> {
  opening.peek()?.abort();
  dismiss("opening");
  dismiss("unread");
  const work = (opening.value = new AbortController());
  const { signal } = work;
  signal.addEventListener("abort", () => (opening.value = undefined));
  const beside = adding ? tabText.peek() : undefined;
  try {
    const readings: Reading[] = [];
    for (const source of sources) {
      if (source instanceof File && (await isOwnFile(source))) {
        if (sources.length > 1) throw new Error(`Please open “${source.name}” by itself.`);
        await (await import("./ownFile")).openOwnFile(client, source, signal);
        return true;
      }
      if (!(source instanceof File) && ONLY_LINKS.test(source.text)) throw new Error(LINK_ADVICE);
      const reading = source instanceof File ? await readInWorker(source, signal) : { document: source };
      await check(client, [reading.document], signal, source instanceof File ? `“${source.name}”: ` : "");
      readings.push(reading);
    }

    const added = readings.map(({ document }) => document);
    const earlier = beside === undefined ? [] : (openText.peek()?.documents ?? []);
    const documents = await withNames(client, [...earlier, ...added]);
    if (documents.length > 1) await check(client, documents, signal);
    signal.throwIfAborted();
    const content = { documents, chapters: documents.length === 1 ? readings[0].chapters : undefined };
    if (beside !== undefined && beside === tabText.peek()) addDocuments(beside, content);
    else await addText(content);
    const warnings = readings.flatMap(({ warning }) => warning ?? []);
    if (warnings.length > 0) notify({ topic: "unread", problem: true, text: warnings.join(" ") });
    return true;
  } catch (error) {
    if (!signal.aborted) notify({ topic: "opening", problem: true, text: describeError(error) });
    return false;
  } finally {
    if (opening.peek() === work) opening.value = undefined;
  }
}

async function addText(content: Row<"content">): Promise<void> {
  const same = await entryWith(content);
  const [id, screen, before] = [same?.id ?? newId(), route.peek(), openText.peek()];
  if (!same?.content) void save(withContent(id, content));
  showText(id);
  if (!before || before.owner === id || screen === "new") return;
  offerUndo("opening", "A new text is open. The other one is in My texts.", () => {
    goTo(screen, before.id);
    if (!same) changeEntry(id, { deletedAt: Date.now() });
  });
}
