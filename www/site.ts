// The entry of the installable site. On a slow line its files come in turn: the engine, the fonts, the dictionary if a
// text is open, and last the offline copy.

import { effect } from "@preact/signals";
import { Client } from "easygist/client";
import { hasDictionary } from "../ui/words/useDictionary";
import { fetchEngine, hasEngine } from "./app/engine";
import { launch } from "./app/launch";
import { opening } from "./opening/open";
import { isLoading, openText } from "./storage/text";

function until(isMet: () => boolean): Promise<void> {
  return new Promise((resolve) => {
    effect(function () {
      if (!isMet()) return;
      this.dispose();
      resolve();
    });
  });
}

const { dataset } = document.documentElement;
// The offline copy has the fonts at hand.
if (!navigator.serviceWorker?.controller) dataset.fonts = "device";
await launch(new Client(undefined, fetchEngine));

await until(() => hasEngine.value && !opening.value);
delete dataset.fonts;

await until(() => hasDictionary.value || !(opening.value || isLoading.value || openText.value));
// If the line has gone meanwhile, the next visit makes the copy.
const offline = await import("./app/offline").catch(() => undefined);
offline?.workOffline();
