import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { Icon } from "./Icon";
import { bestVoice } from "./voices";

const synthesis = (globalThis as Partial<typeof globalThis>).speechSynthesis;

/** A little slower than usual, for learners. */
const RATE = 0.9;

const localEnglishVoice = (): SpeechSynthesisVoice | undefined => bestVoice(synthesis?.getVoices() ?? []);

interface Props {
  label: string;
  parts: string[];
  /** Hears which part is being read, and undefined at the end. */
  onPart?: (part: number | undefined) => void;
}

/** A button that reads `parts` one after another. It is absent where the device has no English voice. */
export function ReadAloud({ label, parts, onPart }: Props): JSX.Element | null {
  const [voice, setVoice] = useState(localEnglishVoice);
  const [reading, setReading] = useState<string>();
  const script = parts.join("\n");

  useEffect(() => {
    const update = (): void => {
      setVoice(localEnglishVoice());
    };
    update();
    synthesis?.addEventListener("voiceschanged", update);
    return () => synthesis?.removeEventListener("voiceschanged", update);
  }, []);

  const active = reading === script;
  useEffect(() => {
    if (!active || !voice) return;
    const listeners = new AbortController();
    const { signal } = listeners;
    const finish = (): void => {
      setReading(undefined);
    };
    synthesis?.cancel();
    for (const [index, part] of parts.entries()) {
      const utterance = Object.assign(new SpeechSynthesisUtterance(part), { voice, lang: voice.lang, rate: RATE });
      utterance.addEventListener("start", () => onPart?.(index), { signal });
      utterance.addEventListener("error", finish, { signal });
      if (index === parts.length - 1) utterance.addEventListener("end", finish, { signal });
      synthesis?.speak(utterance);
    }
    return () => {
      listeners.abort();
      synthesis?.cancel();
      onPart?.(undefined);
      finish();
    };
  }, [active]);

  if (!voice) return null;
  return (
    <button
      type="button"
      class="button"
      onClick={() => {
        setReading(active ? undefined : script);
      }}
    >
      <Icon name={active ? "stop" : "speaker"} /> {active ? "Stop" : label}
    </button>
  );
}
