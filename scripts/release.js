// `npm run release [-- --no-build]`: writes everything that is published to release/. It publishes nothing.
import { createHash } from "node:crypto";
import { copyFileSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { parseArgs } from "node:util";
import { installPackages } from "./setup.js";
import { main, npm, outputOf, ROOT, run } from "./shell.js";
import { buildPackage, bundle } from "./targets.js";

const DIST = join(ROOT, "dist");
const RELEASE = join(ROOT, "release");

/** @param {string} version */
function requireReleasable(version) {
  const changes = outputOf("git", ["status", "--porcelain"]);
  if (changes) throw new Error(`The source archive would not match the build. Commit or remove these:\n${changes}`);
  const { GITHUB_REF_TYPE, GITHUB_REF_NAME } = process.env;
  if (GITHUB_REF_TYPE === "tag" && GITHUB_REF_NAME !== `v${version}`) {
    throw new Error(`The tag is ${GITHUB_REF_NAME}, but package.json has the version ${version}.`);
  }
}

/** In the form that `sha256sum --check` reads. */
function writeChecksums() {
  const sumOf = (/** @type {string} */ name) =>
    createHash("sha256")
      .update(readFileSync(join(RELEASE, name)))
      .digest("hex");
  const names = readdirSync(RELEASE).sort();
  writeFileSync(join(RELEASE, "SHA256SUMS"), names.map((name) => `${sumOf(name)}  ${name}\n`).join(""));
}

await main(async () => {
  const { values } = parseArgs({ options: { "no-build": { type: "boolean" } } });
  const { version } = JSON.parse(readFileSync(join(ROOT, "package.json"), "utf8"));
  requireReleasable(version);
  installPackages();
  if (!values["no-build"]) {
    rmSync(DIST, { recursive: true, force: true });
    buildPackage();
    bundle();
  }

  rmSync(RELEASE, { recursive: true, force: true });
  mkdirSync(RELEASE);
  const archive = (/** @type {string} */ part) => join(RELEASE, `easygist-${version}-${part}.zip`);
  const { filesOf, zip } = await import("./zip.js");
  writeFileSync(archive("site"), zip(filesOf(join(DIST, "page"))));
  for (const name of readdirSync(DIST).filter((name) => name.endsWith(".html"))) {
    copyFileSync(join(DIST, name), join(RELEASE, name));
  }
  for (const browser of ["chromium", "firefox"])
    copyFileSync(join(DIST, "extension", `${browser}.zip`), archive(browser));
  run("git", ["archive", "--output", archive("source"), "HEAD"]);
  npm(["pack", "--silent", "--ignore-scripts", "--pack-destination", RELEASE], { stdio: ["ignore", "pipe", 2] });
  writeChecksums();
  console.log(`In ${RELEASE}:\n${readdirSync(RELEASE).sort().join("\n")}`);
});
