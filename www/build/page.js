// dist/page: a static site that works from any sub-path, and offline after one visit.
import CopyPlugin from "copy-webpack-plugin";
import HtmlPlugin from "html-webpack-plugin";
import { join } from "node:path";
import { GenerateSW } from "workbox-webpack-plugin";
import { htmlDocument } from "./document.js";
import { plainPage } from "./markdown.js";
import { FONTS, ROOT } from "../../ui/webpack.js";

const ALLOWED = {
  "script-src": "'self' 'wasm-unsafe-eval'",
  "style-src": "'self'",
  "font-src": "'self'",
  "img-src": "'self'",
  "connect-src": "'self'",
  "worker-src": "'self'",
  "manifest-src": "'self'",
};

const TRANSLATIONS = /\b(?!en)[a-z]{2}\.\w+\.pack$/;

const LINKS = `<link rel="icon" href="icon.svg">
<link rel="apple-touch-icon" href="icon-192.png">
<link rel="manifest" href="manifest.webmanifest">`;

/** What the service worker is made of. */
const WORKBOX = [
  "idb",
  ...["core", "expiration", "precaching", "routing", "strategies"].map((part) => `workbox-${part}`),
];

/**
 * The engine is asked for as soon as the head is read. app/engine.ts takes the request over.
 * @param {{ compilation: import("webpack").Compilation }} parameters
 */
function indexPage({ compilation }) {
  const { name, source } = compilation.getAssets().find((asset) => asset.name.endsWith(".wasm"));
  const engine = `<link id="engine" rel="preload" as="fetch" crossorigin href="${name}" data-length="${source.size()}">`;
  return htmlDocument(ALLOWED, { head: `${LINKS}\n${engine}` });
}

/** @param {typeof import("../../ui/webpack.js").shared} shared */
export default function page(shared) {
  const base = shared("page", { alsoBundles: [...WORKBOX, ...FONTS] });
  return {
    ...base,
    entry: "./www/site.ts",
    // The policy allows the inline script by its hash.
    optimization: { minimize: { html: false } },
    output: {
      path: join(ROOT, "dist/page"),
      filename: "[name].[contenthash:8].js",
      assetModuleFilename: "[name].[contenthash:8][ext]",
      clean: true,
    },
    plugins: [
      ...base.plugins,
      new HtmlPlugin({ templateContent: indexPage, minify: false, cache: false }),
      new CopyPlugin({
        patterns: [
          "www/public",
          { from: "docs/privacy.md", to: "privacy.html", transform: (text) => plainPage(String(text)) },
        ],
      }),
      new GenerateSW({
        cacheId: "easygist",
        clientsClaim: true,
        inlineWorkboxRuntime: true,
        sourcemap: false,
        // Workbox would leave out the wasm and the dictionary, which are larger than its limit.
        maximumFileSizeToCacheInBytes: 2 ** 30,
        // Of the translations, only the language that was last chosen is kept. Few PDFs need a character map.
        exclude: [TRANSLATIONS, /\.bcmap$/],
        runtimeCaching: [
          {
            urlPattern: TRANSLATIONS,
            handler: "CacheFirst",
            options: { cacheName: "easygist-translations", expiration: { maxEntries: 1 } },
          },
          { urlPattern: /\.bcmap$/, handler: "CacheFirst" },
        ],
        ignoreURLParametersMatching: [/./],
      }),
    ],
  };
}
