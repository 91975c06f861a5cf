// How each model is made, in order, and whether what it was made from has changed since.
import { createHash } from "node:crypto";
import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { ROOT } from "./shell.js";

/**
 * @typedef {object} Recipe
 * @property {string} name
 * @property {string[]} reads files of the repository
 * @property {string[]} writes
 * @property {Step[]} steps
 *
 * @typedef {object} Step
 * @property {string[]} [rust] a command of train/ with its arguments, which is also given the corpora
 * @property {string[]} [python] a script with its arguments, where DATA stands for the folder of corpora
 * @property {string} [stdout] the file that takes what it prints
 * @property {string} [unless] it is slow, and is left out while this file of an earlier run is there
 *
 * @typedef {Record<string, string>} Checksums
 * @typedef {Record<string, { wrote: Checksums, read: Checksums, corpora: Checksums }>} Provenance
 */

export const PROVENANCE = "models/provenance.json";
export const SCRATCH = "target/training";

const model = (/** @type {string} */ name) => `models/${name}.bin`;
const labels = (/** @type {string} */ name) => `train/labels/${name}.jsonl`;
const KEY_POINTS = ["corpora", "written", "genres"].map(labels);
const TOKENS = "tests/snapshots/tokens.snap";
const WORDS = [TOKENS, model("lexicon")];
const PROSE = [...WORDS, model("junk")];
const SYNTAX = [model("tagger"), model("parser")];
const UNLABELLED = `${SCRATCH}/unlabelled.jsonl`;
const TEACHER = `${SCRATCH}/teacher.pt`;
const LABELLED = `${SCRATCH}/labelled.jsonl`;

/**
 * @param {string} name
 * @param {string[]} reads
 * @returns {Recipe} for a model that one command makes
 */
const simple = (name, reads) => ({ name, reads, writes: [model(name)], steps: [{ rust: [name] }] });

/** @type {Recipe[]} */
export const RECIPES = [
  {
    ...simple("lexicon", [TOKENS]),
    steps: [
      { python: ["train/export_frequencies.py"], stdout: `${SCRATCH}/frequencies.tsv` },
      { rust: ["lexicon", "--frequencies", `${SCRATCH}/frequencies.tsv`] },
    ],
  },
  simple("speech", WORDS),
  simple("junk", WORDS),
  simple("coverage", PROSE),
  {
    name: "syntax",
    reads: WORDS,
    writes: SYNTAX,
    steps: [
      { python: ["train/teacher.py", "learn", "DATA", TEACHER], unless: TEACHER },
      { rust: ["syntax", "--unlabelled", UNLABELLED] },
      { python: ["train/teacher.py", "label", TEACHER, UNLABELLED, LABELLED], unless: LABELLED },
      { rust: ["syntax", "--labelled", LABELLED] },
    ],
  },
  simple("easiness", [...PROSE, ...SYNTAX]),
  simple("key_points", [...PROSE, ...SYNTAX, model("coverage"), ...KEY_POINTS]),
  simple("answers", [...PROSE, ...SYNTAX, ...KEY_POINTS, labels("questions")]),
  simple("headings", [...PROSE, ...SYNTAX, labels("headings")]),
  simple("hybhsum", PROSE),
  simple("decomposition", PROSE),
  { ...simple("vectors", []), steps: [{ python: ["train/vectors.py", "--data", "DATA"] }] },
  simple("senses", [
    ...PROSE,
    ...SYNTAX,
    model("vectors"),
    ...["senses", "doubts", "written"].map((name) => `train/labels/${name}.jsonl`),
    "train/labels/phrases.tsv",
  ]),
  simple("substitutes", [...PROSE, ...SYNTAX, model("senses"), "train/labels/substitutes.jsonl"]),
  simple("checking", [
    ...PROSE,
    ...SYNTAX,
    model("coverage"),
    model("key_points"),
    model("vectors"),
    ...KEY_POINTS,
    ...["learners", "paraphrases", "retellings"].map(labels),
    "dictionary/scales.txt",
  ]),
];

/** @param {string} path */
export function checksum(path) {
  return existsSync(path) ? createHash("sha256").update(readFileSync(path)).digest("hex") : "missing";
}

/**
 * @param {string[]} files of the repository
 * @returns {Checksums}
 */
export function checksums(files) {
  return Object.fromEntries(files.map((file) => [file, checksum(join(ROOT, file))]));
}

/** @returns {Checksums} those that the manifest gives for the corpora */
export function corpora() {
  const rows = readFileSync(join(ROOT, "train", "corpora.tsv"), "utf8")
    .trim()
    .split("\n");
  return Object.fromEntries(rows.slice(1).map((row) => row.split("\t").slice(0, 2)));
}

/** @returns {Provenance} */
export function provenance() {
  return JSON.parse(readFileSync(join(ROOT, PROVENANCE), "utf8"));
}

/**
 * @param {Recipe} recipe
 * @param {Provenance} [records]
 * @returns {string[]} the files that are not as they were when it was last run
 */
export function changedSince(recipe, records = provenance()) {
  const { wrote, read, corpora: used } = records[recipe.name] ?? { wrote: {}, read: {}, corpora: {} };
  const [then, manifest] = [{ ...wrote, ...read }, corpora()];
  const files = Object.entries(checksums([...recipe.writes, ...recipe.reads])).filter(
    ([file, now]) => then[file] !== now,
  );
  return [...files, ...Object.entries(used).filter(([file, sum]) => manifest[file] !== sum)].map(([file]) => file);
}
