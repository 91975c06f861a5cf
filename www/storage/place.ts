// How many letters of the open text are above the top of the window.

import { readRecord, writeRecord } from "../../ui/storage/records";

export function readPlace(textId: string): number {
  const { text, letters } = readRecord("place") ?? {};
  return text === textId && typeof letters === "number" ? letters : 0;
}

export function writePlace(textId: string, letters: number): void {
  writeRecord("place", { text: textId, letters });
}
