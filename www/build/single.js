// dist/easygist.html: the whole app in one file. A page opened from a disk may not load modules, workers or wasm
// from other files, so each is embedded. Each language gets a copy, easygist-es.html and so on, with its pack added.
import { readdirSync, readFileSync } from "node:fs";
import { basename, join } from "node:path";
import { gzipSync } from "node:zlib";
import webpack from "webpack";
import { hashSource, htmlDocument } from "./document.js";
import { ROOT } from "../../ui/webpack.js";

const dataUrl = (type, bytes) => `data:${type};base64,${bytes.toString("base64")}`;

/** These two would end or derail a script element. They only occur in strings and patterns, where \x3C is "<". */
const embeddable = (script) => script.replace(/<(?=\/script|!--)/gi, "\\x3C");

const PACKS = join(ROOT, "pkg/packs");

function storedPack(name) {
  const address = dataUrl("application/octet-stream", readFileSync(join(PACKS, `${name}.pack`)));
  return `<script type="text/plain" data-pack="${name}">${address}</script>\n`;
}

const stored = (id, script) => `<script type="text/plain" id="${id}">${embeddable(script)}</script>`;

function embed({ "main.js": main, "worker.js": worker, "reader.js": reader, "main.css": style }, packs) {
  const script = embeddable(main);
  const allowed = {
    "script-src": `${hashSource(script)} 'wasm-unsafe-eval'`,
    "style-src": hashSource(style),
    "font-src": "data:",
    "img-src": "data:",
    "connect-src": "data:",
    "worker-src": "blob:",
  };
  const icon = dataUrl("image/svg+xml", readFileSync(join(ROOT, "www/public/icon.svg")));
  return htmlDocument(allowed, {
    head: `<link rel="icon" href="${icon}">\n<style>${style}</style>`,
    body: packs + [stored("worker", worker), stored("reader", reader), `<script>${script}</script>`].join("\n"),
  });
}

/** @param {webpack.Compiler} compiler */
function embedEverything(compiler) {
  compiler.hooks.thisCompilation.tap("single", (compilation) => {
    const stage = webpack.Compilation.PROCESS_ASSETS_STAGE_REPORT;
    compilation.hooks.processAssets.tap({ name: "single", stage }, (assets) => {
      const texts = Object.fromEntries(Object.entries(assets).map(([name, asset]) => [name, String(asset.source())]));
      for (const name of Object.keys(texts)) compilation.deleteAsset(name);
      const english = storedPack("en");
      for (const language of readdirSync(PACKS).map((file) => basename(file, ".pack"))) {
        const [name, packs] =
          language === "en"
            ? ["easygist.html", english]
            : [`easygist-${language}.html`, english + storedPack(language)];
        // A second pass of the minimizer would change what the policy has hashed.
        compilation.emitAsset(name, new webpack.sources.RawSource(embed(texts, packs)), { minimized: true });
      }
    });
  });
}

/** @param {typeof import("../../ui/webpack.js").shared} shared */
export default function single(shared) {
  const base = shared("single", { singleFile: true });
  return {
    ...base,
    entry: { main: "./www/single.ts", worker: "easygist/worker", reader: "./readers/worker.ts" },
    output: { path: join(ROOT, "dist"), publicPath: "" },
    module: {
      parser: { javascript: { dynamicImportMode: "eager" } },
      rules: [
        ...base.module.rules,
        // The page hands the client its worker and wasm, so the package need not find its own.
        { include: join(ROOT, "pkg"), test: /\.js$/, parser: { worker: false } },
        { include: join(ROOT, "pkg"), dependency: "url", type: "asset/resource", generator: { emit: false } },
        { test: /\.woff2$/, type: "asset/inline" },
        {
          test: /\.wasm$/,
          dependency: "esm",
          type: "asset/inline",
          generator: { dataUrl: (bytes) => dataUrl("application/gzip", gzipSync(bytes, { level: 9 })) },
        },
      ],
    },
    plugins: [...base.plugins, embedEverything],
  };
}
