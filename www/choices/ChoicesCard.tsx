import type { SourceSpan } from "easygist";
import type { JSX } from "preact";
import { Icon } from "../../ui/components/Icon";
import { sentenceAt } from "../../ui/components/pieces";
import { ignoreSecondTap } from "../../ui/components/secondTap";
import { offerUndo } from "../../ui/notices";
import { changeWork } from "../storage/work";
import type { Desk } from "../views/desk";
import { overlaps, pick } from "./choices";

/** How to change sentences, with the main points and what was dropped, neither of which the summary shows. */
export function ChoicesCard({ desk, points }: { desk: Desk; points: SourceSpan[] | undefined }): JSX.Element {
  const { text, choices, reading } = desk;
  const setPoints = (changed: SourceSpan[] | undefined, news: string): void => {
    changeWork(text.id, { points: changed });
    offerUndo("choices", news, () => changeWork(text.id, { points: choices.points }));
  };
  const list = (spans: SourceSpan[], action: string, onRemove: (span: SourceSpan) => void): JSX.Element => (
    <ul class="rows">
      {spans
        .flatMap((span) => sentenceAt(reading?.sentences ?? [], span) ?? [])
        .sort((one, other) => one.index - other.index)
        .map((sentence) => (
          <li key={sentence.index}>
            <span>{sentence.text}</span>
            <button
              type="button"
              class="icon-button"
              aria-label={`${action}: ${sentence.text}`}
              title={action}
              onClick={(press) => {
                ignoreSecondTap(press);
                press.currentTarget.closest("section")?.focus({ preventScroll: true });
                onRemove(sentence);
              }}
            >
              <Icon name={spans === points ? "close" : "again"} />
            </button>
          </li>
        ))}
    </ul>
  );
  return (
    <section class="card choices" aria-label="Your choices" tabIndex={-1}>
      <p class="muted">
        The button after a sentence opens its tools. Keep or drop it, and the rest of the summary is chosen around it.
        With easier words on, you can reword it.
      </p>
      {choices.drop.length > 0 && (
        <>
          <h2>Dropped</h2>
          {list(choices.drop, "Allow again", (span) => pick(text, span, undefined))}
        </>
      )}
      {/* Last, because they may arrive late and would move what stands below them. */}
      {points && (
        <details class="more">
          <summary>Main points ({points.length})</summary>
          <p class="muted">
            {points.length > 0
              ? "“Check my summary” looks for these."
              : "“Check my summary” has no points to look for."}
          </p>
          {list(points, "Not a main point", (span) =>
            setPoints(
              points.filter((point) => !overlaps(point, span)),
              "It is no longer a main point.",
            ),
          )}
          {choices.points && (
            <button
              type="button"
              class="button"
              onClick={() => setPoints(undefined, "The main points are easygist’s again.")}
            >
              Use easygist’s points
            </button>
          )}
        </details>
      )}
    </section>
  );
}
