import { readFileSync } from "node:fs";

/** The most memory that this process has held. On Linux, `maxRSS` would count its parent's too. */
export function processMegabytes() {
  const kibibytes =
    process.platform === "linux"
      ? Number(/VmHWM:\s*(\d+)/.exec(readFileSync("/proc/self/status", "utf8"))?.[1])
      : process.resourceUsage().maxRSS;
  return (kibibytes * 1024) / 1e6;
}
