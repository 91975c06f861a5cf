import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import { FileButton } from "../components/FileButton";
import { Icon } from "../components/Icon";
import { describeError } from "../components/wording";
import { dismiss, notify } from "../notices";
import { askToPersist, isPersistent } from "./database";

function run(action: (backup: typeof import("./backup")) => Promise<void>): void {
  dismiss("opening");
  import("./backup")
    .then(action)
    .catch((error) => notify({ topic: "opening", problem: true, text: describeError(error) }));
}

export function BackupControls(): JSX.Element {
  useEffect(askToPersist, []);
  return (
    <section class="backup" aria-labelledby="backup-title">
      <div>
        <h2 id="backup-title">Keep a copy</h2>
        <p class="muted">
          Your things are only in this browser{!isPersistent.value && ", which may clear them if you stay away"}. A
          backup is one file with everything. Open it here or on another device: it adds, and never deletes.
        </p>
      </div>
      <div class="actions">
        <button type="button" class="button" onClick={() => run(({ saveBackup }) => saveBackup())}>
          <Icon name="download" /> Save a backup
        </button>
        <FileButton accept=".json" onFiles={([file]) => run(({ restoreFile }) => restoreFile(file))}>
          Open a backup
        </FileButton>
      </div>
    </section>
  );
}
