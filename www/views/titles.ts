import type { Document, Sentence } from "easygist";
import { counted } from "../../ui/components/wording";

/** A `heading` that opens the only document is its title, and is not shown twice. */
export function titled(
  documents: Document[],
  sentences: Sentence[],
): { title: string; heading?: string; body: Sentence[] } {
  if (documents.length > 1) return { title: counted(documents.length, "text"), body: sentences };
  const given = documents[0].title;
  const opening = sentences.filter(({ block, kind }) => kind === "heading" && block === sentences[0].block);
  const heading = opening.map(({ text }) => text).join(" ");
  if (heading && (given ?? heading).includes(heading))
    return { title: heading, heading, body: sentences.slice(opening.length) };
  return { title: given ?? "Your text", body: sentences };
}
