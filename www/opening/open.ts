// Every way of getting text in ends here. The open text is replaced only by one that the engine has accepted.

import { batch, signal } from "@preact/signals";
import type { Document } from "easygist";
import type { Client } from "easygist/client";
import { dismiss, notify, offerUndo } from "../../ui/notices";
import { goTo, isView, route } from "../app/route";
import { describeError } from "../../ui/components/wording";
import { readInWorker } from "../../readers/client";
import type { Reading } from "../../readers/document";
import { readHtml } from "../../readers/html";
import { readDraft, writeDraft } from "../storage/drafts";
import { changeSettings, settings } from "../../ui/storage/settings";
import { type Book, type OpenText, openText, replaceText } from "../storage/text";

/** Set while a text is being opened. Aborting it cancels that. */
export const opening = signal<AbortController | undefined>(undefined);

export type Source = File | Document;

/** What a paste or a drop holds. Formatted text comes first: word processors put a picture of it among the files. */
export function sourcesIn(data: DataTransfer): Source[] {
  const text = data.getData("text/plain");
  const html = data.getData("text/html");
  const rich = html ? readHtml(html) : undefined;
  if (rich?.text.trim()) return [rich];
  if (data.files.length > 0) return Array.from(data.files);
  return text.trim() ? [{ text }] : [];
}

/** Opens `sources` in place of the open text, or beside it if `adding`. */
export async function open(client: Client, sources: Source[], adding: boolean): Promise<void> {
  opening.peek()?.abort();
  dismiss("opening");
  dismiss("unread");
  const work = (opening.value = new AbortController());
  const { signal } = work;
  signal.addEventListener("abort", () => (opening.value = undefined));
  try {
    const readings: Reading[] = [];
    for (const source of sources) {
      const reading = source instanceof File ? await readInWorker(source, signal) : { document: source };
      await check(client, [reading.document], signal, source instanceof File ? `“${source.name}”: ` : "");
      readings.push(reading);
    }
    const added = readings.map(({ document }) => document);
    const documents = adding ? [...(openText.peek()?.documents ?? []), ...added] : added;
    if (documents.length > 1) await check(client, documents, signal, "");
    signal.throwIfAborted();
    const chapters = documents.length === 1 ? readings[0].chapters : undefined;
    const book = chapters && { whole: documents[0], chapters, chosen: null };
    change(documents, adding, isView(route.peek()) ? "A new text is open." : undefined, book);
    const warnings = readings.flatMap(({ warning }) => warning ?? []);
    if (warnings.length > 0) notify({ topic: "unread", problem: true, text: warnings.join(" ") });
  } catch (error) {
    if (!signal.aborted) notify({ topic: "opening", problem: true, text: describeError(error) });
  } finally {
    if (opening.peek() === work) opening.value = undefined;
  }
}

export function closeDocument({ documents }: OpenText, index: number): void {
  change(documents.toSpliced(index, 1), true, "One text was closed.");
}

/** The quickest call that meets every refusal of the engine. */
async function check(client: Client, documents: Document[], signal: AbortSignal, name: string): Promise<void> {
  const { sentences } = await client
    .summarize(documents, { method: "centroid", sentences: 1, easiness: 0 }, { signal })
    .catch((cause: unknown) => Promise.reject(new Error(name + describeError(cause))));
  if (sentences.length === 0) throw new Error(`${name}There are no sentences in this text.`);
}

/** With `news`, the reader is told, and can undo the change. */
function change(documents: Document[], sameSubject: boolean, news: string | undefined, book?: Book): void {
  const before = openText.peek();
  const { sentences, query } = settings.peek();
  batch(() => {
    const { id } = replaceText(documents, book);
    if (!sameSubject) changeSettings({ sentences: null, query: "" });
    else if (before && !readDraft(id)) writeDraft(id, readDraft(before.id));
    goTo("summary");
  });
  if (!before || !news) return;
  offerUndo("opening", news, () => {
    replaceText(before.documents, before.book);
    changeSettings({ sentences, query });
  });
}
