import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, test } from "node:test";
import init, { scoreEasiness, summarize } from "easygist";
import iconv from "iconv-lite";
import { ROOT } from "../../scripts/shell.js";
import { FILES as SAMPLES } from "../readers/files.js";
import { prose } from "../support/prose.js";
import { ARTICLE, FRENCH, SEQUEL } from "./texts.js";

await init();
const cwd = mkdtempSync(join(tmpdir(), "easygist-"));
after(() => rmSync(cwd, { recursive: true }));
const FILES = {
  "a.txt": ARTICLE,
  "b.txt": SEQUEL,
  "empty.txt": "",
  "french.txt": FRENCH,
  "photo.png": "\x89PNG\r\n\x1a\n\0\0\0\r",
  "book.epub": SAMPLES["book.epub"](),
  "half.pdf": await SAMPLES["partly-scanned.pdf"](),
  "note.rtf": "{\\rtf1\\ansi {\\b Bees}\\par The bees fly far. They come home.}",
  "scan.pdf": Buffer.from("%PDF-1.7\n\xe2\xe3\0\x01\x02\x03", "latin1"),
};
for (const [name, contents] of Object.entries(FILES)) writeFileSync(join(cwd, name), contents);

function easygist(args, input = "") {
  const command = [join(ROOT, "pkg", "cli", "main.js"), ...args];
  const { status, stdout, stderr } = spawnSync(process.execPath, command, { cwd, input, encoding: "utf8" });
  return { status, stdout, stderr };
}

const lines = (input, options) =>
  summarize(input, options)
    .sentences.map(({ text }) => `${text}\n`)
    .join("");
const success = (stdout) => ({ status: 0, stdout, stderr: "" });

test("a file or standard input is summarized, a sentence to a line", () => {
  assert.deepEqual(easygist(["a.txt"]), success(lines(ARTICLE)));
  assert.deepEqual(easygist(["-s", "2"], ARTICLE), success(lines(ARTICLE, { sentences: 2 })));
  assert.deepEqual(easygist(["empty.txt"]), { ...success(""), stderr: "easygist: empty.txt: it is empty\n" });
});

test("every option reaches the library", () => {
  const args = ["--words=40", "--method", "graph", "--easiness", "1", "--level", "a2", "--query", "wild bees"];
  const options = { words: 40, method: "graph", easiness: 1, level: "A2", query: "wild bees" };
  assert.deepEqual(JSON.parse(easygist([...args, "--json", "a.txt"]).stdout), [
    { file: "a.txt", ...summarize(ARTICLE, options) },
  ]);
  assert.equal(easygist(["--ratio", "0.5", "a.txt"]).stdout, lines(ARTICLE, { ratio: 0.5 }));
});

test("several files are summarized each under its name, or together", () => {
  const each = `==> a.txt <==\n${lines(ARTICLE)}\n==> b.txt <==\n${lines(SEQUEL)}`;
  assert.deepEqual(easygist(["a.txt", "b.txt"]), success(each));
  assert.deepEqual(easygist(["--together", "a.txt", "-"], SEQUEL), success(lines([ARTICLE, SEQUEL])));
});

test("--levels gives a row for each file", () => {
  const { level, easiness } = scoreEasiness(SEQUEL);
  const rows = easygist(["--levels", "b.txt", "empty.txt"]).stdout.trimEnd().split("\n");
  const [headings, first, second] = rows.map((row) => row.trim().split(/ {2,}/));
  assert.deepEqual(headings, ["Level", "Easiness", "Sentences", "Words", "Hard words", "File"]);
  assert.deepEqual([...first.slice(0, 3), first[5]], [level, easiness.toFixed(2), "6", "b.txt"]);
  assert.deepEqual(second, ["-", "-", "0", "0", "-", "empty.txt"]);
  assert.equal(JSON.parse(easygist(["--levels", "--json", "b.txt"]).stdout)[0].easiness, easiness);
});

