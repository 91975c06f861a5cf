import instantiate, { initSync } from "./bindings.js";
import { nodeModule, readLocalFile } from "./node.js";

/** The address of easygist.wasm, its bytes, or the compiled module. */
export type WasmSource = string | URL | BufferSource | WebAssembly.Module;

let loading: Promise<void> | undefined;
let loaded = false;

async function load(source: WasmSource = new URL("./easygist.wasm", import.meta.url)): Promise<void> {
  const local = typeof source === "string" || source instanceof URL ? readLocalFile(String(source)) : source;
  // The other way mentions `Response`, which makes Node load its HTTP client: that takes longer than a summary.
  if (local && nodeModule("node:fs")) initSync({ module: local });
  else await instantiate({ module_or_path: source });
  loaded = true;
}

/**
 * Loads the WebAssembly module. Needs no argument in Node, in a bundler or in a worker. Further calls wait for the
 * same load, or try again if it failed.
 */
export function init(source?: WasmSource): Promise<void> {
  return (loading ??= load(source).catch((error: unknown) => {
    loading = undefined;
    throw error;
  }));
}

export function assertLoaded(): void {
  if (!loaded) throw new Error("easygist is not loaded yet: call `await init()` first.");
}
