// From a file's bytes to its text. Nothing here needs a DOM, so a worker and the command read alike.
import type { Archive } from "./archive";
import { findChapters } from "./books/chapters";
import { decode } from "./decode";
import { assembleTitled, type Block, NOT_LOADED, ReadError, type Reading } from "./document";
import { ACCEPTED_TYPES_IN_WORDS, MAX_FILE_BYTES, MAX_TEXT_FILE_BYTES, MEGABYTE } from "./formats";

declare const SINGLE_FILE: boolean;

export interface ReadOptions {
  /** Of a text or HTML file, where it is not to be recognized. */
  encoding?: string;
  /** Offsets into a text file are then those of the file itself. Otherwise each line ends in a line feed. */
  keepLineEnds?: boolean;
  /** Gives the bytes of a file that the bundle names. */
  load?: (address: string) => Promise<Uint8Array>;
}

const UNKNOWN_TYPE = `is a type of file that easygist cannot read. Use ${ACCEPTED_TYPES_IN_WORDS}.`;
/** How far into a file its type shows. */
const HEAD_BYTES = 1024;
/** Word's old .doc files start so, and so does a new one that has a password. */
const OLD_CONTAINER = "ÐÏ\x11à";

/** Reads a file. It throws only a `ReadError`. */
export async function readFile(name: string, bytes: Uint8Array, options: ReadOptions = {}): Promise<Reading> {
  try {
    requireSize(bytes, MAX_FILE_BYTES);
    const { document, chapters = findChapters(document), warning } = await readBytes(name, bytes, options);
    return { document, ...(chapters.length > 1 && { chapters }), ...(warning && { warning }) };
  } catch (cause) {
    if (cause instanceof ReadError) throw cause;
    const isMissing = cause instanceof Error && /^(ChunkLoad|Network)Error$/.test(cause.name);
    const damaged = "could not be opened. It may be damaged, or not the type of file that its name says.";
    throw new ReadError(isMissing ? NOT_LOADED : damaged, { cause });
  }
}

function requireSize(bytes: Uint8Array, limit: number): void {
  if (bytes.length > limit)
    throw new ReadError(`is too large. The limit for this type of file is ${limit / MEGABYTE} MB.`);
}

/** What a file holds outranks its name: programs save RTF and HTML as .doc, and a pipe has no name. */
async function readBytes(name: string, bytes: Uint8Array, options: ReadOptions, outer?: Archive): Promise<Reading> {
  const ending = /\.(\w+)$/.exec(name)?.[1].toLowerCase() ?? "";
  const head = decode(bytes.subarray(0, HEAD_BYTES), "windows-1252").trimStart();
  if (bytes.length === 0) return { document: { text: "" } };
  if (head.startsWith("%PDF-") || (ending === "pdf" && head.includes("%PDF-"))) {
    if (!SINGLE_FILE) return (await import(/* webpackChunkName: "pdf" */ "./pdf")).readPdf(bytes, options.load);
    throw new ReadError("is a PDF. This copy of easygist cannot read PDFs. Paste its text.");
  }
  if (head.startsWith("{\\rtf")) {
    return { document: assembleTitled((await import(/* webpackChunkName: "rtf" */ "./office/rtf")).readRtf(bytes)) };
  }
  if (head.startsWith(OLD_CONTAINER)) {
    throw new ReadError("is an old .doc file, or is locked with a password. Save it as .docx with no password.");
  }
  if (head.startsWith("PK\x03\x04")) {
    const reading = await (
      await import(/* webpackChunkName: "zipped" */ "./zipped")
    ).readZipped(bytes, readInset, outer);
    if (reading) return reading;
    throw new ReadError(ending === "pages" ? "is a Pages file. Export it as .docx and try again." : UNKNOWN_TYPE);
  }
  if (/^(eml|mht|mhtml)$/.test(ending) || /^MIME-Version:/i.test(head)) {
    return { document: await (await import(/* webpackChunkName: "mail" */ "./mail")).readMime(bytes) };
  }
  if (/^x?html?$/.test(ending) || /^(<\?xml[^>]*>\s*)?(<!--[^>]*>\s*)*<(!doctype html|html)\b/i.test(head)) {
    requireSize(bytes, MAX_TEXT_FILE_BYTES);
    const { decodeHtml, readPage, readWholePage } = await import(/* webpackChunkName: "html" */ "./html/file");
    return { document: (outer ? readWholePage : readPage)(decodeHtml(bytes, options.encoding)) };
  }
  if (/^(pdf|docx|odt|epub)$/.test(ending)) throw new Error("The file does not start as its type does.");
  if (head.startsWith("<?xml") && !/^(txt|md|)$/.test(ending)) throw new ReadError(UNKNOWN_TYPE);
  return { document: { text: readText(bytes, head, options) } };
}

function readText(bytes: Uint8Array, head: string, { encoding, keepLineEnds }: ReadOptions): string {
  if (!encoding && head.includes("\0\0\0")) throw new ReadError(UNKNOWN_TYPE);
  requireSize(bytes, MAX_TEXT_FILE_BYTES);
  const text = decode(bytes, encoding);
  if (text.includes("\0"))
    throw new ReadError(`is not plain text. Save it as UTF-8, or use ${ACCEPTED_TYPES_IN_WORDS}.`);
  return keepLineEnds ? text : text.replace(/\r\n?/g, "\n");
}

async function readInset(name: string, bytes: Uint8Array, outer: Archive): Promise<Block[]> {
  const { text, blocks } = (await readBytes(name, bytes, {}, outer)).document;
  if (blocks) return blocks.map(({ kind, start, end }) => ({ kind, text: text.slice(start, end) }));
  return text.split("\n").flatMap((line) => (line.trim() ? [{ kind: "paragraph", text: line.trim() }] : []));
}
