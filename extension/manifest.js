const OLDEST = { chrome: 137, firefox: 149 };
export const OLDEST_BROWSERS = Object.entries(OLDEST).map((browser) => browser.join(" "));

const ICONS = Object.fromEntries([16, 32, 48, 128].map((size) => [size, `icon-${size}.png`]));

const POLICY = [
  "default-src 'self'",
  "script-src 'self' 'wasm-unsafe-eval'",
  "object-src 'none'",
  // A PDF tab hides its text from scripts, so the panel asks for the tab's own file again.
  "connect-src 'self' https: http: file:",
];

/** @param {"chromium" | "firefox"} browser @param {string} version */
export function manifest(browser, version) {
  const common = {
    manifest_version: 3,
    name: "easygist",
    version,
    description: "Finds the main sentences of an English page, at your level of English. Nothing leaves your device.",
    icons: ICONS,
    action: { default_title: "Summarize this page", default_icon: ICONS },
    commands: { _execute_action: { suggested_key: { default: "Alt+Shift+G" } } },
    permissions: ["activeTab", "contextMenus", "scripting", "storage"],
    optional_host_permissions: ["https://*/*", "http://*/*"],
    content_security_policy: { extension_pages: POLICY.join("; ") },
  };
  if (browser === "chromium") {
    return {
      ...common,
      minimum_chrome_version: String(OLDEST.chrome),
      permissions: [...common.permissions, "sidePanel"],
      background: { service_worker: "background.js" },
      side_panel: { default_path: "panel.html" },
    };
  }
  return {
    ...common,
    background: { scripts: ["background.js"] },
    action: { ...common.action, default_area: "navbar" },
    sidebar_action: {
      default_panel: "panel.html",
      default_title: "easygist",
      default_icon: ICONS,
      open_at_install: false,
    },
    browser_specific_settings: {
      gecko: {
        id: "{7c1f0b6e-52d4-4a39-9e57-3b8a6d21c4f0}",
        strict_min_version: `${OLDEST.firefox}.0`,
        data_collection_permissions: { required: ["none"] },
      },
    },
  };
}
