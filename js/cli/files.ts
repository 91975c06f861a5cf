import { createReadStream } from "node:fs";
import { getSystemErrorMap } from "node:util";
import type { ReadError, Reading } from "../../readers/document";
import { MAX_FILE_BYTES } from "../../readers/formats";
import { readFile } from "./readers";

export const STANDARD_INPUT = "-";

/** It stops as soon as there is enough for the reader to refuse. */
async function readBytes(file: string): Promise<Buffer> {
  const chunks: Buffer[] = [];
  let size = 0;
  const stream: AsyncIterable<Buffer> = file === STANDARD_INPUT ? process.stdin : createReadStream(file);
  for await (const chunk of stream) {
    chunks.push(chunk);
    if ((size += chunk.length) > MAX_FILE_BYTES) break;
  }
  return Buffer.concat(chunks);
}

export async function read(file: string, encoding?: string): Promise<Reading> {
  const bytes = await readBytes(file).catch((error: NodeJS.ErrnoException) => {
    const cause = error.code === "EISDIR" ? "it is a folder" : getSystemErrorMap().get(error.errno ?? 0)?.[1];
    throw new Error(cause ?? error.message);
  });
  return readFile(file, bytes, encoding).catch(({ message }: ReadError) => {
    throw new Error(`it ${message}`);
  });
}
