import type { JSX } from "preact";
import { useState } from "preact/hooks";

interface Props<T> {
  class: string;
  items: T[];
  /** How many are drawn at first, and added at each press. */
  step?: number;
  /** Gives an item's `li`, with its key. */
  children: (item: T) => JSX.Element;
}

/** A list that may have thousands of items, of which only the first are drawn. */
export function Paged<T>({ class: kind, items, step = 30, children: draw }: Props<T>): JSX.Element {
  const [shown, setShown] = useState(step);
  return (
    <>
      <ul class={kind}>{items.slice(0, shown).map((item) => draw(item))}</ul>
      {items.length > shown && (
        <button type="button" class="button more-items" onClick={() => setShown(shown + step)}>
          Show more ({(items.length - shown).toLocaleString("en")})
        </button>
      )}
    </>
  );
}
