// Runs in a page, apart from the page's own scripts, once the reader has asked for it. Only the panel can connect.
import type { Command } from "../messages";
import { Session } from "./session";

function serve(port: chrome.runtime.Port): void {
  const session = new Session((report) => port.postMessage(report));
  const leave = (): void => {
    removeEventListener("pagehide", leave);
    session.end();
    port.disconnect();
  };
  port.onMessage.addListener((command: Command) => session.obey(command));
  // The browser closes the port when the panel closes, however that happens.
  port.onDisconnect.addListener(leave);
  // A page that the Back button brings out of the cache must come back clean.
  addEventListener("pagehide", leave);
}

// The panel injects this script before each connection, and one listener is enough.
const world = globalThis as { easygistListener?: typeof serve };
if (!world.easygistListener || !chrome.runtime.onConnect.hasListener(world.easygistListener)) {
  chrome.runtime.onConnect.addListener((world.easygistListener = serve));
}
