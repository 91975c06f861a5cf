import type { Sentence } from "easygist";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { Icon } from "../components/Icon";
import { SentenceText } from "../components/SentenceText";

/** Follows a reworded sentence, and opens the writer's own. */
export function Original({ sentence }: { sentence: Sentence }): JSX.Element {
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      <button
        type="button"
        class="show-original"
        aria-label="Original sentence"
        title="Original sentence"
        aria-expanded={isOpen}
        onClick={() => setOpen(!isOpen)}
      >
        <Icon name="quote" />
      </button>
      {isOpen && (
        <span class="original">
          <b>Original:</b> <SentenceText sentence={sentence} />
        </span>
      )}
    </>
  );
}
