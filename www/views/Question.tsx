import type { Summary } from "easygist";
import type { JSX } from "preact";

interface Props {
  query: string;
  summary: Summary | undefined;
  onChange: (query: string) => void;
}

/** The box for a question about the text. While it holds one, it says so, and whether the text has an answer. */
export function Question({ query, summary, onChange }: Props): JSX.Element {
  const isAsked = query.trim() !== "";
  return (
    <div class={isAsked ? "question asked" : "question"} role="search">
      <input
        type="search"
        class="field"
        aria-label="Ask a question about the text"
        placeholder="Ask a question about the text"
        value={query}
        onInput={(event) => onChange(event.currentTarget.value)}
      />
      {isAsked && (
        <button type="button" class="button" onClick={() => onChange("")}>
          Clear
        </button>
      )}
      <p role="status">
        {isAsked &&
          summary?.answered === false &&
          "The text does not seem to talk about this. Below is its usual summary."}
      </p>
    </div>
  );
}
