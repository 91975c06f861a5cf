import type { JSX } from "preact";

export function Wordmark(): JSX.Element {
  return (
    <span class="wordmark">
      easy<span class="marker">gist</span>
    </span>
  );
}
