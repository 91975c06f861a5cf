import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { ROOT } from "../scripts/shell.js";
import { countWords, prose } from "../tests/support/prose.js";

/**
 * @typedef {{ name: string, input: string | string[] }} Column
 * @typedef {Record<"short" | "article" | "generated" | "documents" | "book", Column>} Inputs
 */

const DOCUMENTS = 25;
const [SHORT, ARTICLE, DOCUMENT, BOOK] = [1000, 4000, 600, 500_000];
const OWN_TEXTS = [join(ROOT, "www", "samples"), join(ROOT, "tests", "texts")];

/** @param {string} folder */
function paragraphsIn(folder) {
  const files = readdirSync(folder).filter((name) => /\.(txt|md)$/.test(name));
  return files.sort().flatMap((name) => `${readFileSync(join(folder, name), "utf8").trim()}\n\n`.split(/(?<=\n\s*\n)/));
}

/**
 * @param {string[]} paragraphs
 * @param {number[]} lengths in words
 * @returns {string[] | undefined} texts that follow each other, if there are enough words
 */
function cut(paragraphs, lengths) {
  let next = 0;
  const texts = lengths.map((words) => {
    const start = next;
    for (let count = 0; count < words && next <= paragraphs.length;) count += countWords(paragraphs[next++] ?? "");
    return paragraphs.slice(start, next).join("");
  });
  return next <= paragraphs.length ? texts : undefined;
}

/**
 * What the prose is too short for is generated.
 * @param {string} [folder] of English .txt or .md files, in place of the repository's own
 * @returns {Inputs}
 */
export function makeInputs(folder) {
  const paragraphs = (folder ? [folder] : OWN_TEXTS).flatMap(paragraphsIn);
  if (!cut(paragraphs, [ARTICLE])) throw new Error(`${folder} must hold ${ARTICLE} words in .txt or .md files.`);
  const generate = (/** @type {number[]} */ lengths) => lengths.map((words, seed) => prose(words, seed + 1));
  const column = (/** @type {string} */ name, /** @type {number[]} */ lengths, texts = cut(paragraphs, lengths)) => {
    const all = texts ?? generate(lengths);
    return { name: `${name}, ${texts ? "prose" : "generated"}`, input: all.length > 1 ? all : all[0] };
  };
  return {
    short: column("1,000 words", [SHORT]),
    article: column("4,000 words", [ARTICLE]),
    generated: { name: "4,000 words, generated", input: prose(ARTICLE) },
    documents: column(`${DOCUMENTS} documents`, Array(DOCUMENTS).fill(DOCUMENT)),
    book: column("Book", [BOOK]),
  };
}

export const namesOf = (/** @type {Column[]} */ columns) => columns.map(({ name }) => name);
