// What can be read, and how much of it. The page needs this without the readers themselves.

/** Set by the build. The single file has no room for the PDF library. */
declare const SINGLE_FILE: boolean;

export const MEGABYTE = 1_000_000;
/** The limit for PDFs, e-books and word processors' files, which are mostly pictures and fonts when this large. */
export const MAX_FILE_BYTES = 50 * MEGABYTE;
/** The limit for text, Markdown, subtitle and HTML files. Ten million characters may take this much. */
export const MAX_TEXT_FILE_BYTES = 30 * MEGABYTE;
/** The limit for the parts of an archive that hold its text. A 500,000-word Word file has about half this much. */
export const MAX_UNPACKED_BYTES = 100 * MEGABYTE;

const NAMED = [
  ".txt",
  ".md",
  ".html",
  ".docx",
  ".odt",
  ".rtf",
  ".epub",
  ".srt",
  ".vtt",
  ...(SINGLE_FILE ? [] : [".pdf"]),
];

/** File name endings, for a file picker's `accept`. */
export const ACCEPTED_TYPES = [...NAMED, ".text", ".markdown", ".htm", ".xhtml", ".mht", ".mhtml", ".eml", ".sbv"];
/** The main ones, for people to read. */
export const ACCEPTED_TYPES_IN_WORDS = `${NAMED.slice(0, -1).join(", ")} or ${NAMED[NAMED.length - 1]}`;
