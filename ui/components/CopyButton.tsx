import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { Icon } from "./Icon";

const SHOWN_MS = 2500;

export function CopyButton({ label, text }: { label: string; text: () => string }): JSX.Element {
  const [outcome, setOutcome] = useState<"Copied" | "Could not copy">();
  useEffect(() => {
    if (!outcome) return;
    const timer = setTimeout(setOutcome, SHOWN_MS, undefined);
    return () => {
      clearTimeout(timer);
    };
  }, [outcome]);

  const copy = async (): Promise<void> => {
    try {
      await navigator.clipboard.writeText(text());
      setOutcome("Copied");
    } catch {
      setOutcome("Could not copy");
    }
  };

  return (
    <button type="button" class="button" onClick={() => void copy()}>
      <Icon name={outcome === "Copied" ? "check" : "copy"} /> <span aria-live="polite">{outcome ?? label}</span>
    </button>
  );
}
