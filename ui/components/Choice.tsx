import type { ComponentChildren, JSX } from "preact";
import { useId } from "preact/hooks";

interface Props<T extends string> {
  legend: ComponentChildren;
  /** Each option's value and label. */
  options: readonly (readonly [T, string])[];
  value: T;
  onChange: (value: T) => void;
}

/** A row of radio buttons that looks like one switch. */
export function Choice<T extends string>({ legend, options, value, onChange }: Props<T>): JSX.Element {
  const name = useId();
  return (
    <fieldset class="choice">
      <legend class="control-label">{legend}</legend>
      <div class="choice-options">
        {options.map(([option, label]) => (
          <label key={option}>
            <input
              type="radio"
              name={name}
              value={option}
              checked={option === value}
              onChange={() => {
                onChange(option);
              }}
            />
            <span>{label}</span>
          </label>
        ))}
      </div>
    </fieldset>
  );
}
