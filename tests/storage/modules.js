// The page's modules that need no browser, bundled so that Node can run them.
import { mkdir, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { promisify } from "node:util";
import webpack from "webpack";
import { ROOT, shared } from "../../ui/webpack.js";

/** The exports of some files as one object. `name` keeps test files that run side by side apart. */
export async function modules(name, files) {
  const path = join(ROOT, "target/test-modules", name);
  // One bundle, so that the files share what they import.
  const entry = join(path, "entry.js");
  await mkdir(path, { recursive: true });
  await writeFile(entry, files.map((file) => `export * from ${JSON.stringify(join(ROOT, file))};\n`).join(""));
  const stats = await promisify(webpack)({
    ...shared(name, { targets: "node 20" }),
    cache: false,
    optimization: { minimize: false },
    entry,
    externals: ["easygist/client"],
    experiments: { outputModule: true },
    output: { path, filename: "bundle.js", library: { type: "module" } },
  });
  if (stats.hasErrors()) throw new Error(stats.toString("errors-only"));
  return import(pathToFileURL(join(path, "bundle.js")).href);
}
