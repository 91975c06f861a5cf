import { dismiss, notify } from "../notices";

/** A later release's record, which must be neither misread nor overwritten. */
export class NewerVersion extends Error {}

/** Each cause is told once, and not at every key that is typed. */
const reported = new Set<string>();

export function causeOf(error: unknown): string {
  if (error instanceof NewerVersion)
    return "A newer version of easygist saved your things, so this one leaves them alone.";
  const isFull = error instanceof DOMException && error.name === "QuotaExceededError";
  return isFull ? "This browser's storage is full." : "This browser does not let easygist save anything.";
}

export function report(error: unknown): undefined {
  const cause = causeOf(error);
  if (reported.has(cause)) return;
  reported.add(cause);
  const text = `${cause} You can go on, but new work is lost when you close the page. To keep it, save a backup.`;
  notify({ topic: "storage", problem: true, text });
}

export function reportRecovery(): void {
  reported.clear();
  dismiss("storage");
}
