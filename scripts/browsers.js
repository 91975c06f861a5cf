// Finds the browsers that the tests and the benchmark drive.
import { findProgram } from "./shell.js";

/** @typedef {"chromium" | "firefox"} BrowserName */

export const BROWSERS = {
  chromium: {
    setting: "CHROMIUM",
    debianPackage: "chromium",
    programs: [
      "chromium",
      "chromium-browser",
      "google-chrome",
      "/Applications/Chromium.app/Contents/MacOS/Chromium",
      "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
    ],
  },
  firefox: {
    setting: "FIREFOX",
    debianPackage: "firefox-esr",
    programs: ["firefox", "firefox-esr", "/Applications/Firefox.app/Contents/MacOS/firefox"],
  },
};

/**
 * @param {BrowserName} name
 * @returns {string | undefined} the browser that its setting names, or else the one on PATH
 */
export function findBrowser(name) {
  const { setting, programs } = BROWSERS[name];
  const chosen = process.env[setting];
  if (!chosen) return programs.map(findProgram).find(Boolean);
  const program = findProgram(chosen);
  if (!program) throw new Error(`${setting} is set to ${chosen}, which is not a program.`);
  return program;
}

/**
 * @param {BrowserName} name
 * @returns {string}
 */
export function requireBrowser(name) {
  const { setting, debianPackage } = BROWSERS[name];
  const program = findBrowser(name);
  if (program) return program;
  throw new Error(
    `${name} was not found. Install it (on Debian: apt-get install ${debianPackage}) or set ${setting} to its path.`,
  );
}
