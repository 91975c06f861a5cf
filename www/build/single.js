// dist/easygist.html: the whole app in one file. A page opened from a disk may not load modules, workers or wasm
// from other files, so each is embedded. Each language gets a copy, easygist-es.html and so on, with its pack added.
import { readdirSync, readFileSync } from "node:fs";
import { basename, join } from "node:path";
import { gzipSync } from "node:zlib";
import webpack from "webpack";
import { hashSource, htmlDocument } from "./document.js";
import { LICENCES } from "../../scripts/licences.js";
import { FONTS, ROOT } from "../../ui/webpack.js";

const dataUrl = (type, bytes) => `data:${type};base64,${bytes.toString("base64")}`;

/** These two would end or derail a script element. They only occur in strings and patterns, where \x3C is "<". */
const embeddable = (script) => script.replace(/<(?=\/script|!--)/gi, "\\x3C");

const PACKS = join(ROOT, "pkg/packs");

/** Base 85 takes a quarter more room than the bytes, where base 64 takes a third. ../embedded.ts reads it. */
function storedBytes(attribute, bytes) {
  const words = Buffer.concat([bytes], 4 * Math.ceil(bytes.length / 4));
  const digits = Buffer.alloc((words.length / 4) * 5);
  for (let place = 0; place < words.length / 4; place++) {
    for (let word = words.readUInt32BE(4 * place), digit = 4; digit >= 0; digit--, word = Math.floor(word / 85)) {
      digits[5 * place + digit] = (word % 85) + (word % 85 < 20 ? 40 : 41);
    }
  }
  return `<script type="text/plain" ${attribute} data-length="${bytes.length}">${digits}</script>\n`;
}

const storedPack = (name) => storedBytes(`data-pack="${name}"`, readFileSync(join(PACKS, `${name}.pack`)));
const storedZipped = (id, contents) => storedBytes(`id="${id}"`, gzipSync(contents, { level: 9 }));

/** What every language's copy holds. */
function storedParts(texts) {
  return [
    `<script type="text/plain" id="licences">${embeddable(texts[LICENCES].trim())}</script>\n`,
    storedZipped("wasm", readFileSync(join(ROOT, "pkg/easygist.wasm"))),
    storedZipped("worker", texts["worker.js"]),
    storedZipped("reader", texts["reader.js"]),
    storedPack("en"),
  ].join("");
}

function embed({ "main.js": main, "main.css": style }, stored) {
  const script = embeddable(main);
  const allowed = {
    "script-src": `${hashSource(script)} 'wasm-unsafe-eval'`,
    "style-src": hashSource(style),
    "font-src": "data:",
    "img-src": "data:",
    "worker-src": "blob:",
  };
  const icon = dataUrl("image/svg+xml", readFileSync(join(ROOT, "www/public/icon.svg")));
  return htmlDocument(allowed, {
    head: `<link rel="icon" href="${icon}">\n<style>${style}</style>`,
    body: `${stored}<script>${script}</script>`,
  });
}

/** @param {webpack.Compiler} compiler */
function embedEverything(compiler) {
  compiler.hooks.thisCompilation.tap("single", (compilation) => {
    const stage = webpack.Compilation.PROCESS_ASSETS_STAGE_REPORT;
    compilation.hooks.processAssets.tap({ name: "single", stage }, (assets) => {
      const texts = Object.fromEntries(Object.entries(assets).map(([name, asset]) => [name, String(asset.source())]));
      for (const name of Object.keys(texts)) compilation.deleteAsset(name);
      const english = storedParts(texts);
      for (const language of readdirSync(PACKS).map((file) => basename(file, ".pack"))) {
        const [name, stored] =
          language === "en"
            ? ["easygist.html", english]
            : [`easygist-${language}.html`, english + storedPack(language)];
        // A second pass of the minimizer would change what the policy has hashed.
        compilation.emitAsset(name, new webpack.sources.RawSource(embed(texts, stored)), { minimized: true });
      }
    });
  });
}

/** @param {typeof import("../../ui/webpack.js").shared} shared */
export default function single(shared) {
  const base = shared("single", { singleFile: true, alsoBundles: FONTS });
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
        { test: /\.(webp|woff2)$/, type: "asset/inline" },
      ],
    },
    plugins: [...base.plugins, embedEverything],
  };
}
