import type { JSX } from "preact";
import { Erase } from "./Erase";
import { Paged } from "./Paged";
import { ignoreSecondTap } from "./secondTap";
import { counted } from "./wording";

interface Props {
  noun: "text" | "word";
  items: { id: string; name: string; deletedAt?: number }[];
  onBringBack: (id: string) => void;
  onEmpty: () => void;
}

/** What was deleted waits here until the reader empties it. */
export function Bin({ noun, items, onBringBack, onEmpty }: Props): JSX.Element | null {
  if (items.length === 0) return null;
  return (
    <details class="more bin">
      <summary>Bin: {counted(items.length, noun)}</summary>
      <Paged class="rows" items={items.toSorted((one, other) => (other.deletedAt ?? 0) - (one.deletedAt ?? 0))}>
        {({ id, name }) => (
          <li key={id}>
            <span>{name}</span>
            <button
              type="button"
              class="button"
              aria-label={`Bring back ${name}`}
              onClick={(press) => {
                ignoreSecondTap(press);
                onBringBack(id);
              }}
            >
              Bring back
            </button>
          </li>
        )}
      </Paged>
      <Erase label="Empty the bin" loss={`these ${noun}s`} onErase={onEmpty}>
        They stay here until you empty the bin.
      </Erase>
    </details>
  );
}
