// `npm run bench [-- SECTION... --texts FOLDER --no-build]`: prints the tables of docs/performance.md.
import { cpus } from "node:os";
import { parseArgs } from "node:util";
import { installBrowsers, installPackages } from "../scripts/setup.js";
import { main } from "../scripts/shell.js";
import { buildPackage, bundle } from "../scripts/targets.js";

/** Each is imported when its turn comes, because a fresh clone has no packages yet. */
const SECTIONS = {
  peers: "peers.js",
  node: "speed.js",
  chromium: "speed.js",
  start: "speed.js",
  command: "command.js",
  files: "files.js",
  page: "page.js",
  phone: "phone.js",
  memory: "memory.js",
  size: "size.js",
  limits: "limits.js",
};

await main(async () => {
  const { values, positionals } = parseArgs({
    allowPositionals: true,
    options: { texts: { type: "string" }, "no-build": { type: "boolean" } },
  });
  const unknown = positionals.find((name) => !Object.hasOwn(SECTIONS, name));
  if (unknown)
    throw new Error(`There is no section "${unknown}". The sections are ${Object.keys(SECTIONS).join(", ")}.`);
  const chosen = (/** @type {string} */ name) => positionals.length === 0 || positionals.includes(name);

  installPackages();
  if (["chromium", "start", "files", "page", "phone"].some(chosen)) installBrowsers(["chromium"]);
  if (!values["no-build"]) {
    buildPackage();
    if (["files", "page", "phone", "size"].some(chosen)) bundle();
  }

  const inputs = (await import("./inputs.js")).makeInputs(values.texts);
  const texts = values.texts ? "prose from a folder" : "the repository's prose";
  console.log(
    `Measured on ${cpus().length} cores of ${cpus()[0].model.trim()}, with Node ${process.versions.node} and ${texts}.`,
  );
  for (const [name, file] of Object.entries(SECTIONS)) {
    if (chosen(name)) await (await import(`./sections/${file}`))[name](inputs);
  }
});
