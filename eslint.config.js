import js from "@eslint/js";
import { defineConfig, includeIgnoreFile } from "eslint/config";
import globals from "globals";
import { fileURLToPath } from "node:url";
import typescript from "typescript-eslint";

/**
 * Refuses relative imports, static or dynamic, from some top-level folders.
 * @param {string} folder
 * @param {string[]} others
 */
function keepOut(folder, others) {
  const imports = "ImportDeclaration, ImportExpression, ExportAllDeclaration, ExportNamedDeclaration, TSImportType";
  const selector = `:matches(${imports})[source.value=/^(\\.\\.\\x2f)+(${others.join("|")})(\\x2f|$)/]`;
  const message = `${folder}/ may not import from ${others.join("/ or ")}/. Shared code belongs in ui/ or readers/.`;
  return {
    files: [`${folder}/**/*.{js,mjs,ts,tsx}`],
    rules: { "no-restricted-syntax": ["error", { selector, message }] },
  };
}

export default defineConfig(
  includeIgnoreFile(fileURLToPath(new URL(".gitignore", import.meta.url))),
  js.configs.recommended,
  { rules: { eqeqeq: ["error", "smart"], "prefer-const": "error" } },
  {
    files: ["**/*.{ts,tsx}"],
    extends: [typescript.configs.recommendedTypeChecked],
    languageOptions: { parserOptions: { projectService: true } },
  },
  keepOut("www", ["extension"]),
  keepOut("extension", ["www"]),
  keepOut("ui", ["www", "extension"]),
  keepOut("readers", ["www", "extension", "ui"]),
  { files: ["**/*.{js,mjs}"], languageOptions: { globals: globals.node } },
  {
    // These hand functions to a browser to run.
    files: ["{tests,bench,scripts}/**/*.{js,mjs}"],
    languageOptions: { globals: { ...globals.browser, ...globals.webextensions } },
  },
);
