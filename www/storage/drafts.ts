// Each text has its own draft, so opening another text loses no writing.

import { onRecordChange, readRecord, removeRecord, writeRecord } from "../../ui/storage/records";

export function readDraft(textId: string): string {
  const text = readRecord(`draft:${textId}`)?.text;
  return typeof text === "string" ? text : "";
}

/** Hears what another tab writes, so that typing here does not overwrite it. */
export function onDraftChange(textId: string, listener: (text: string) => void): () => void {
  return onRecordChange((name) => {
    if (name === `draft:${textId}`) listener(readDraft(textId));
  });
}

export function writeDraft(textId: string, text: string): void {
  if (text) writeRecord(`draft:${textId}`, { text });
  else removeRecord(`draft:${textId}`);
}
