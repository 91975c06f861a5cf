import js from "@eslint/js";
import { defineConfig, includeIgnoreFile } from "eslint/config";
import globals from "globals";
import { fileURLToPath } from "node:url";
import typescript from "typescript-eslint";

export default defineConfig(
  includeIgnoreFile(fileURLToPath(new URL(".gitignore", import.meta.url))),
  js.configs.recommended,
  { rules: { eqeqeq: ["error", "smart"], "prefer-const": "error" } },
  {
    files: ["**/*.{ts,tsx}"],
    extends: [typescript.configs.recommendedTypeChecked],
    languageOptions: { parserOptions: { projectService: true } },
  },
  { files: ["**/*.{js,mjs}"], languageOptions: { globals: globals.node } },
  {
    // These hand functions to a browser to run.
    files: ["{tests,bench,scripts}/**/*.{js,mjs}"],
    languageOptions: { globals: { ...globals.browser, ...globals.webextensions } },
  },
);