test("files are read as Windows and macOS editors save them", () => {
  const text = ARTICLE.replace(" 🐝", "");
  const windows = text.replaceAll("\n", "\r\n");
  const saved = {
    "marked UTF-8": iconv.encode(windows, "utf-8", { addBOM: true }),
    "UTF-16 LE": iconv.encode(windows, "utf-16le", { addBOM: true }),
    "UTF-16 BE": iconv.encode(text, "utf-16be", { addBOM: true }),
    ANSI: iconv.encode(windows, "windows-1252"),
  };
  for (const [name, bytes] of Object.entries(saved)) writeFileSync(join(cwd, name), bytes);
  const results = JSON.parse(easygist(["--json", "--ratio", "1", ...Object.keys(saved)]).stdout);
  assert.deepEqual(
    results.map((result) => [result.file, result.text]),
    Object.keys(saved).map((name) => [name, summarize(text, { ratio: 1 }).text]),
  );
  assert.equal(
    easygist(["--encoding", "macintosh"], iconv.encode("Zoë’s café is open.", "macintosh")).stdout,
    "Zoë’s café is open.\n",
  );
  const polish = "We went to Łódź by train.";
  assert.equal(easygist(["--encoding", "cp1250"], iconv.encode(polish, "cp1250")).stdout, `${polish}\n`);
});

test("--text prints a block to a line, and pages that were not read are named", () => {
  assert.deepEqual(easygist(["--text", "note.rtf"]), success("Bees\nThe bees fly far. They come home.\n"));
  const { status, stderr } = easygist(["half.pdf"]);
  assert.equal(status, 0);
  assert.match(stderr, /half.pdf: it was not read whole.*pages 2–3 of 4/);
});

test("a book's chapters are listed, and one can be chosen", () => {
  assert.deepEqual(easygist(["--chapters", "book.epub"]), success("1\tThe old boat\n2\tThe new boat\n"));
  assert.match(easygist(["--chapter", "2", "--text", "book.epub"]).stdout, /^The new boat\nEngineers tested/);
  assert.match(easygist(["--chapter", "3", "book.epub"]).stderr, /it has 2 chapters/);
});

test("an accent far into a file of plain ASCII is read", () => {
  const text = `${prose(60_000).replace(/[“”]/g, '"')}\n\nThe zebra keeper at the café feeds each zebra.`;
  assert.match(easygist(["--ratio", "1", "--method", "centroid", "--easiness", "0"], text).stdout, /the café feeds/);
});

test("a file that fails is named with its cause, and the batch goes on", () => {
  const { status, stdout, stderr } = easygist(["gone.txt", ".", "french.txt", "scan.pdf", "photo.png", "b.txt"]);
  assert.deepEqual([status, stdout], [1, `==> b.txt <==\n${lines(SEQUEL)}`]);
  const causes = [
    /gone.txt: no such file/,
    /\.: it is a folder/,
    /french.txt: .*English/,
    /may be damaged/,
    /type of file/,
  ];
  causes.forEach((cause, line) => assert.match(stderr.split("\n")[line], cause));
  assert.deepEqual(easygist(["--together", "a.txt", "gone.txt"]).stdout, "");
  assert.match(easygist([], "a ".repeat(5_000_001)).stderr, /standard input: .*10000002 characters/);
});

test("wrong options are refused once, with status 2", () => {
  const cases = [
    [["--colour"], /Unknown option '--colour'/],
    [["--words", "many"], /--words must be a number, not "many"/],
    [["--words", "2.5"], /--words must be a whole number/],
    [["--words", "9", "--ratio", "0.1"], /only one of/],
    [["--level", "D1"], /--level must be one of/],
    [["--levels", "--words", "9"], /--words has no meaning with --levels/],
    [["--encoding", "klingon"], /--encoding must be/],
  ];
  for (const [args, cause] of cases) {
    const { status, stdout, stderr } = easygist([...args, "a.txt", "b.txt"]);
    assert.deepEqual([status, stdout, stderr.match(/^easygist: /gm).length], [2, "", 1]);
    assert.match(stderr, cause);
  }
});

test("--help and --version", () => {
  assert.match(easygist(["--help"]).stdout, /^Usage: easygist/);
  assert.match(easygist(["--version"]).stdout, /^\d+\.\d+\.\d+\n$/);
});
