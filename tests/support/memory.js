import { initSync } from "../../pkg/bindings.js";

/** The size of the loaded module's memory in bytes. It never shrinks, so this is also its peak. */
export function wasmMemory() {
  return initSync().memory.buffer.byteLength;
}
