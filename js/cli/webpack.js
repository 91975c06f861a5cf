// pkg/cli: the command with its readers, so that the package depends on nothing.
import { join } from "node:path";
import webpack from "webpack";
import { ROOT } from "../../ui/webpack.js";

/** @param {typeof import("../../ui/webpack.js").shared} shared */
export default function command(shared) {
  const base = shared("command", { targets: "node 20.19" });
  return {
    ...base,
    target: "node20.19",
    // The tests call the readers directly.
    entry: { main: "./js/cli/main.ts", readers: { import: "./js/cli/readers.ts", library: { type: "module" } } },
    optimization: { splitChunks: { chunks: "all" } },
    externals: { easygist: "module ../index.js" },
    output: {
      module: true,
      path: join(ROOT, "pkg/cli"),
      filename: "[name].js",
      assetModuleFilename: "cmaps/[name][ext]",
      clean: true,
    },
    plugins: [
      ...base.plugins,
      new webpack.BannerPlugin({ banner: "#!/usr/bin/env node", raw: true, test: "main.js" }),
      // PDF.js would look for a canvas, which only drawing needs.
      new webpack.DefinePlugin({ "typeof process": '"undefined"' }),
    ],
  };
}
