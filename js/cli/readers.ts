// The readers, as Node runs them.
import { TextDecoder } from "@exodus/bytes/encoding.js";
import { readFile as readFromDisk } from "node:fs/promises";
import * as readers from "../../readers";
import type { Reading } from "../../readers/document";

// Node 20's own decoder, which the mail parser would use, loses the quotation marks of Windows-1252.
Object.assign(globalThis, { TextDecoder });

const load = async (address: string): Promise<Uint8Array> => new Uint8Array(await readFromDisk(new URL(address)));

export function readFile(name: string, bytes: Uint8Array, encoding?: string): Promise<Reading> {
  return readers.readFile(name, bytes, { encoding, keepLineEnds: true, load });
}
