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
    case "leave-out":
      return `Is sentence ${item + 1} about you? Then take it out, and write about the main points of the text.`;
    case "find-points":
      return `What is the most important idea in the text? Read point ${item + 1}. Then say it clearly in your own words.`;
    case "proofread":
      return "Read each of your sentences next to the text. Check every name, number and “not”. Then check your verbs.";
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
  const step = checked.steps.find(({ kind, item }) => !kind.includes("-point") || !isSaid(points[item]));
  const unticked = points.findIndex((point) => !isSaid(point));
  const lastly = unticked < 0 ? "Read your summary one more time. Is it all true?" : addPoint(unticked);
  return (
    <section class="card next-step">
      <h2>Next step</h2>
      <p>{step ? advice(step, checked) : lastly}</p>
    </section>
  );
}
