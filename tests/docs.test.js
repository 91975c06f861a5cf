import assert from "node:assert/strict";
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { dirname, join, relative } from "node:path";
import { test } from "node:test";
import init, { scoreEasiness } from "easygist";
import { marked } from "marked";
import { ROOT } from "../scripts/shell.js";

const inDocs = readdirSync(join(ROOT, "docs"), { recursive: true }).filter((name) => name.endsWith(".md"));
const PAGES = ["README.md", "CHANGELOG.md", "dictionary/README.md", ...inDocs.map((name) => `docs/${name}`)].map(
  (name) => join(ROOT, name),
);

function tokensOf(page, ...types) {
  const found = [];
  marked.walkTokens(
    marked.lexer(readFileSync(page, "utf8")),
    (token) => void (types.includes(token.type) && found.push(token)),
  );
  return found;
}

/** As GitHub makes them. */
const anchorsOf = (page) =>
  tokensOf(page, "heading").map(({ text }) =>
    text
      .toLowerCase()
      .replace(/[^\w -]/g, "")
      .replaceAll(" ", "-"),
  );

const linksOf = (page) =>
  tokensOf(page, "link", "image")
    .filter(({ href }) => !/^https?:/.test(href))
    .map(({ href }) => {
      const [path, anchor] = href.split("#");
      return { href, anchor, file: path ? join(dirname(page), path) : page };
    });

test("every link of the manual leads to a file, and to a heading in it", () => {
  const isBroken = ({ file, anchor }) => !existsSync(file) || (anchor && !anchorsOf(file).includes(anchor));
  const broken = PAGES.flatMap((page) =>
    linksOf(page)
      .filter(isBroken)
      .map(({ href }) => `${relative(ROOT, page)}: ${href}`),
  );
  assert.ok(PAGES.flatMap(linksOf).length > 100);
  assert.deepEqual(broken, []);
});

test("every page can be reached from the README", () => {
  const reached = new Set([PAGES[0]]);
  for (const page of reached) for (const { file } of linksOf(page)) if (PAGES.includes(file)) reached.add(file);
  assert.deepEqual(
    PAGES.filter((page) => !reached.has(page)),
    [],
  );
});

test("the pages for learners are in B1 English or easier, by easygist's own grading", async () => {
  await init();
  for (const name of ["guide", "privacy"]) {
    const { level, sentences } = scoreEasiness(readFileSync(join(ROOT, "docs", `${name}.md`), "utf8"));
    assert.match(level, /A1|A2|B1/, name);
    assert.deepEqual(
      sentences.filter(({ prose, level }) => prose && level > "B2").map(({ text }) => text),
      [],
    );
  }
});
