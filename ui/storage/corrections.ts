import { readRecord, writeRecord } from "./records";

/** The reader chose the meaning `to` for a word that was given the meaning `from`. Both are `meaningKey`s. */
export interface Correction {
  document: number;
  /** Where the word or phrase starts. */
  start: number;
  /** Where it was asked about: each word of a phrase has other meanings of its own. */
  offset: number;
  from: string;
  to: string;
}

function isCorrection(value: unknown): value is Correction {
  const { document, start, offset, from, to } = Object(value) as Partial<Correction>;
  return [document, start, offset].every(Number.isInteger) && typeof from === "string" && typeof to === "string";
}

export function readCorrections(textId: string): Correction[] {
  const chosen = readRecord(`meanings:${textId}`)?.chosen;
  return Array.isArray(chosen) ? chosen.filter(isCorrection) : [];
}

export function writeCorrections(textId: string, chosen: Correction[]): void {
  writeRecord(`meanings:${textId}`, { chosen });
}
