import { readdirSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { ROOT } from "../../scripts/shell.js";
import { BUDGET_KILOBYTES, gzippedKilobytes, packageKilobytes } from "../../scripts/size.js";
import { table } from "../report.js";

/**
 * The others are in the English pack.
 * @param {string} model
 * @param {Buffer} module
 */
const isEmbedded = (model, module) => module.includes(readFileSync(join(ROOT, "models", model)));

export function size() {
  const print = table("Size", ["Part", "kB, gzipped"]);
  const row = (/** @type {string} */ name, /** @type {number} */ kilobytes) =>
    print(name, [Math.round(kilobytes).toLocaleString("en")]);
  const [total, wasm] = [packageKilobytes(), gzippedKilobytes(join("pkg", "easygist.wasm"))];
  let code = wasm;
  const module = readFileSync(join(ROOT, "pkg", "easygist.wasm"));
  for (const model of readdirSync(join(ROOT, "models")).filter((name) => name.endsWith(".bin"))) {
    if (!isEmbedded(model, module)) continue;
    const kilobytes = gzippedKilobytes(join("models", model));
    row(`models/${model}`, kilobytes);
    code -= kilobytes;
  }
  row("The rest of the wasm: code and tables", code);
  row("JavaScript, with the client", total - wasm);
  row(`The package, whose budget is ${BUDGET_KILOBYTES.toLocaleString("en")}`, total);
  for (const pack of readdirSync(join(ROOT, "pkg", "packs"))) {
    row(`packs/${pack}`, gzippedKilobytes(join("pkg", "packs", pack)));
  }
  for (const file of ["easygist.html", "easygist-es.html", "easygist-zh.html", "extension/chromium.zip"]) {
    row(`${file}, as it is on a disk`, statSync(join(ROOT, "dist", file)).size / 1000);
  }
}
