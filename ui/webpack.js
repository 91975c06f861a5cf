import MiniCssExtractPlugin from "mini-css-extract-plugin";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import webpack from "webpack";
import { emitLicences } from "../scripts/licences.js";

export const ROOT = fileURLToPath(new URL("..", import.meta.url));

const { browserslist, devDependencies } = JSON.parse(readFileSync(join(ROOT, "package.json"), "utf8"));

/** Style sheets are built apart, so webpack does not list their fonts among its modules. */
export const FONTS = Object.keys(devDependencies).filter((name) => name.startsWith("@fontsource"));

/** A change to one of these empties the cache. */
const CONFIGURATIONS = [
  "package.json",
  "js/cli/webpack.js",
  "webpack.config.js",
  "www/build/page.js",
  "www/build/single.js",
  "extension/webpack.js",
];

/**
 * What the page, the single file and the extension have in common. Types are checked by tsc, not here.
 * @param {string} name names the configuration and its cache
 * @param {object} [edition]
 * @param {boolean} [edition.singleFile] the single file has no PDF reader
 * @param {string | string[]} [edition.targets] the oldest browsers, or Node, that the code is rewritten and filled in for
 * @param {string[]} [edition.alsoBundles] npm packages that a plugin adds, for their licences
 * @returns {import("webpack").Configuration}
 */
export function shared(name, { singleFile = false, targets = browserslist, alsoBundles = [] } = {}) {
  const env = { targets, mode: "usage", coreJs: devDependencies["core-js"].slice(1) };
  const jsc = { transform: { react: { runtime: "automatic", importSource: "preact" } } };
  const styleLoader = { loader: join(ROOT, "ui/styleLoader.js"), options: { targets } };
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
    // linkedom can draw and parse style sheets, and reading needs neither.
    resolve: { extensions: [".tsx", ".ts", ".js"], alias: { canvas: false, "cssomnom/parse": false } },
    module: {
      rules: [
        {
          test: /\.(tsx?|m?js)$/,
          exclude: /node_modules.(core-js|css-loader|mini-css-extract-plugin)\b/,
          loader: "swc-loader",
          options: { env, jsc, isModule: "unknown" },
          resolve: { fullySpecified: false },
        },
        {
          test: /\.css$/,
          use: [MiniCssExtractPlugin.loader, { loader: "css-loader", options: { importLoaders: 1 } }, styleLoader],
        },
        { test: /\.bcmap$/, type: "asset/resource" },
        { test: /\.md$/, exclude: join(ROOT, "docs"), type: "asset/source" },
        { test: /\.md$/, include: join(ROOT, "docs"), loader: join(ROOT, "www/build/markdown.js") },
      ],
    },
    plugins: [
      new MiniCssExtractPlugin(),
      new webpack.DefinePlugin({ SINGLE_FILE: singleFile }),
      emitLicences(["webpack", "@swc/core", ...alsoBundles]),
    ],
  };
}
