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
  page: "page.js",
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
  if (chosen("chromium") || chosen("page")) installBrowsers(["chromium"]);
  if (!values["no-build"]) {
    buildPackage();
    if (chosen("page")) bundle("page");
  }

  const inputs = (await import("./inputs.js")).makeInputs(values.texts);
  const texts = values.texts ? "texts from a folder" : "the generated texts";
  console.log(
    `Measured on ${cpus().length} cores of ${cpus()[0].model.trim()}, with Node ${process.versions.node} and ${texts}.`,
  );
  for (const [name, file] of Object.entries(SECTIONS)) {
    if (chosen(name)) await (await import(`./sections/${file}`))[name](inputs);
  }
});
