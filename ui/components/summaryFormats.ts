import type { Document, Sentence, Summary } from "easygist";
import { isReworded, rewordedNote, withRewordedNote } from "../easier/edits";

/** What to call one of the documents. */
export function sourceName(documents: readonly Document[], index: number): string {
  return documents[index]?.title ?? `Text ${index + 1}`;
}

/** With several documents, a line for each sentence that names its source. */
export function summaryAsText({ text, sentences }: Summary, documents: readonly Document[]): string {
  const lines = sentences.map(({ text, document }) => `${text} (${sourceName(documents, document)})`);
  return withRewordedNote(documents.length === 1 ? text : lines.join("\n"), sentences);
}

export function summaryAsMarkdown(sentences: readonly Sentence[], documents: readonly Document[]): string {
  const several = documents.length > 1;
  const title = (several ? undefined : documents[0]?.title) ?? "Summary";
  const items = sentences.map(({ text, document }) => {
    const source = several ? ` *(${escapeMarkdown(sourceName(documents, document))})*` : "";
    return `- ${escapeMarkdown(text)}${source}\n`;
  });
  const note = sentences.some(isReworded) ? `\n*${rewordedNote(sentences)}*\n` : "";
  return `# ${escapeMarkdown(title)}\n\n${items.join("")}${note}`;
}

/** Keeps text from being read as emphasis, a link, HTML, maths, or the start of a nested list. */
function escapeMarkdown(text: string): string {
  return text
    .replace(/\s+/g, " ")
    .replace(/[\\`*_[\]<>#|~$&]/g, "\\$&")
    .replace(/^[-+]/, "\\$&")
    .replace(/^(\d+)([.)])(?= |$)/, "$1\\$2");
}
