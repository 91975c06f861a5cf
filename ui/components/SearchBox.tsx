import type { JSX } from "preact";

interface Props {
  label: string;
  value: string;
  onChange: (value: string) => void;
}

export function SearchBox({ label, value, onChange }: Props): JSX.Element {
  return (
    <input
      type="search"
      class="field"
      aria-label={label}
      placeholder={label}
      spellcheck={false}
      value={value}
      onInput={(event) => onChange(event.currentTarget.value)}
    />
  );
}

/** A test for whether some strings hold all the words that were typed, in either case. */
export function searchFor(typed: string): (places: (string | null | undefined)[]) => boolean {
  const words = typed.toLowerCase().match(/\S+/g) ?? [];
  return (places) => {
    const all = places.join("\n").toLowerCase();
    return words.every((word) => all.includes(word));
  };
}
