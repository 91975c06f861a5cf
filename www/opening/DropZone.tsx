import type { Client } from "easygist/client";
import type { JSX } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { Icon } from "../../ui/components/Icon";
import { open, sourcesIn } from "./open";

/** A field keeps what is pasted into it. The empty box of the start screen is the exception. */
function takesText(target: EventTarget | null): boolean {
  if (target instanceof HTMLTextAreaElement) return target.id !== "paste" || target.value.trim() !== "";
  return target instanceof HTMLInputElement && ["search", "text"].includes(target.type);
}

/** Opens what is pasted or dropped anywhere on the page, and shows a target while files are dragged over it. */
export function DropZone({ client, adding }: { client: Client; adding: boolean }): JSX.Element | null {
  const [dragging, setDragging] = useState(false);

  useLayoutEffect(() => {
    const listeners = new AbortController();
    const { signal } = listeners;
    const take = (event: Event, data: DataTransfer | null): void => {
      const sources = data ? sourcesIn(data) : [];
      if (sources.length === 0) return;
      event.preventDefault();
      void open(client, sources, adding);
    };
    const hasFiles = (event: DragEvent): boolean => event.dataTransfer?.types.includes("Files") ?? false;
    const onPaste = (event: ClipboardEvent): void => {
      if (!takesText(event.target)) take(event, event.clipboardData);
    };
    const onDragOver = (event: DragEvent): void => {
      if (!hasFiles(event)) return;
      event.preventDefault();
      setDragging(true);
    };
    const onDrop = (event: DragEvent): void => {
      setDragging(false);
      if (hasFiles(event)) take(event, event.dataTransfer);
    };
    addEventListener("paste", onPaste, { signal });
    addEventListener("dragover", onDragOver, { signal });
    addEventListener("dragleave", (event) => setDragging(event.relatedTarget !== null && hasFiles(event)), { signal });
    addEventListener("drop", onDrop, { signal });
    return () => listeners.abort();
  }, [client, adding]);

  if (!dragging) return null;
  return (
    <div class="drop-zone" aria-hidden="true">
      <Icon name="file" /> Drop your files here
    </div>
  );
}
