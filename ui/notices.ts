import { signal } from "@preact/signals";

export interface Notice {
  /** A notice replaces the one before it on the same topic. */
  topic: "choices" | "dictionary" | "library" | "opening" | "unread" | "storage" | "version" | "words";
  text: string;
  problem?: boolean;
  action?: { label: string; run: () => void };
}

/** How long an offer to undo stays on the screen. */
const UNDO_MS = 20_000;

export const notices = signal<Notice[]>([]);

export function notify(notice: Notice): void {
  dismiss(notice.topic);
  notices.value = [...notices.peek(), notice];
}

/** Only the last change is offered, so that it is never in doubt what "Undo" undoes. */
export function offerUndo(topic: Notice["topic"], text: string, undo: () => void): void {
  const notice = { topic, text, action: { label: "Undo", run: undo } };
  notices.value = notices.peek().filter(({ action }) => action?.label !== notice.action.label);
  notify(notice);
  setTimeout(() => (notices.value = notices.peek().filter((other) => other !== notice)), UNDO_MS);
}

export function dismiss(topic: Notice["topic"]): void {
  notices.value = notices.peek().filter((notice) => notice.topic !== topic);
}
