import type { Document } from "easygist";
import { decode, requireLegible } from "./decode";
import { ReadError } from "./document";
import { readHtmlFile } from "./html";

export { readHtml } from "./html";

/** Set by the build. The single file has no room for the PDF library. */
declare const SINGLE_FILE: boolean;

const MEGABYTE = 1_000_000;

/** The limit for PDF and Word files, which are mostly pictures and fonts when they are this large. */
export const MAX_FILE_BYTES = 50 * MEGABYTE;
/** The limit for text, Markdown and HTML files. */
export const MAX_TEXT_FILE_BYTES = 10 * MEGABYTE;

interface Format {
  /** The first is the one that messages name. */
  endings: string[];
  mediaType: string;
  maxBytes: number;
  read(file: File): Promise<Document>;
}

async function readPlainText(file: File): Promise<Document> {
  // A text area would make the same change, and offsets must hold in both.
  return { text: (await decode(file)).replace(/\r\n?/g, "\n") };
}

const FORMATS: Format[] = [
  { endings: [".txt", ".text"], mediaType: "text/plain", maxBytes: MAX_TEXT_FILE_BYTES, read: readPlainText },
  { endings: [".md", ".markdown"], mediaType: "text/markdown", maxBytes: MAX_TEXT_FILE_BYTES, read: readPlainText },
  { endings: [".html", ".htm"], mediaType: "text/html", maxBytes: MAX_TEXT_FILE_BYTES, read: readHtmlFile },
  {
    endings: [".docx"],
    mediaType: "application/vnd.openxmlformats-officedocument.wordprocessingml.document",
    maxBytes: MAX_FILE_BYTES,
    read: async (file) => (await import(/* webpackChunkName: "docx" */ "./docx")).readDocx(file),
  },
];
if (!SINGLE_FILE) {
  FORMATS.push({
    endings: [".pdf"],
    mediaType: "application/pdf",
    maxBytes: MAX_FILE_BYTES,
    read: async (file) => (await import(/* webpackChunkName: "pdf" */ "./pdf")).readPdf(file),
  });
}

/** File name endings, for a file picker's `accept`. */
export const ACCEPTED_TYPES = FORMATS.flatMap((format) => format.endings);
/** The same for people to read: ".txt, .md, .html, .docx or .pdf". */
export const ACCEPTED_TYPES_IN_WORDS = new Intl.ListFormat("en-GB", { type: "disjunction" }).format(
  FORMATS.map((format) => format.endings[0]),
);

function formatOf(file: File): Format {
  const name = file.name.toLowerCase();
  const format =
    FORMATS.find(({ endings }) => endings.some((ending) => name.endsWith(ending))) ??
    FORMATS.find(({ mediaType }) => mediaType === file.type);
  if (format) return format;
  if (name.endsWith(".pdf")) throw new ReadError("is a PDF. This copy of easygist cannot read PDFs. Paste its text.");
  if (/\.(doc|rtf|odt|pages)$/.test(name)) {
    throw new ReadError("is a type of file that easygist cannot read. Save it as .docx and try again.");
  }
  throw new ReadError(`is a type of file that easygist cannot read. Use ${ACCEPTED_TYPES_IN_WORDS}.`);
}

/** Reads a file's text. A refusal's message names the file and the cause, and is ready to show. */
export async function readFile(file: File): Promise<Document> {
  try {
    const format = formatOf(file);
    if (file.size > format.maxBytes) {
      throw new ReadError(`is too large. The limit for this type of file is ${format.maxBytes / MEGABYTE} MB.`);
    }
    if (file.size === 0) throw new ReadError("is empty.");
    const document = await format.read(file);
    if (!document.text.trim()) throw new ReadError("has no text in it.");
    requireLegible(document.text);
    return { title: file.name.replace(/(?<=.)\.\w+$/, ""), ...document };
  } catch (cause) {
    throw new Error(`“${file.name}” ${explain(cause)}`, { cause });
  }
}

function explain(cause: unknown): string {
  if (cause instanceof ReadError) return cause.message;
  if (cause instanceof Error && cause.name === "ChunkLoadError") {
    return "needs a part of easygist that did not load. Go online and try again.";
  }
  return "could not be opened. It may be damaged, or not the type of file that its name says.";
}
