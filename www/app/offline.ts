import { effect } from "@preact/signals";
import { packUrl } from "easygist/client";
import { Workbox } from "workbox-window";
import { notify } from "../../ui/notices";
import { readerLanguage } from "../../ui/words/languages";

/** Keeps a copy of the whole app on the device, and offers each new version once that has been fetched too. */
export function workOffline(): void {
  if (!("serviceWorker" in navigator)) return;
  const workbox = new Workbox("service-worker.js");

  workbox.addEventListener("waiting", () => {
    const run = (): void => {
      workbox.messageSkipWaiting();
    };
    notify({ topic: "version", text: "A new version of easygist is ready.", action: { label: "Use it now", run } });
  });

  // The old version's files are gone from here on, so every open tab must follow.
  let controlled = navigator.serviceWorker.controller !== null;
  navigator.serviceWorker.addEventListener("controllerchange", () => {
    if (controlled) location.reload();
    controlled = true;
  });

  // The worker keeps the translations that pass through it. On a first visit they may have come before it did.
  void workbox.controlling.then(() =>
    effect(() => {
      const language = readerLanguage.value;
      // Offline there is nothing to do, and the dictionary reports what it lacks.
      if (language)
        fetch(packUrl(language))
          .then((pack) => pack.arrayBuffer())
          .catch(() => undefined);
    }),
  );

  workbox.register().then(
    (registration) => {
      // An installed app may stay open for weeks. Offline, the check fails and there is nothing to do.
      document.addEventListener("visibilitychange", () => {
        if (!document.hidden) registration?.update().catch(() => undefined);
      });
    },
    () => {
      notify({ topic: "version", text: "This browser cannot keep easygist for use without the internet." });
    },
  );
}
