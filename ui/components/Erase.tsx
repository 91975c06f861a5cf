import type { ComponentChildren, JSX } from "preact";
import { useState } from "preact/hooks";
import { Icon } from "./Icon";
import { ignoreSecondTap } from "./secondTap";

interface Props {
  label: string;
  /** What cannot be got back. */
  loss: string;
  onErase: () => void;
  /** Stands above the button until it is pressed. */
  children: ComponentChildren;
}

/** A button for what cannot be undone. It asks first. */
export function Erase({ label, loss, onErase, children }: Props): JSX.Element {
  const [asking, setAsking] = useState(false);
  const toggle = (press: MouseEvent): void => {
    ignoreSecondTap(press);
    setAsking(!asking);
  };
  return (
    <div class="erase">
      <p class="muted" aria-live="polite">
        {asking ? `Are you sure? You cannot get ${loss} back.` : children}
      </p>
      <div class="actions">
        <button type="button" class={asking ? "button" : "button danger"} onClick={toggle}>
          {!asking && <Icon name="trash" />} {asking ? "No, keep it" : label}
        </button>
        {asking && (
          <button type="button" class="button danger" onClick={onErase}>
            Yes, erase it all
          </button>
        )}
      </div>
    </div>
  );
}
