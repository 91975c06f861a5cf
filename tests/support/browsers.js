// Headless browsers that reach nothing but this machine.
import puppeteer from "puppeteer-core";
import { requireBrowser } from "../../scripts/browsers.js";

/** Takes puppeteer's launch options; `args` are added to the usual ones. Extensions can be installed. */
export function launchChromium({ args = [], ...options } = {}) {
  return puppeteer.launch({
    executablePath: requireBrowser("chromium"),
    pipe: true,
    enableExtensions: true,
    args: [
      // Chromium refuses to start as root with its sandbox on.
      ...(process.getuid?.() === 0 ? ["--no-sandbox"] : []),
      "--disable-background-networking",
      "--disable-component-update",
      "--disable-sync",
      "--no-first-run",
      "--no-proxy-server",
      "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE localhost, EXCLUDE 127.0.0.1",
      ...args,
    ],
    ...options,
  });
}

/** Takes puppeteer's launch options; `extraPrefsFirefox` are added to the usual ones. */
export function launchFirefox({ extraPrefsFirefox = {}, ...options } = {}) {
  return puppeteer.launch({
    browser: "firefox",
    executablePath: requireBrowser("firefox"),
    extraPrefsFirefox: {
      // Puppeteer relaxes the rules for file://, which would pass pages that fail for users.
      "security.fileuri.strict_origin_policy": true,
      "extensions.webextOptionalPermissionPrompts": false,
      "network.proxy.type": 0,
      "network.dns.forceResolve": "127.0.0.1",
      ...extraPrefsFirefox,
    },
    ...options,
  });
}
