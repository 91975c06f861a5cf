// A paragraph's large first letter, which a file may draw before, after or far from the rest of its word.
import type { Run } from "./lines";

/** Follows a letter that may be a word by itself. It becomes a line break, which the engine's lexicon then judges. */
export const DOUBTFUL_JOINT = "\u0091";

/** A page of single letters is a chart or a puzzle. */
const MOST_DROP_CAPS = 12;

export function withDropCapsJoined(runs: Run[], bodySize: number): Run[] {
  const caps = runs.filter((run) => run.size > 1.8 * bodySize && /^["“‘]?\p{Lu}$/u.test(run.text.trim()));
  const changed = new Map<Run, Run[]>();
  for (const cap of caps.length > MOST_DROP_CAPS ? [] : caps) {
    const isBeside = ({ left, baseline, size }: Run): boolean =>
      cap.size > 1.8 * size &&
      Math.abs(left - cap.right) < 2 * size &&
      baseline > cap.baseline - 0.8 * cap.size &&
      baseline < cap.baseline + 1.2 * size;
    const lines = runs.filter(isBeside).sort((a, b) => a.baseline - b.baseline);
    if (lines.length === 0) continue;
    const letter = cap.text.trim() + (/[AIO]/.test(cap.text) ? DOUBTFUL_JOINT : "");
    changed.set(cap, []);
    lines.forEach((line, index) =>
      changed.set(line, [{ ...line, left: cap.left, text: (index ? "" : letter) + line.text }]),
    );
  }
  return runs.flatMap((run) => changed.get(run) ?? run);
}
