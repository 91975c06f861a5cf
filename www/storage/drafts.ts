// Each text has its own draft, so opening another text loses no writing.

import { readRecord, removeRecord, writeRecord } from "./records";

export function readDraft(textId: string): string {
  const text = readRecord(`draft:${textId}`)?.text;
  return typeof text === "string" ? text : "";
}

export function writeDraft(textId: string, text: string): void {
  if (text) writeRecord(`draft:${textId}`, { text });
  else removeRecord(`draft:${textId}`);
}
