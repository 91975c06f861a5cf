import MiniCssExtractPlugin from "mini-css-extract-plugin";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import webpack from "webpack";

export const ROOT = fileURLToPath(new URL("..", import.meta.url));

/** A change to one of these empties the cache. */
const CONFIGURATIONS = ["webpack.config.js", "www/build/page.js", "www/build/single.js", "extension/webpack.js"];

/**
 * What the page, the single file and the extension have in common. Types are checked by tsc, not here.
 * @param {string} name names the configuration and its cache
 * @param {{ singleFile?: boolean }} [edition] the single file has no PDF reader
 * @returns {import("webpack").Configuration}
 */
export function shared(name, { singleFile = false } = {}) {
  return {
    name,
    mode: "production",
    context: ROOT,
    target: ["web", "es2022"],
    stats: "errors-warnings",
    performance: false,
    infrastructureLogging: { level: "error" },
    cache: {
      type: "filesystem",
      cacheDirectory: join(ROOT, "target/webpack"),
      buildDependencies: { config: CONFIGURATIONS.map((path) => join(ROOT, path)) },
    },
    resolve: { extensions: [".tsx", ".ts", ".js"] },
    module: {
      rules: [
        { test: /\.tsx?$/, loader: "ts-loader", options: { transpileOnly: true } },
        { test: /\.css$/, use: [MiniCssExtractPlugin.loader, "css-loader"] },
        { test: /(\.md|NOTICE)$/, type: "asset/source" },
      ],
    },
    plugins: [new MiniCssExtractPlugin(), new webpack.DefinePlugin({ SINGLE_FILE: singleFile })],
  };
}
