import type { JSX } from "preact";
import { Toggle } from "../../ui/components/Toggle";
import type { Desk } from "../views/desk";
import { SentenceLink } from "../views/SentenceLink";
import { type AnsweredPoint, type Checked, isSaid, written } from "./checked";

const VERDICTS = {
  made: "You said this.",
  ticked: "You ticked this.",
  likely: "Is this the same idea as yours?",
  unsure: "Did you say this?",
  missed: "We did not find this in your summary.",
};

interface Props {
  checked: Checked;
  points: AnsweredPoint[];
  show: Desk["show"];
}

export function Points({ checked, points, show }: Props): JSX.Element {
  return (
    <section class="card points">
      <header class="card-head">
        <h2>Main points</h2>
        <p class="muted">Tick the ones that you said.</p>
      </header>
      <ol class="stack">
        {points.map((point, place) => (
          <li key={point.sentence.index} data-verdict={point.verdict}>
            <Toggle name={`point-${place + 1}`} checked={isSaid(point)} onChange={point.answer}>
              Point {place + 1}: <b>{VERDICTS[point.verdict]}</b>
            </Toggle>
            <SentenceLink sentence={point.sentence} onShow={show} />
            {point.nearest && point.status !== "missed" && (
              <p class="nearest">
                <span class="muted">You wrote:</span> {written(checked, point.nearest)}
              </p>
            )}
          </li>
        ))}
      </ol>
    </section>
  );
}
