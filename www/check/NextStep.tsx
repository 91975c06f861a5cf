import type { Step } from "easygist";
import type { JSX } from "preact";
import { type AnsweredPoint, type Checked, isSaid, written } from "./checked";

const addPoint = (place: number): string => `Read point ${place + 1} again. Then say it in your own words.`;
const checkPoint = (place: number): string => `Read point ${place + 1}. If you said it, tick it. If not, add it.`;

function advice({ kind, item }: Step, checked: Checked): string {
  switch (kind) {
    case "write-sentences":
      return "Write full sentences. Say who does what.";
    case "check-fact":
      return `Look at the text again. Is “${written(checked, checked.conflicts[item])}” right? If not, change it.`;
    case "shorten":
      return "Make your summary shorter. Keep only the main points.";
    case "reword":
      return `Sentence ${item + 1} is very close to the text. Do not look at the text, and write it again in your own words.`;
    case "add-point":
      return addPoint(item);
    case "check-point":
      return checkPoint(item);
    case "fix-spelling":
      return `Check your spelling. Start with “${written(checked, checked.spelling[item])}”.`;
  }
}

/** The first of the engine's steps that the learner has not ticked off. */
export function NextStep({ checked, points }: { checked: Checked; points: AnsweredPoint[] }): JSX.Element {
  const step = checked.steps.find(({ kind, item }) => !kind.endsWith("-point") || !isSaid(points[item]));
  const unticked = points.findIndex((point) => !isSaid(point));
  const ofPoint = points[unticked]?.verdict === "unsure" ? checkPoint : addPoint;
  const lastly = unticked < 0 ? "Read your summary one more time. Is it all true?" : ofPoint(unticked);
  return (
    <section class="card next-step">
      <h2>Next step</h2>
      <p>{step ? advice(step, checked) : lastly}</p>
    </section>
  );
}
