import type { Language } from "easygist";
import type { JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { Icon } from "../components/Icon";
import { TextField } from "../components/TextField";
import type { Correction } from "../storage/schema";
import type { CorrectedCard } from "./glossary";
import { LANGUAGE_NAMES } from "./languages";

export type Own = NonNullable<Correction["own"]>;

interface Props {
  card: CorrectedCard;
  language: Language | undefined;
  /** Without words of the reader's own, the dictionary's come back. */
  onSave: (own: Own | undefined) => void;
}

/** A button that opens a form for the reader's own meaning, hint and translation. */
export function OwnMeaning(props: Props): JSX.Element {
  const [isOpen, setOpen] = useState(false);
  if (isOpen) return <Form {...props} onClose={() => setOpen(false)} />;
  return (
    <div class="actions">
      <button type="button" class="button" onClick={() => setOpen(true)}>
        <Icon name="pencil" /> Write your own
      </button>
      {props.card.isOwn && (
        <button type="button" class="button" onClick={() => props.onSave(undefined)}>
          Use the dictionary’s
        </button>
      )}
    </div>
  );
}

/** It saves whenever it closes, since a press outside the card closes it too. */
function Form({ card, language, onSave, onClose }: Props & { onClose: () => void }): JSX.Element {
  const [typed, setTyped] = useState<Partial<Own>>({});
  const meaning = typed.meaning ?? card.meaning ?? "";
  // The dictionary's hint and translation are not true of another meaning.
  const usual = meaning === card.meaning ? card : undefined;
  const [hint, translation] = [typed.hint ?? usual?.hint ?? "", typed.translation ?? usual?.translation ?? ""];

  const form = useRef<HTMLFormElement>(null);
  const save = useRef<() => void>(null);
  save.current = () => {
    if (Object.keys(typed).length === 0 || !meaning.trim()) return;
    onSave({
      meaning: meaning.trim(),
      hint: hint.trim() || undefined,
      translation: translation.trim() || undefined,
      language,
    });
  };
  useLayoutEffect(() => {
    form.current?.querySelector("textarea")?.focus();
    return () => save.current?.();
  }, []);

  const field = (name: keyof Own) => (value: string) => setTyped((before) => ({ ...before, [name]: value }));
  return (
    <form
      class="word-editor own-meaning"
      ref={form}
      onSubmit={(event) => {
        event.preventDefault();
        onClose();
      }}
    >
      <TextField label="Meaning" rows={2} value={meaning} onChange={field("meaning")} />
      <TextField label="Short hint" value={hint} onChange={field("hint")} />
      {language && (
        <TextField label={LANGUAGE_NAMES[language].english} value={translation} onChange={field("translation")} />
      )}
      <button type="submit" class="button primary" disabled={!meaning.trim()}>
        Use this meaning
      </button>
    </form>
  );
}
