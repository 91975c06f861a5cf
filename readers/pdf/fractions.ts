// A fraction that is set as one number over another. Read by lines, it would leave "3" where 1/3 stood.
import type { Run } from "./lines";

const isNumber = (run: Run | undefined): run is Run => /^\s*\d{1,4}\s*$/.test(run?.text ?? "");

/** In ems. A run's own width may include a space after it. */
const DIGIT_WIDTH = 0.5;

const widthOf = ({ text, size }: Run): number => DIGIT_WIDTH * size * text.trim().length;

/** `runs` are in the order in which the file draws them. */
export function withFractionsJoined(runs: Run[]): Run[] {
  const inked = runs.filter((run) => run.text.trim());
  const changed = new Map<Run, Run[]>();
  inked.forEach((before, index) => {
    const [top, bottom] = [inked.at(index + 1), inked.at(index + 2)];
    if (!isNumber(top) || !isNumber(bottom) || changed.has(top)) return;
    const isStacked =
      Math.abs(top.left + widthOf(top) / 2 - bottom.left - widthOf(bottom) / 2) < 0.2 * top.size &&
      top.baseline < before.baseline - 0.2 * before.size &&
      bottom.baseline > before.baseline + 0.2 * before.size &&
      bottom.baseline - top.baseline < 1.7 * before.size;
    // Indices stand hard against their letter, and a table's cells far from the text beside them.
    const left = Math.min(top.left, bottom.left);
    const gap = (left - before.right) / before.size;
    if (!isStacked || gap > 0.8 || gap < (/[\d\s]$/.test(before.text) ? -0.1 : 0.1)) return;
    const text = ` ${top.text.trim()}/${bottom.text.trim()}${bottom.text.endsWith(" ") ? " " : ""}`;
    changed.set(top, [{ ...before, text, left, right: Math.max(top.right, bottom.right) }]).set(bottom, []);
  });
  return runs.flatMap((run) => changed.get(run) ?? run);
}
