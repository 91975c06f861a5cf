// The page against the oldest browsers in package.json. The build rewrites syntax and styles and fills in JavaScript's own
// library, but it cannot add what a browser's DOM lacks.
import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { join, relative } from "node:path";
import { test } from "node:test";
import { parse } from "acorn";
import ts from "typescript";
import { ROOT } from "../../scripts/shell.js";
import { api, isLacking } from "../support/oldest.js";
import { useBrowser } from "./support.js";

const PAGE = join(ROOT, "dist/page");
const built = (ending) =>
  readdirSync(PAGE)
    .filter((name) => name.endsWith(ending))
    .map((name) => [name, readFileSync(join(PAGE, name), "utf8")]);

const site = useBrowser();

test("an older browser is told so, and no other is", async (t) => {
  const isTold = async (prepare) =>
    (await site.visit(t, { prepare })).page.evaluate(() => document.body.innerText.includes("too old"));
  assert.equal(await isTold(() => delete self.DecompressionStream), true);
  assert.equal(await isTold(), false);
});

test("its scripts have no syntax later than 2022's", () => {
  assert.ok(built(".js").length > 5);
  for (const [name, script] of built(".js")) assert.doesNotThrow(() => parse(script, { ecmaVersion: 2022 }), name);
});

test("its styles need no light-dark() or nesting, and color-mix() only where it is asked for", () => {
  const styles = built(".css")
    .map(([, sheet]) => sheet)
    .join("");
  assert.match(styles, /--paper/);
  const unguarded = styles.replace(
    /@supports[^{]*color-mix[^{]*\{(?:[^{}]*\{[^{}]*\})*\s*\}|"[^"]*"|\/\*[^]*?\*\//g,
    "",
  );
  assert.deepEqual(unguarded.match(/.*(light-dark\(|color-mix\(|&).*/g), null);
});

test("it uses nothing that their DOM lacks, except through ?. or ??", () => {
  const { config } = ts.readConfigFile(join(ROOT, "tsconfig.json"), ts.sys.readFile);
  const { fileNames, options } = ts.parseJsonConfigFileContent(
    { ...config, include: ["www", "ui", "readers"] },
    ts.sys,
    ROOT,
  );
  const program = ts.createProgram(fileNames, options);
  const checker = program.getTypeChecker();
  const [faults, seen] = [[], new Set()];
  const isGuarded = ({ parent }) =>
    !!parent.questionDotToken || parent.operatorToken?.kind === ts.SyntaxKind.QuestionQuestionToken;
  const visit = (node) => {
    const isMember = ts.isPropertyAccessExpression(node);
    const name = isMember ? node.name : ts.isNewExpression(node) ? node.expression : undefined;
    const declaration = name && checker.getSymbolAtLocation(name)?.declarations?.[0];
    if (declaration?.getSourceFile().fileName.endsWith("lib.dom.d.ts") && !isGuarded(node)) {
      const owner = declaration.parent.name?.text ?? node.expression.getText();
      const feature = isMember ? (api[owner]?.[name.text] ?? api[owner]?.[`${name.text}_static`]) : api[name.text];
      // What follows "?." is reached only in a browser that has what comes before it.
      const isBehindGuard = ts.findAncestor(node, (outer) => ts.isCallExpression(outer) && ts.isOptionalChain(outer));
      seen.add(feature);
      if (isLacking(feature) && !isBehindGuard)
        faults.push(`${relative(ROOT, node.getSourceFile().fileName)}: ${owner}.${name.text}`);
    }
    ts.forEachChild(node, visit);
  };
  for (const file of fileNames) visit(program.getSourceFile(file));
  assert.ok(seen.size > 50);
  assert.deepEqual(faults, []);
});
