// Installs what a fresh clone lacks. It imports nothing from npm, since it runs before anything is installed.
import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { BROWSERS, findBrowser, requireBrowser } from "./browsers.js";
import { findProgram, npm, ROOT, run } from "./shell.js";

/**
 * @param {string} path
 * @returns {Record<string, { version?: string, optional?: boolean }>}
 */
function packagesIn(path) {
  return existsSync(path) ? JSON.parse(readFileSync(path, "utf8")).packages : {};
}

/** Installs the locked npm packages, unless they are there already. */
export function installPackages() {
  const installed = packagesIn(join(ROOT, "node_modules", ".package-lock.json"));
  const missing = Object.entries(packagesIn(join(ROOT, "package-lock.json"))).some(
    ([path, { version, optional }]) => path && !optional && installed[path]?.version !== version,
  );
  if (!missing) return;
  console.error("Installing npm packages");
  // No dependency needs its install script. Some warn that they want a newer Node, in parts that we never run.
  // `npm pack --dry-run` hands its flag down to this command, which must install all the same.
  npm(["ci", "--include=dev", "--ignore-scripts", "--no-dry-run", "--no-audit", "--no-fund", "--loglevel=error"]);
}

/**
 * Installs Debian's packages of the missing browsers when run as root, and otherwise says what to install.
 * @param {Array<import("./browsers.js").BrowserName>} names
 */
export function installBrowsers(names) {
  const missing = names.filter((name) => !findBrowser(name)).map((name) => BROWSERS[name].debianPackage);
  if (missing.length > 0 && process.getuid?.() === 0 && findProgram("apt-get")) {
    console.error(`Installing ${missing.join(" and ")}`);
    const env = { ...process.env, DEBIAN_FRONTEND: "noninteractive" };
    run("apt-get", ["update", "-qq"], { env });
    run("apt-get", ["install", "-y", "-qq", "--no-install-recommends", ...missing], { env });
  }
  names.forEach(requireBrowser);
}
