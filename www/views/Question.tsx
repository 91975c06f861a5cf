import type { Summary } from "easygist";
import type { JSX } from "preact";
import { changeSettings, settings } from "../../ui/storage/settings";

/** The box for a question about the text. While it holds one, it says so, and whether the text has an answer. */
export function Question({ summary }: { summary: Summary | undefined }): JSX.Element {
  const { query } = settings.value;
  const isAsked = query.trim() !== "";
  return (
    <div class={isAsked ? "question asked" : "question"} role="search">
      <input
        type="search"
        class="field"
        aria-label="Ask a question about the text"
        placeholder="Ask a question about the text"
        value={query}
        onInput={(event) => changeSettings({ query: event.currentTarget.value })}
      />
      {isAsked && (
        <button type="button" class="button" onClick={() => changeSettings({ query: "" })}>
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
