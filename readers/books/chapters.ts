// The chapters of a book that has no table of contents of its own, and one chapter as a document.
import type { Document } from "easygist";
import type { Chapter } from "../document";

const NUMBER = String.raw`\d{1,3}|[IVXLC]{1,8}|(?:one|two|three|four|five|six|seven|eight|nine|ten|eleven|twelve|\w+teen|\w+ty(?:-\w+)?)`;
const HEADING = new RegExp(String.raw`^[# \t]{0,40}((?:chapter|stave|letter) (?:${NUMBER})\b[^\r\n]{0,80})$`, "gim");
/** Less than this under a heading makes it a line of the table of contents. */
export const SHORTEST_CHAPTER = 300;

/** "IV." or "IV. THE RED CIRCLE", as many old books have it. */
const NUMERAL_HEADING = /^[# \t]{0,40}([IVXL]{1,7}(?:\.?|\. [^\r\na-z]{1,80}))$/gm;
/** The name that may stand under a bare "Chapter 4". */
const NAME = /^\s{1,8}(\p{Lu}[^\r\n]{0,78}[^\r\n.,:;"”’'])(\r?\n){2}/u;

export function findChapters({ text }: Document): Chapter[] {
  const chapters = chaptersUnder(HEADING, text);
  return chapters.length > 1 ? chapters : chaptersUnder(NUMERAL_HEADING, text);
}

function chaptersUnder(heading: RegExp, text: string): Chapter[] {
  // A wrapped line may start with "Chapter 2" as well, but it has no blank line above it.
  const standsAlone = (index: number): boolean =>
    index === 0 || /(\n\r?|\r)[\n\r]$/.test(text.slice(Math.max(0, index - 3), index));
  const headings = [...text.matchAll(heading)].filter(
    ({ index, 1: line }) => standsAlone(index) && !/\s\p{Ll}+ .*\.$/u.test(line),
  );
  return headings
    .map(({ index, 0: whole, 1: line }, place) => {
      const [title, after] = [line.trim(), index + whole.length];
      const name = /^(\w+ )?[\w-]+\.?$/.test(title) && NAME.exec(text.slice(after, after + 100))?.[1];
      return {
        title: name ? `${title.replace(/\.$/, "")}: ${name}` : title,
        start: index,
        end: headings.at(place + 1)?.index ?? text.length,
      };
    })
    .filter(({ start, end }) => end - start >= SHORTEST_CHAPTER);
}

export function chapterOf({ text, blocks }: Document, { title, start, end }: Chapter): Document {
  const inside = blocks
    ?.filter((block) => block.start >= start && block.end <= end)
    .map((block) => ({ ...block, start: block.start - start, end: block.end - start }));
  return { title, text: text.slice(start, end), ...(inside && { blocks: inside }) };
}
