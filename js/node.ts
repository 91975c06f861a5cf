interface NodeModules {
  "node:fs": typeof import("node:fs");
  "node:worker_threads": typeof import("node:worker_threads");
}

/** One of Node's modules, or undefined in a browser. Unlike an import, this leaves bundlers nothing to resolve. */
export function nodeModule<Name extends keyof NodeModules>(name: Name): NodeModules[Name] | undefined {
  const { process } = globalThis as { process?: Partial<NodeJS.Process> };
  return process?.getBuiltinModule?.(name);
}

/** The bytes at a path or a `file:` address, in Node. Undefined for an address that must be fetched. */
export function readLocalFile(address: string): Uint8Array<ArrayBuffer> | undefined {
  if (/^(https?|data|blob):/.test(address)) return undefined;
  return nodeModule("node:fs")?.readFileSync(address.startsWith("file:") ? new URL(address) : address);
}
