import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { countWords, prose } from "../tests/support/prose.js";

/** @typedef {Record<"1,000 words" | "4,000 words" | "25 documents" | "Book", string | string[]>} Inputs */

const DOCUMENTS = 25;
const [SHORT, ARTICLE, DOCUMENT, BOOK] = [1000, 4000, 600, 500_000];

/**
 * Gives out the paragraphs of a folder's .txt files in order, never one twice.
 * @param {string} folder
 * @returns {(words: number) => string}
 */
function cutterOf(folder) {
  const files = readdirSync(folder).filter((name) => name.endsWith(".txt"));
  const paragraphs = files.sort().flatMap((name) => readFileSync(join(folder, name), "utf8").split(/(?<=\n\s*\n)/));
  let next = 0;
  return (words) => {
    let text = "";
    for (let count = 0; count < words; next++) {
      if (next === paragraphs.length) throw new Error(`${folder} must hold 525,000 words in .txt files.`);
      text += paragraphs[next];
      count += countWords(paragraphs[next]);
    }
    return text;
  };
}

/**
 * @param {string} [folder] of English .txt files; without it the texts are generated
 * @returns {Inputs}
 */
export function makeInputs(folder) {
  let seed = 0;
  const take = folder ? cutterOf(folder) : (/** @type {number} */ words) => prose(words, seed++);
  return {
    "1,000 words": take(SHORT),
    "4,000 words": take(ARTICLE),
    "25 documents": Array.from({ length: DOCUMENTS }, () => take(DOCUMENT)),
    Book: take(BOOK),
  };
}
