import { parseArgs } from "node:util";
import type { SummarizeOptions } from "easygist";
import { isEncoding } from "../../readers/decode";
import { ACCEPTED_TYPES_IN_WORDS } from "../../readers/formats";
import { STANDARD_INPUT } from "./files";

export const HELP = `Usage: easygist [options] [FILE...]

Summarizes each English file, or standard input if there is none or FILE is "-".
A file may be ${ACCEPTED_TYPES_IN_WORDS}.

Length (at most one; by default it suits the text)
  -w, --words N        at most N words
  -s, --sentences N    N sentences
  -r, --ratio R        at most this share of the text's words, from 0 to 1

Choice of sentences
  -e, --easiness E     from 0 (content alone) to 1 (as easy as is useful); default 0.3
  -l, --level LEVEL    the reader's level: A1, A2, B1 (default), B2, C1 or C2
  -q, --query TEXT     what the reader wants to know
  -m, --method NAME    coverage (default), hybhsum, centroid or graph
      --simplify       in easier words: sentences are shortened and split, and hard words replaced
  -t, --together       one summary of all the files, which are about one subject

In place of summaries
      --levels         a table of each file's level
      --text           each file's text as it was read, a paragraph to a line
      --chapters       the numbered chapters of each book

Other
  -c, --chapter N      only this chapter of each book
      --json           a JSON array with the whole result for each file
      --encoding NAME  the files' encoding, if it is not recognized
  -h, --help
  -v, --version

The exit status is 1 if a file failed, and 2 if the options are wrong.`;

export interface Arguments {
  files: string[];
  options: SummarizeOptions;
  encoding?: string;
  together?: boolean;
  levels?: boolean;
  text?: boolean;
  chapters?: boolean;
  chapter?: number;
  json?: boolean;
  help?: boolean;
  version?: boolean;
}

/** What can be printed in place of summaries, with the options that bear on it. */
const REPORTS = { levels: ["level", "chapter"], text: ["chapter"], chapters: [] };

function number(name: string, given: string | undefined): number | undefined {
  if (given === undefined) return undefined;
  if (given.trim() === "" || Number.isNaN(Number(given))) throw new Error(`--${name} must be a number, not "${given}"`);
  return Number(given);
}

/** The values of the summary's options are left for the library to check. */
export function readArguments(args: string[]): Arguments {
  const { values, positionals } = parseArgs({
    args,
    allowPositionals: true,
    options: {
      words: { type: "string", short: "w" },
      sentences: { type: "string", short: "s" },
      ratio: { type: "string", short: "r" },
      easiness: { type: "string", short: "e" },
      level: { type: "string", short: "l" },
      query: { type: "string", short: "q" },
      method: { type: "string", short: "m" },
      simplify: { type: "boolean" },
      together: { type: "boolean", short: "t" },
      levels: { type: "boolean" },
      text: { type: "boolean" },
      chapters: { type: "boolean" },
      chapter: { type: "string", short: "c" },
      json: { type: "boolean" },
      encoding: { type: "string" },
      help: { type: "boolean", short: "h" },
      version: { type: "boolean", short: "v" },
    },
  });
  const { words, sentences, ratio, easiness, level, query, method, simplify, ...flags } = values;
  for (const [report, allowed] of Object.entries(REPORTS)) {
    const unused = Object.keys(values).find((name) => ![report, "json", "encoding", ...allowed].includes(name));
    if (report in values && unused && !flags.help) throw new Error(`--${unused} has no meaning with --${report}`);
  }
  const chapter = number("chapter", flags.chapter);
  if (chapter !== undefined && !(Number.isInteger(chapter) && chapter > 0)) {
    throw new Error(`--chapter must be a whole number from 1, not "${flags.chapter}"`);
  }
  if (flags.encoding !== undefined && !isEncoding(flags.encoding)) {
    throw new Error(`--encoding must be a name such as utf-8 or windows-1252, not "${flags.encoding}"`);
  }
  const options = {
    words: number("words", words),
    sentences: number("sentences", sentences),
    ratio: number("ratio", ratio),
    easiness: number("easiness", easiness),
    level: level?.toUpperCase(),
    query,
    method,
    simplify,
  } as SummarizeOptions;
  return { ...flags, chapter, options, files: positionals.length > 0 ? positionals : [STANDARD_INPUT] };
}
