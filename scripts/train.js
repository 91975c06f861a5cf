// `npm run train -- --data DIR [--all | MODEL...]`: retrains the stale models in order, or all, or those named.
import { closeSync, existsSync, mkdirSync, openSync, readFileSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { parseArgs } from "node:util";
import { changedSince, checksum, checksums, corpora, PROVENANCE, provenance, RECIPES, SCRATCH } from "./recipes.js";
import { installPackages } from "./setup.js";
import { main, ROOT, run } from "./shell.js";
import { CACHE } from "./toolchain.js";

const READS = join(ROOT, SCRATCH, "reads.txt");

/** @returns {string} the Python that `PYTHON` names, or else one in the cache with train/requirements.txt installed */
function python() {
  if (process.env.PYTHON) return process.env.PYTHON;
  const folder = join(CACHE, "python");
  const program = join(folder, process.platform === "win32" ? "Scripts" : "bin", "python");
  if (!existsSync(folder)) run("python3", ["-m", "venv", folder]);
  run(program, ["-m", "pip", "install", "--quiet", "--requirement", join("train", "requirements.txt")]);
  return program;
}

/**
 * @param {import("./recipes.js").Step} step
 * @param {string} data
 */
function runStep({ rust = [], python: script, stdout }, data) {
  const output = stdout ? openSync(join(ROOT, stdout), "w") : "inherit";
  const [command = "", ...flags] = rust;
  const cargo = ["run", "--quiet", "--release", "--package", "easygist-train", "--bin", command];
  const args = script?.map((word) => (word === "DATA" ? data : word)) ?? [
    ...cargo,
    "--",
    "--data",
    data,
    "--log-reads",
    READS,
    ...flags,
  ];
  run(script ? python() : "cargo", args, { stdio: ["ignore", output, "inherit"] });
  if (typeof output === "number") closeSync(output);
}

await main(() => {
  const { values, positionals } = parseArgs({
    options: { data: { type: "string" }, all: { type: "boolean" } },
    allowPositionals: true,
  });
  if (!values.data) throw new Error("Give --data DIR, the folder of the corpora that train/corpora.tsv lists.");
  const names = RECIPES.map(({ name }) => name);
  const unknown = positionals.find((name) => !names.includes(name));
  if (unknown) throw new Error(`There is no model "${unknown}". The models are ${names.join(", ")}.`);
  const [data, manifest] = [resolve(process.env.INIT_CWD ?? ".", values.data), corpora()];
  const wrong = Object.keys(manifest).filter((file) => checksum(join(data, file)) !== manifest[file]);
  if (wrong.length > 0)
    throw new Error(`In ${data}, these are missing or differ from train/corpora.tsv: ${wrong.join(", ")}`);
  installPackages();
  mkdirSync(join(ROOT, SCRATCH), { recursive: true });

  for (const recipe of RECIPES) {
    if (!(values.all || (positionals.length > 0 ? positionals.includes(recipe.name) : changedSince(recipe).length > 0)))
      continue;
    console.error(`\n== ${recipe.name}`);
    const read = checksums(recipe.reads);
    writeFileSync(READS, "");
    for (const step of recipe.steps) {
      if (values.all || !step.unless || !existsSync(join(ROOT, step.unless))) runStep(step, data);
    }
    const files = [...new Set(readFileSync(READS, "utf8").split("\n"))].filter(Boolean).sort();
    const unlisted = files.find((file) => !manifest[file]);
    if (unlisted) throw new Error(`${recipe.name} read ${unlisted}, which train/corpora.tsv does not list.`);
    const record = {
      wrote: checksums(recipe.writes),
      read,
      corpora: Object.fromEntries(files.map((file) => [file, manifest[file]])),
    };
    writeFileSync(join(ROOT, PROVENANCE), `${JSON.stringify({ ...provenance(), [recipe.name]: record }, null, 2)}\n`);
  }
});
