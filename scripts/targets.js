// What can be built: the npm package in pkg/, and the page and the extension in dist/.
import { createHash } from "node:crypto";
import {
  chmodSync,
  copyFileSync,
  existsSync,
  mkdirSync,
  readFileSync,
  renameSync,
  rmSync,
  writeFileSync,
} from "node:fs";
import { join } from "node:path";
import { LICENCES, licenceText } from "./licences.js";
import { buildPacks } from "./packs.js";
import { ROOT, run, tool } from "./shell.js";
import { WASM_TARGET, wasmEnvironment } from "./toolchain.js";

export const PACKAGE = join(ROOT, "pkg");
const WASM = join(PACKAGE, "easygist.wasm");

/**
 * Runs wasm-opt on the package's module, or reuses what it made of the same bytes.
 * @param {string[]} flags
 */
function optimize(flags) {
  const folder = join(ROOT, "target", "wasm-opt");
  const optimized = join(folder, createHash("sha256").update(readFileSync(WASM)).update(flags.join()).digest("hex"));
  if (!existsSync(optimized)) {
    rmSync(folder, { recursive: true, force: true });
    mkdirSync(folder, { recursive: true });
    tool("wasm-opt", [WASM, ...flags, "--output", `${optimized}.part`]);
    renameSync(`${optimized}.part`, optimized);
  }
  copyFileSync(optimized, WASM);
}

/**
 * Engines optimize one function at a time, on demand, in time that grows faster than its size. So a function with one
 * caller should stay apart unless it is small. LLVM's bonus for inlining it has no setting, so all else is scaled up.
 */
const INLINING_SCALE = 16;
/** LLVM's defaults, but for lower `inline-threshold` and `inlinehint-threshold`, which make the code smaller. */
const INLINING = {
  "inline-instr-cost": 5,
  "inline-call-penalty": 25,
  "inline-threshold": 60,
  "inlinehint-threshold": 200,
  "inlinecold-threshold": 45,
  "inline-cold-callsite-threshold": 45,
};

/**
 * @param {NodeJS.ProcessEnv} env
 * @returns {string[]} those that this Rust's LLVM has
 */
function llvmFlags(env) {
  const settings = {
    ...Object.fromEntries(Object.entries(INLINING).map(([name, value]) => [name, INLINING_SCALE * value])),
    "inline-max-stacksize": 160,
    "unroll-runtime": false,
    // `memory.copy` and `memory.fill` are calls out of the module, which cost more than this many stores.
    "max-store-memcpy": 16,
    "max-store-memset": 16,
  };
  const known = run("rustc", ["-Cllvm-args=--help-list-hidden"], { env, stdio: "pipe" });
  return Object.entries(settings)
    .filter(([name]) => known.includes(`--${name}`))
    .map(([name, value]) => `-Cllvm-args=-${name}=${value}`);
}

/**
 * @param {object} [options]
 * @param {boolean} [options.quick] compile incrementally and skip wasm-opt, which gives a larger and slower module
 * @param {boolean} [options.names] keep the functions' names, for a profiler
 */
export function buildPackage({ quick = false, names = false } = {}) {
  const env = wasmEnvironment();
  const profile = quick ? "release" : "wasm";
  const crate = ["--lib", "--crate-type", "cdylib"];
  const flags = quick ? [] : llvmFlags(env);
  run("cargo", ["rustc", ...crate, "--locked", "--profile", profile, "--target", WASM_TARGET, "--", ...flags], { env });

  rmSync(PACKAGE, { recursive: true, force: true });
  const compiled = join(String(env.CARGO_TARGET_DIR), WASM_TARGET, profile, "easygist.wasm");
  const output = ["--out-dir", PACKAGE, "--out-name", "bindings", "--omit-default-module-path"];
  run("wasm-bindgen", [compiled, "--target", "web", ...output], { env });
  renameSync(join(PACKAGE, "bindings_bg.wasm"), WASM);
  rmSync(join(PACKAGE, "bindings_bg.wasm.d.ts"));
  // Small functions reach full speed sooner. The lowest addresses are the far end of the stack, so sums of addresses
  // never wrap round to them, and can be folded into loads and stores.
  // Leaving out the models' runs of zeros would save bytes, but cost more once they are compressed.
  if (!quick)
    optimize([
      "--no-inline=*",
      "--low-memory-unused",
      "--skip-pass=memory-packing",
      "-O3",
      "--strip-producers",
      ...(names ? ["--debuginfo"] : []),
    ]);

  buildPacks(join(PACKAGE, "packs"));
  writeFileSync(join(PACKAGE, LICENCES), licenceText());
  tool("tsc", ["--project", "js"]);
  bundle("command");
  chmodSync(join(PACKAGE, "cli", "main.js"), 0o755);
}

/**
 * The command is part of the package. The others need the package.
 * @param {"command" | "page" | "single" | "extension"} [target] all but the command by default
 */
export function bundle(target) {
  tool("webpack", target ? ["--env", `target=${target}`] : []);
}
