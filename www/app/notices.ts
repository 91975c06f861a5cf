import { signal } from "@preact/signals";

export interface Notice {
  /** A notice replaces the one before it on the same topic. */
  topic: "opening" | "storage" | "version" | "words";
  text: string;
  problem?: boolean;
  action?: { label: string; run: () => void };
}

export const notices = signal<Notice[]>([]);

export function notify(notice: Notice): void {
  dismiss(notice.topic);
  notices.value = [...notices.peek(), notice];
}

export function dismiss(topic: Notice["topic"]): void {
  notices.value = notices.peek().filter((notice) => notice.topic !== topic);
}
