import iconv from "iconv-lite";
import { chardet } from "jschardet";
import { createReadStream } from "node:fs";
import { getSystemErrorMap } from "node:util";

export const STANDARD_INPUT = "-";

/** What editors on Windows, macOS and Linux save English text in. */
const ENCODINGS = ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "windows-1252", "mac-roman"];
/** More than this cannot be within the limit of 10 million characters in any of them. */
const MAX_BYTES = 30_000_003;

async function readBytes(file: string): Promise<Buffer> {
  const chunks: Buffer[] = [];
  let size = 0;
  for await (const chunk of (file === STANDARD_INPUT
    ? process.stdin
    : createReadStream(file)) as AsyncIterable<Buffer>) {
    size += chunk.length;
    if (size > MAX_BYTES) throw new Error("it is larger than the limit of 10 million characters");
    chunks.push(chunk);
  }
  return Buffer.concat(chunks);
}

export async function readText(file: string, encoding?: string): Promise<string> {
  const bytes = await readBytes(file).catch((error: NodeJS.ErrnoException) => {
    const cause = error.code === "EISDIR" ? "it is a folder" : getSystemErrorMap().get(error.errno ?? 0)?.[1];
    throw new Error(cause ?? error.message);
  });
  encoding ??= chardet.detect(bytes, { includeEncodings: ENCODINGS, maxBytes: MAX_BYTES }).encoding ?? undefined;
  if (!encoding) throw new Error("it is not plain text; save it as text, or open it in the easygist page");
  // "UTF-8-SIG" is the detector's own name for UTF-8 with a byte order mark.
  const text = iconv.decode(bytes, encoding.replace(/-SIG$/, ""));
  // TextEdit saves this by default.
  if (text.startsWith("{\\rtf")) throw new Error("it is rich text; save it as plain text");
  return text;
}

export const isEncoding = (name: string): boolean => iconv.encodingExists(name);
