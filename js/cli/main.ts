import init, { type BlockKind, type Document, loadDictionary, scoreEasiness, summarize, type Summary } from "easygist";
import manifest from "../../package.json";
import { chapterOf } from "../../readers/books/chapters";
import type { Chapter } from "../../readers/document";
import { HELP, readArguments, type Arguments } from "./arguments";
import { read, STANDARD_INPUT } from "./files";
import { levelRow, levelTable } from "./levels";

function tell(message: string, file?: string): void {
  const subject = file === undefined ? "" : `${file === STANDARD_INPUT ? "standard input" : file}: `;
  console.error(`easygist: ${subject}${message}`);
}

function fail(error: unknown, file?: string): void {
  tell((error as Error).message, file);
  process.exitCode = 1;
}

/** A file that fails is reported, and the batch goes on. */
async function eachFile<Result>(
  { files, encoding, chapter }: Arguments,
  use: (text: Document, file: string, chapters: Chapter[]) => Result,
): Promise<Result[]> {
  const results: Result[] = [];
  for (const file of files) {
    try {
      const { document, chapters = [], warning } = await read(file, encoding);
      if (warning) tell(`it ${warning}`, file);
      if (document.text.trim() === "") tell("it is empty", file);
      if (chapter && chapter > chapters.length) throw new Error(`it has ${chapters.length || "no"} chapters`);
      results.push(use(chapter ? chapterOf(document, chapters[chapter - 1]) : document, file, chapters));
    } catch (error) {
      fail(error, file);
    }
  }
  return results;
}

const textsOf = (parts: Array<{ text: string }>): string[] => parts.map(({ text }) => text);

function summaryLines({ sentences, answered }: Summary, file?: string): string[] {
  if (answered === false) tell("the text does not seem to speak of the query, so this is its usual summary", file);
  return textsOf(sentences);
}

const printJson = (results: unknown[]): void => console.log(JSON.stringify(results, null, 2));

async function gradeEach(args: Arguments): Promise<void> {
  const rows = await eachFile(args, (text, file) =>
    levelRow(file, scoreEasiness([text], { level: args.options.level })),
  );
  if (args.json) printJson(rows);
  else if (rows.length > 0) console.log(levelTable(rows));
}

/** Prints the lines of each file's result, under its name if there are several. */
async function reportEach<Result extends object>(
  args: Arguments,
  report: (text: Document, chapters: Chapter[]) => Result,
  linesOf: (result: Result, file: string) => string[],
): Promise<void> {
  if (args.json)
    return printJson(await eachFile(args, (text, file, chapters) => ({ file, ...report(text, chapters) })));
  let gap = "";
  await eachFile(args, (text, file, chapters) => {
    const lines = linesOf(report(text, chapters), file);
    if (args.files.length > 1) console.log(`${gap}==> ${file} <==`);
    for (const line of lines) console.log(line);
    gap = "\n";
  });
}

/** The blocks as the page shows them, with the engine's mending. */
function shownBlocks(text: Document): { blocks: Array<{ kind: BlockKind; text: string }> } {
  const blocks = new Map<number, { kind: BlockKind; text: string }>();
  for (const { block, kind, text: sentence } of scoreEasiness([text]).sentences) {
    const before = blocks.get(block)?.text;
    blocks.set(block, { kind, text: before ? `${before} ${sentence}` : sentence });
  }
  return { blocks: [...blocks.values()] };
}

function run(args: Arguments): Promise<void> {
  if (args.levels) return gradeEach(args);
  if (args.together) return summarizeTogether(args);
  if (args.text) return reportEach(args, shownBlocks, ({ blocks }) => textsOf(blocks));
  if (args.chapters) {
    const numbered = ({ chapters }: { chapters: Chapter[] }): string[] =>
      chapters.map(({ title }, index) => `${index + 1}\t${title}`);
    return reportEach(args, (_, chapters) => ({ chapters }), numbered);
  }
  return reportEach(args, (text) => summarize([text], args.options), summaryLines);
}

async function summarizeTogether(args: Arguments): Promise<void> {
  const texts = await eachFile(args, (text) => text);
  if (texts.length < args.files.length) return;
  const summary = summarize(texts, args.options);
  if (args.json) printJson([{ files: args.files, ...summary }]);
  else for (const line of summaryLines(summary)) console.log(line);
}

async function main(): Promise<void> {
  await init();
  let args: Arguments;
  try {
    args = readArguments(process.argv.slice(2));
    if (args.help) return console.log(HELP);
    if (args.version) return console.log(manifest.version);
    if (args.options.simplify) await loadDictionary();
    // Wrong options are reported once, and not for each file.
    summarize("", args.options);
    if (process.argv.length === 2 && process.stdin.isTTY) throw new Error("name a file, or pipe a text in");
  } catch (error) {
    console.error(`easygist: ${(error as Error).message.replace(/^options\./, "--")}\nTry "easygist --help".`);
    process.exitCode = 2;
    return;
  }
  await run(args);
}

// A reader such as `head` may stop listening.
process.stdout.on("error", (error: NodeJS.ErrnoException) => {
  if (error.code !== "EPIPE") fail(error);
  process.exit();
});
await main().catch(fail);
