import { effect } from "@preact/signals";
import type { Client } from "easygist/client";
import { render } from "preact";
import "../../ui/components/components.css";
import { settings } from "../../ui/storage/settings";
import { openStorage } from "../../ui/storage/start";
import { followTabText } from "../storage/text";
import "../styles/page.css";
import { App } from "./App";

export async function launch(client: Client): Promise<void> {
  effect(() => {
    const { theme, textSize, underline } = settings.value;
    Object.assign(document.documentElement.dataset, { theme, textSize, underline });
  });
  // The worker loads while the reader looks for a text. If it cannot, the first real call says so.
  client.summarize("").catch(() => undefined);
  // The article returns to its place itself, once it has been read.
  history.scrollRestoration = "manual";
  await openStorage();
  followTabText();
  render(<App client={client} />, document.getElementById("app") as HTMLElement);
}
