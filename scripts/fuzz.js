// `npm run fuzz [-- TARGET... --seconds N]`
import { mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { delimiter, join, parse } from "node:path";
import { parseArgs } from "node:util";
import { main, ROOT, run } from "./shell.js";
import { cargoInstall } from "./toolchain.js";

const FUZZ = join(ROOT, "fuzz");

/** @returns {string} a folder with a file for each text of the tests' cases */
function writeSeeds() {
  const folder = join(FUZZ, "corpus", "seeds");
  mkdirSync(folder, { recursive: true });
  const cases = readFileSync(join(ROOT, "tests", "cases", "reported.jsonl"), "utf8").trim();
  cases.split("\n").forEach((line, place) => {
    const { id, text = "" } = JSON.parse(line);
    // A target reads its options from the first twelve bytes.
    writeFileSync(join(folder, String(place)), id.padStart(12).slice(-12) + text);
  });
  return folder;
}

await main(() => {
  const { values, positionals } = parseArgs({
    allowPositionals: true,
    options: { seconds: { type: "string", default: "60" } },
  });
  const all = readdirSync(join(FUZZ, "src", "bin")).map((file) => parse(file).name);
  const env = { ...process.env, PATH: [cargoInstall("cargo-fuzz", "0.13.2"), process.env.PATH].join(delimiter) };
  const seeds = writeSeeds();
  for (const target of positionals.length > 0 ? positionals : all) {
    const corpus = join(FUZZ, "corpus", target);
    mkdirSync(corpus, { recursive: true });
    // Sanitizers need nightly Rust. Debug assertions bring the overflow checks.
    const build = ["--sanitizer", "none", "--debug-assertions", "--codegen-units", "16"];
    const limits = [`-max_total_time=${values.seconds}`, "-max_len=2000", "-timeout=10"];
    // To `pack`, whose runs are slow, the texts would all mean the same damage.
    const starts = target === "pack" ? [corpus] : [corpus, seeds];
    run("cargo", ["fuzz", "run", ...build, target, ...starts, "--", ...limits], { env });
  }
});
