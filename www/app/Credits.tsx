import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { TaskStatus } from "../../ui/components/TaskStatus";
import { useLatest } from "../../ui/components/useLatest";

/** The build gathers them into a file, which the single file holds in itself. */
async function readLicences(): Promise<string> {
  const embedded = document.getElementById("licences");
  if (embedded) return embedded.textContent;
  const response = await fetch("licences.txt").catch(() => undefined);
  if (!response?.ok) throw new Error("The credits did not load. Go online and try again.");
  return response.text();
}

export function Credits(): JSX.Element {
  const [isOpen, setOpen] = useState(false);
  const licences = useLatest(readLicences, isOpen ? readLicences : null);
  return (
    <details class="more" onToggle={(event) => setOpen(event.currentTarget.open)}>
      <summary>Credits</summary>
      <TaskStatus task={licences} doing="Loading" />
      <p class="credits muted">{licences.value}</p>
    </details>
  );
}
