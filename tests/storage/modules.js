// The page's modules that need no browser, bundled so that Node can run them.
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { promisify } from "node:util";
import webpack from "webpack";
import { ROOT, shared } from "../../ui/webpack.js";

/** The exports of some files as one object. `name` keeps test files that run side by side apart. */
export async function modules(name, files) {
  const path = join(ROOT, "target/test-modules", name);
  const stats = await promisify(webpack)({
    ...shared(name, { targets: "node 20" }),
    cache: false,
    optimization: { minimize: false },
    entry: Object.fromEntries(files.map((file, place) => [place, join(ROOT, file)])),
    externals: ["easygist/client"],
    experiments: { outputModule: true },
    output: { path, filename: "[name].js", library: { type: "module" } },
  });
  if (stats.hasErrors()) throw new Error(stats.toString("errors-only"));
  const loaded = await Promise.all(files.map((_, place) => import(pathToFileURL(join(path, `${place}.js`)).href)));
  return Object.assign({}, ...loaded);
}
