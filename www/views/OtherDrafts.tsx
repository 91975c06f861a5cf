import type { JSX } from "preact";
import { offerUndo } from "../../ui/notices";
import { otherDrafts, readDraft, writeDraft } from "../storage/drafts";

/** Where a backup had other writing for the same box, both versions are kept, and the reader chooses. */
export function OtherDrafts({ id }: { id: string }): JSX.Element | null {
  const [draft, others] = [readDraft(id), otherDrafts(id)];
  if (others.length === 0) return null;
  const without = (version: string): string[] => others.filter((other) => other !== version);
  const remove = (version: string): void => {
    writeDraft(id, draft, without(version));
    offerUndo("library", "That version was removed.", () =>
      writeDraft(id, readDraft(id), [...otherDrafts(id), version]),
    );
  };
  return (
    <section class="card other-drafts">
      <header class="card-head">
        <h2>Your other versions</h2>
        <p class="muted">Kept when you opened a backup</p>
      </header>
      <ul class="stack">
        {others.map((version) => (
          <li key={version}>
            <p class="prose">{version}</p>
            <div class="actions">
              <button
                type="button"
                class="button"
                onClick={() => writeDraft(id, version, [...without(version), ...(draft ? [draft] : [])])}
              >
                Use this one
              </button>
              <button type="button" class="button" onClick={() => remove(version)}>
                Remove
              </button>
            </div>
          </li>
        ))}
      </ul>
    </section>
  );
}
