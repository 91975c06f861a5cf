// dist/extension: a loadable folder and a zip for each browser. The code is bundled once, and only the manifests differ.
import CopyPlugin from "copy-webpack-plugin";
import HtmlPlugin from "html-webpack-plugin";
import { mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { filesOf, zip } from "../scripts/zip.js";
import { FONTS, ROOT } from "../ui/webpack.js";
import { manifest, OLDEST_BROWSERS } from "./manifest.js";

const BUNDLE = join(ROOT, "target/extension");
const DIST = join(ROOT, "dist/extension");

const PANEL = `<!doctype html>
<html lang="en">
<head><meta charset="utf-8"><meta name="viewport" content="width=device-width"><title>easygist</title></head>
<body></body>
</html>
`;

function pack() {
  const { version } = JSON.parse(readFileSync(join(ROOT, "package.json"), "utf8"));
  const files = filesOf(BUNDLE);
  rmSync(DIST, { recursive: true, force: true });
  for (const browser of /** @type {const} */ (["chromium", "firefox"])) {
    const contents = { ...files, "manifest.json": Buffer.from(JSON.stringify(manifest(browser, version), null, 2)) };
    mkdirSync(join(DIST, browser), { recursive: true });
    for (const [name, bytes] of Object.entries(contents)) writeFileSync(join(DIST, browser, name), bytes);
    writeFileSync(join(DIST, `${browser}.zip`), zip(contents));
  }
}

/** @param {typeof import("../ui/webpack.js").shared} shared */
export default function extension(shared) {
  const base = shared("extension", { targets: OLDEST_BROWSERS, alsoBundles: FONTS });
  return [
    {
      ...base,
      entry: {
        background: "./extension/background.ts",
        content: "./extension/content/index.ts",
        panel: "./extension/panel/index.tsx",
      },
      output: { path: BUNDLE, publicPath: "/", filename: "[name].js", assetModuleFilename: "[name][ext]", clean: true },
      plugins: [
        ...base.plugins,
        new HtmlPlugin({ filename: "panel.html", templateContent: PANEL, chunks: ["panel"] }),
        new CopyPlugin({
          patterns: ["extension/icons", { from: "extension/content/highlights.css" }],
        }),
        { apply: (compiler) => compiler.hooks.afterEmit.tap("pack", pack) },
      ],
    },
  ];
}
