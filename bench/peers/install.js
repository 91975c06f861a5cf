// Installs the peers outside the checkout, on first need.
import { cpSync, existsSync, mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { findProgram, npm, ROOT, run, tool } from "../../scripts/shell.js";
import { WASM_TARGET, wasmBindgenVersion, wasmEnvironment } from "../../scripts/toolchain.js";
import { PEER_FOLDER } from "./load.js";

/**
 * @param {string} name
 * @param {() => void} install
 */
function once(name, install) {
  const done = join(PEER_FOLDER, `${name}.installed`);
  if (existsSync(done)) return;
  console.error(`Installing the ${name} peers in ${PEER_FOLDER}`);
  mkdirSync(PEER_FOLDER, { recursive: true });
  install();
  writeFileSync(done, "");
}

export function installNodePeers() {
  once("npm", () => {
    npm(["install", "--silent", "--ignore-scripts", "--prefix", PEER_FOLDER, "node-summarizer@1.0.7", "lexrank@1.0.5"]);
  });
  once("Rust", () => {
    const cwd = join(PEER_FOLDER, "summary");
    const options = { cwd, env: { ...wasmEnvironment(), CARGO_TARGET_DIR: "target" } };
    cpSync(join(ROOT, "bench", "peers", "summary"), cwd, { recursive: true });
    run("cargo", ["add", "--quiet", `wasm-bindgen@=${wasmBindgenVersion()}`], options);
    run("cargo", ["build", "--quiet", "--release", "--target", WASM_TARGET], options);
    const compiled = join("target", WASM_TARGET, "release", "peer.wasm");
    run("wasm-bindgen", [compiled, "--target", "nodejs", "--out-dir", "."], options);
    tool("wasm-opt", ["peer_bg.wasm", "-O3", "--output", "peer_bg.wasm"], options);
  });
}

/** @returns {string | undefined} a Python that has sumy and tomotopy, unless the machine has no Python */
export function installPythonPeers() {
  const python = findProgram("python3");
  if (!python) return undefined;
  const own = join(PEER_FOLDER, "python", process.platform === "win32" ? "Scripts" : "bin", "python");
  once("Python", () => {
    run(python, ["-m", "venv", join(PEER_FOLDER, "python")]);
    run(own, ["-m", "pip", "install", "--quiet", "sumy==0.11.0", "tomotopy==0.14.0", "numpy"]);
  });
  return own;
}
