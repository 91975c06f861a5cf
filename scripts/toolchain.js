// Finds or installs the Rust tools that the build needs. Downloads are cached outside the checkout.
import { existsSync, readFileSync } from "node:fs";
import { homedir } from "node:os";
import { delimiter, join } from "node:path";
import { findProgram, outputOf, ROOT, run } from "./shell.js";

export const CACHE = join(process.env.XDG_CACHE_HOME || join(homedir(), ".cache"), "easygist");
export const WASM_TARGET = "wasm32-unknown-unknown";
const CONDA_RUST = "1.96.0";

/**
 * @param {string} rustc
 * @returns {boolean}
 */
function hasWasmTarget(rustc) {
  return existsSync(rustc) && existsSync(outputOf(rustc, ["--print", "target-libdir", "--target", WASM_TARGET]));
}

/**
 * @param {string} prefix a folder in the cache
 * @param {string[]} packages of conda-forge
 */
function condaInstall(prefix, packages) {
  const from = ["--override-channels", "--channel", "conda-forge"];
  run("micromamba", ["create", "--yes", "--quiet", "--prefix", prefix, ...from, ...packages]);
}

const hasMicromamba = () => process.platform !== "win32" && findProgram("micromamba");

/** @returns {string | undefined} the one on PATH, or else conda-forge's if there is a micromamba to install it */
export function findActionlint() {
  const prefix = join(CACHE, "actionlint");
  const own = join(prefix, "bin", "actionlint");
  if (!findProgram("actionlint") && !existsSync(own) && hasMicromamba()) condaInstall(prefix, ["actionlint"]);
  return findProgram("actionlint") ?? findProgram(own);
}

/** @returns {string[]} the folder of a Rust that builds WebAssembly, unless the one on PATH does */
function rustFolders() {
  const rustc = findProgram("rustc");
  if (!rustc) throw new Error("Rust was not found. Install it from https://rustup.rs and try again.");
  if (hasWasmTarget(rustc)) return [];

  const prefix = join(CACHE, `rust-${CONDA_RUST}`);
  const folder = join(prefix, "bin");
  if (hasWasmTarget(join(folder, "rustc"))) return [folder];

  // micromamba comes first because rustup hangs where it cannot reach its server.
  if (hasMicromamba()) {
    console.error(`Installing Rust ${CONDA_RUST} with the WebAssembly target in ${prefix}`);
    condaInstall(prefix, [`rust=${CONDA_RUST}`, `rust-std-${WASM_TARGET}=${CONDA_RUST}`]);
    return [folder];
  }
  if (!findProgram("rustup")) throw new Error(`Install Rust's ${WASM_TARGET} target, or rustup, and try again.`);
  run("rustup", ["target", "add", WASM_TARGET]);
  return [];
}

/**
 * Installs a crate's programs in the cache, unless they are there already.
 * @param {string} crate
 * @param {string} version
 * @returns {string} the folder that holds them
 */
export function cargoInstall(crate, version) {
  const root = join(CACHE, `${crate.replace(/-cli$/, "")}-${version}`);
  if (!existsSync(join(root, "bin"))) {
    console.error(`Installing ${crate} ${version} in ${root}. This takes a few minutes, once.`);
    run("cargo", ["install", crate, "--version", version, "--locked", "--root", root]);
  }
  return join(root, "bin");
}

/** @returns {string} the version in Cargo.lock, which the command must match exactly */
export function wasmBindgenVersion() {
  const lock = readFileSync(join(ROOT, "Cargo.lock"), "utf8");
  return String(/name = "wasm-bindgen"\s+version = "(.+)"/.exec(lock)?.[1]);
}

/** @returns {string[]} the folder of the wasm-bindgen that matches Cargo.lock, unless the one on PATH does */
function wasmBindgenFolders() {
  const version = wasmBindgenVersion();
  const installed = findProgram("wasm-bindgen");
  if (installed && outputOf(installed, ["--version"]).endsWith(` ${version}`)) return [];
  return [cargoInstall("wasm-bindgen-cli", version)];
}

/** @returns {NodeJS.ProcessEnv} an environment in which cargo builds and tests for WebAssembly */
export function wasmEnvironment() {
  return {
    ...process.env,
    PATH: [...rustFolders(), ...wasmBindgenFolders(), process.env.PATH].join(delimiter),
    // A folder of its own, so that a second Rust version never invalidates the native build.
    CARGO_TARGET_DIR: join(ROOT, "target", "wasm"),
    CARGO_TARGET_WASM32_UNKNOWN_UNKNOWN_RUNNER: "wasm-bindgen-test-runner",
    // Paths in panic messages would otherwise publish the builder's home folder.
    CARGO_ENCODED_RUSTFLAGS: ["-Ctarget-feature=+simd128", `--remap-path-prefix=${homedir()}=~`].join("\x1f"),
  };
}
