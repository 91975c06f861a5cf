// `npm test [-- STAGE...]`: every check, or the stages named. A failed stage does not stop the later ones.
import { readdirSync } from "node:fs";
import { join } from "node:path";
import { installBrowsers, installPackages } from "./setup.js";
import { main, ROOT, run, tool } from "./shell.js";
import { buildPackage, bundle } from "./targets.js";
import { findActionlint, WASM_TARGET, wasmEnvironment } from "./toolchain.js";

const DENY_WARNINGS = ["--", "-D", "warnings"];
const FUZZ = ["--manifest-path", join("fuzz", "Cargo.toml")];

/**
 * @param {string[]} folders
 * @param {string} ending
 * @returns {string[]}
 */
function filesIn(folders, ending) {
  const within = (/** @type {string} */ folder) =>
    readdirSync(join(ROOT, folder), { recursive: true, encoding: "utf8" }).map((name) => join(folder, name));
  return folders
    .flatMap(within)
    .filter((path) => path.endsWith(ending))
    .sort();
}

/** @type {Record<string, () => string | void>} A stage that does not run says why. */
const STAGES = {
  build() {
    buildPackage();
    bundle();
  },
  format() {
    run("cargo", ["fmt", "--all", "--check"]);
    run("cargo", ["fmt", ...FUZZ, "--check"]);
    run("rustfmt", ["--edition", "2024", "--check", ...filesIn(["bench"], ".rs")]);
    tool("prettier", ["--check", "--log-level", "warn", "**/*.{js,mjs,ts,tsx,css}"]);
  },
  clippy() {
    run("cargo", ["clippy", "--locked", "--workspace", "--all-targets", ...DENY_WARNINGS]);
    run("cargo", ["clippy", "--locked", "--lib", "--tests", "--target", WASM_TARGET, ...DENY_WARNINGS], {
      env: wasmEnvironment(),
    });
    run("cargo", ["clippy", ...FUZZ, ...DENY_WARNINGS]);
  },
  types() {
    const projects = ["tsconfig.json", ...filesIn(["js", "scripts"], "tsconfig.json")];
    for (const project of projects) tool("tsc", ["--noEmit", "--project", project]);
  },
  eslint() {
    tool("eslint", ["--max-warnings", "0", "."]);
  },
  actions() {
    const actionlint = findActionlint();
    if (!actionlint) return "skipped: it needs actionlint or micromamba";
    run(actionlint, filesIn([".github"], ".yml"));
  },
  native() {
    run("cargo", ["test", "--locked", "--workspace", "--no-fail-fast"]);
  },
  wasm() {
    run("cargo", ["test", "--locked", "--lib", "--target", WASM_TARGET], { env: wasmEnvironment() });
  },
  node() {
    installBrowsers(["chromium", "firefox"]);
    run(
      process.execPath,
      ["--test", "--test-reporter=spec", "--test-timeout=900000", ...filesIn(["tests"], ".test.js")],
      { stdio: "inherit" },
    );
  },
};

await main(() => {
  const chosen = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(STAGES);
  const unknown = chosen.find((name) => !Object.hasOwn(STAGES, name));
  if (unknown) throw new Error(`There is no stage "${unknown}". The stages are ${Object.keys(STAGES).join(", ")}.`);
  installPackages();

  const report = chosen.map((name) => {
    console.error(`\n== ${name}`);
    const start = performance.now();
    let outcome;
    try {
      outcome = STAGES[name]() ?? "passed";
    } catch (error) {
      if (name === "build") throw error;
      outcome = /** @type {Error} */ (error).message;
      process.exitCode = 1;
    }
    return `${name.padEnd(7)} ${String(Math.round((performance.now() - start) / 1000)).padStart(4)} s  ${outcome}`;
  });
  console.error(`\n${report.join("\n")}`);
});
