import type { JSX } from "preact";
import { useId } from "preact/hooks";

interface Props {
  label: string;
  value: string | null | undefined;
  placeholder?: string;
  /** Makes it a box of several lines. */
  rows?: number;
  onChange: (value: string) => void;
}

export function TextField({ label, value, placeholder, rows, onChange }: Props): JSX.Element {
  const id = useId();
  // Some browsers check spelling on a server.
  const shared = { id, class: "field", dir: "auto", spellcheck: false, placeholder, value: value ?? "" } as const;
  return (
    <div class="text-field">
      <label class="control-label" for={id}>
        {label}
      </label>
      {rows ? (
        <textarea {...shared} rows={rows} onInput={(event) => onChange(event.currentTarget.value)} />
      ) : (
        <input {...shared} type="text" onInput={(event) => onChange(event.currentTarget.value)} />
      )}
    </div>
  );
}
