// The inputs that break summarizers, each made to about a given number of characters, and every way to call with one.
import { prose } from "./prose.js";

const fill = (piece, size) => piece.repeat(Math.floor(size / piece.length));

/** Pieces made from 0, 1, 2 and so on, for as long as they fit. */
function series(piece, size) {
  const pieces = [];
  for (let length = 0, next; length + (next = piece(pieces.length)).length <= size; length += next.length) {
    pieces.push(next);
  }
  return pieces;
}

/** Digits as letters, which gives as many distinct words as are needed. */
const coined = (number) => String(number).replace(/\d/g, (digit) => "abdeiklmor"[digit]);
const WORDS = "the river and a farmer of old bridges ran to markets in spring with".split(" ");

export const BREAKING_INPUTS = {
  "one sentence": (size) => series((n) => `${WORDS[((n * n) % 97) % WORDS.length]} `, size).join(""),
  "one-word lines": (size) => series((n) => `${WORDS[n % WORDS.length]}\n`, size).join(""),
  "one-word paragraphs": (size) => series((n) => `${WORDS[n % WORDS.length]}\n\n`, size).join(""),
  "two-word sentences": (size) => series((n) => `Go ${n}. `, size).join(""),
  "one sentence repeated": (size) =>
    fill("The council said on Monday that the new flood barrier will protect about nine hundred older homes. ", size),
  "nearly equal sentences": (size) =>
    series((n) => `Crew ${n} repaired the river gate near farm ${n % 1000}. `, size).join(""),
  "no word twice": (size) =>
    series((n) => `The ${coined(2 * n)} is in the ${coined(2 * n + 1)} with them. `, size).join(""),
  "documents of 1,000 characters": (size) =>
    Array.from({ length: size / 1000 }, (_, n) => prose(190, n).slice(0, 1000)),
  "documents of one word": (size) => Array(size / 10).fill("Go."),
  "one token": (size) => fill("a", size),
  "one run of marks": (size) => fill('.("[*', size),
  "white space": (size) => fill(" \t\n\u00a0", size),
  "unclosed brackets and quotes": (size) => fill("The man said (it was [1 “so and _so. ", size),
  "lone surrogates": (size) => fill("The \ud83d cat \ude00 sat on the\udfff mat. ", size),
  "emoji and combining marks": (size) => fill("We like it 👩‍👩‍👧‍👦 e\u0301\u0301\u0301 a lot. ", size),
};

/** Its start, as a reader's own summary. */
const opening = (input) => [input].flat()[0].slice(0, 2000);

export const DICTIONARY_CALLS = {
  "simplified summary": (api, input) => api.summarize(input, { ratio: 0.05, simplify: true }),
  simplify: (api, input) => api.simplify(input),
  explain: (api, input) => api.explain(input),
  wordsToLearn: (api, input) => api.wordsToLearn(input),
  checkSummary: (api, input) => api.checkSummary(input, opening(input)),
};

export const EVERY_CALL = {
  ...Object.fromEntries(
    ["coverage", "hybhsum", "centroid", "graph"].map((method) => [
      method,
      (api, input) => api.summarize(input, { method, ratio: 0.05 }),
    ]),
  ),
  query: (api, input) => api.summarize(input, { query: "Who repaired the river gate for the farmer?" }),
  scoreEasiness: (api, input) => api.scoreEasiness(input),
  topics: (api, input) => api.topics(input),
  decompose: (api, input) => api.decompose(input, opening(input)),
  "decompose itself": (api, input) => api.decompose(input, [input].flat()[0].slice(0, 1_000_000)),
  ...DICTIONARY_CALLS,
};
