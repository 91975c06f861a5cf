#!/usr/bin/env node
import { createRequire } from "node:module";
import init, { scoreEasiness, summarize, type Summary } from "../index.js";
import { HELP, readArguments, type Arguments } from "./arguments.js";
import { readText, STANDARD_INPUT } from "./files.js";
import { levelRow, levelTable } from "./levels.js";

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
  { files, encoding }: Arguments,
  use: (text: string, file: string) => Result,
): Promise<Result[]> {
  const results: Result[] = [];
  for (const file of files) {
    try {
      const text = await readText(file, encoding);
      if (text.trim() === "") tell("it is empty", file);
      results.push(use(text, file));
    } catch (error) {
      fail(error, file);
    }
  }
  return results;
}

function printSummary({ sentences, answered }: Summary, file?: string): void {
  if (answered === false) tell("the text does not seem to speak of the query, so this is its usual summary", file);
  for (const { text } of sentences) console.log(text);
}

const printJson = (results: unknown[]): void => console.log(JSON.stringify(results, null, 2));

async function gradeEach(args: Arguments): Promise<void> {
  const rows = await eachFile(args, (text, file) => levelRow(file, scoreEasiness(text, { level: args.options.level })));
  if (args.json) printJson(rows);
  else if (rows.length > 0) console.log(levelTable(rows));
}

async function summarizeEach(args: Arguments): Promise<void> {
  if (args.json) return printJson(await eachFile(args, (text, file) => ({ file, ...summarize(text, args.options) })));
  let gap = "";
  await eachFile(args, (text, file) => {
    const summary = summarize(text, args.options);
    if (args.files.length > 1) console.log(`${gap}==> ${file} <==`);
    printSummary(summary, file);
    gap = "\n";
  });
}

async function summarizeTogether(args: Arguments): Promise<void> {
  const texts = await eachFile(args, (text) => text);
  if (texts.length < args.files.length) return;
  const summary = summarize(texts, args.options);
  if (args.json) printJson([{ files: args.files, ...summary }]);
  else printSummary(summary);
}

async function main(): Promise<void> {
  await init();
  let args: Arguments;
  try {
    args = readArguments(process.argv.slice(2));
    if (args.help) return console.log(HELP);
    if (args.version)
      return console.log((createRequire(import.meta.url)("../../package.json") as { version: string }).version);
    // Wrong options are reported once, and not for each file.
    summarize("", args.options);
    if (process.argv.length === 2 && process.stdin.isTTY) throw new Error("name a file, or pipe a text in");
  } catch (error) {
    console.error(`easygist: ${(error as Error).message.replace(/^options\./, "--")}\nTry "easygist --help".`);
    process.exitCode = 2;
    return;
  }
  await (args.levels ? gradeEach : args.together ? summarizeTogether : summarizeEach)(args);
}

// A reader such as `head` may stop listening.
process.stdout.on("error", (error: NodeJS.ErrnoException) => {
  if (error.code !== "EPIPE") fail(error);
  process.exit();
});
await main().catch(fail);
