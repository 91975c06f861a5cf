import type { Summary } from "easygist";
import type { JSX } from "preact";
import { percent } from "./wording";

export type ChosenSentence = Summary["sentences"][number];

/** How informative and how easy a chosen sentence is. */
export function Scores({ sentence }: { sentence: ChosenSentence }): JSX.Element {
  const { informativeness, easiness } = sentence;
  return (
    <span class="scores">
      <Score name="Important" share={informativeness} shown={percent(informativeness)} />{" "}
      <Score name="Easy" share={easiness / 5} shown={`${easiness.toFixed(1)}/5`} />
    </span>
  );
}

function Score({ name, share, shown }: { name: string; share: number; shown: string }): JSX.Element {
  return (
    <span class="score">
      <span>{name}</span> <b>{shown}</b>
      <span class="bar" style={{ "--filled": share }} />
    </span>
  );
}
