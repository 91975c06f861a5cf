interface NodeModules {
  "node:fs": typeof import("node:fs");
  "node:worker_threads": typeof import("node:worker_threads");
}

/** One of Node's modules, or undefined in a browser. Unlike an import, this leaves bundlers nothing to resolve. */
export function nodeModule<Name extends keyof NodeModules>(name: Name): NodeModules[Name] | undefined {
  const { process } = globalThis as { process?: Partial<NodeJS.Process> };
  return process?.getBuiltinModule?.(name);
}
