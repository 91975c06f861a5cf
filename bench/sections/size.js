import { readdirSync } from "node:fs";
import { join } from "node:path";
import { ROOT } from "../../scripts/shell.js";
import { BUDGET_KILOBYTES, gzippedKilobytes, packageKilobytes } from "../../scripts/size.js";
import { table } from "../report.js";

export function size() {
  const print = table("Size", ["Part", "kB, gzipped"]);
  const row = (/** @type {string} */ name, /** @type {number} */ kilobytes) =>
    print(name, [Math.round(kilobytes).toLocaleString("en")]);
  const [total, wasm] = [packageKilobytes(), gzippedKilobytes(join("pkg", "easygist.wasm"))];
  let code = wasm;
  for (const model of readdirSync(join(ROOT, "models")).filter((name) => name.endsWith(".bin"))) {
    const kilobytes = gzippedKilobytes(join("models", model));
    row(`models/${model}`, kilobytes);
    code -= kilobytes;
  }
  row("The rest of the wasm: code and tables", code);
  row("JavaScript, with the client and the command", total - wasm);
  row(`The package, whose budget is ${BUDGET_KILOBYTES.toLocaleString("en")}`, total);
}
