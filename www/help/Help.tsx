import type { JSX } from "preact";
import guide from "../../docs/guide.md";
import privacy from "../../docs/privacy.md";

/** The HTML is the manual's own, made by the build. */
export function Help(): JSX.Element {
  return (
    <div class="help">
      <article class="card" dangerouslySetInnerHTML={{ __html: guide }} />
      <article class="card" dangerouslySetInnerHTML={{ __html: privacy }} />
    </div>
  );
}
