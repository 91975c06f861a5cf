import type { ComponentChildren, JSX } from "preact";

interface Props {
  name: string;
  checked: boolean;
  onChange: (checked: boolean) => void;
  children: ComponentChildren;
}

export function Toggle({ name, checked, onChange, children }: Props): JSX.Element {
  return (
    <label class="toggle">
      <input
        type="checkbox"
        name={name}
        checked={checked}
        onChange={(event) => onChange(event.currentTarget.checked)}
      />
      <span>{children}</span>
    </label>
  );
}
