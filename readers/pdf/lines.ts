// From a PDF's scraps of placed text to lines. Distances are in points, from the top left of the page.
import { commonest, flattenRaised } from "../typography";

export interface Run {
  text: string;
  left: number;
  right: number;
  baseline: number;
  size: number;
  /** Empty where it mixes fonts. */
  font: string;
  /** It opens with a raised number, as a footnote does. */
  isNote?: boolean;
}

/** The name that every typewriter font goes by. */
export const MONOSPACE = "monospace";
/** Ends the name of a slanted font. */
export const ITALIC = " italic";

export interface Picture {
  left: number;
  right: number;
  top: number;
  bottom: number;
}

export interface Page {
  height: number;
  runs: Run[];
  pictures: Picture[];
  /** Why its text cannot be read. */
  unread?: "picture" | "damaged";
}

/** In ems. A wider gap may be the one between two columns. */
export const MAX_WORD_GAP = 0.8;
const MIN_WORD_GAP = 0.15;

export function usualSize(runs: Run[]): number {
  return commonest(runs.map((run) => [Math.round(run.size * 10) / 10, run.text.length])) ?? 0;
}

/** Joins runs that the file draws one after another along a line. */
export function joinRuns(runs: Run[]): Run[] {
  const joined: Run[] = [];
  let spaced = false;
  for (const run of runs) {
    const last = joined.at(-1);
    if (!run.text.trim()) {
      spaced = true;
      continue;
    }
    if (last && isOverprint(last, run)) continue;
    if (last && continues(last, run)) extend(last, run, spaced);
    else joined.push({ ...run });
    spaced = false;
  }
  return joined;
}

/** Bold and shadows are sometimes made by drawing the same text twice. */
function isOverprint(last: Run, run: Run): boolean {
  const shift = Math.hypot(run.right - last.right, run.baseline - last.baseline);
  return shift < 0.1 * run.size && last.text.endsWith(run.text);
}

function continues(last: Run, run: Run): boolean {
  const em = Math.max(last.size, run.size);
  const gap = run.left - last.right;
  const isDropCap = last.size > 1.8 * run.size && /^["“‘]?\p{Lu}$/u.test(last.text) && /^\p{L}/u.test(run.text);
  return !isDropCap && Math.abs(run.baseline - last.baseline) < 0.6 * em && gap > -0.6 * em && gap < MAX_WORD_GAP * em;
}

function extend(line: Run, run: Run, spaced: boolean): void {
  const isRaised = run.size < 0.9 * line.size && line.baseline - run.baseline > 0.15 * line.size;
  const text = isRaised ? flattenRaised(run.text, line.text) : run.text;
  const isApart = spaced || run.left - line.right > MIN_WORD_GAP * line.size;
  const leads = line.size < 0.9 * run.size && run.baseline - line.baseline > 0.15 * run.size;
  line.isNote ||= leads && /^\d{1,3}$/.test(line.text.trim()) && /^\s*(\p{Lu}\p{Ll}{2}|[AI]\w? )/u.test(text);
  if (text.length > line.text.length) Object.assign(line, { size: run.size, baseline: run.baseline });
  if (run.font !== line.font && /\p{L}/u.test(text)) line.font = /\p{L}/u.test(line.text) ? "" : run.font;
  if (text) line.text += (isApart ? " " : "") + text;
  line.right = run.right;
}

/** Runs that share a baseline, from the top down, each row from the left. */
export function toRows(runs: Run[]): Run[][] {
  const rows: Run[][] = [];
  for (const run of runs.toSorted((a, b) => a.baseline - b.baseline)) {
    const row = rows.at(-1);
    if (row && run.baseline - row[0].baseline < 0.45 * Math.min(run.size, row[0].size)) row.push(run);
    else rows.push([run]);
  }
  return rows.map((row) => row.sort((a, b) => a.left - b.left));
}

export interface Line extends Run {
  /** It has gaps too wide for spaces, as a table's row has, or the dots of a table of contents. */
  tabular: boolean;
}

export function toLine(row: Run[]): Line {
  const line = { ...row[0], tabular: false };
  for (const run of row.slice(1)) {
    // The gap after a list's marker or a section's number does not count.
    line.tabular ||= run.left - line.right > 2.5 * line.size && /\p{L}{2}|\d.*\s/u.test(line.text);
    extend(line, run, false);
  }
  line.text = line.text.replace(/\s+/g, " ").trim();
  line.tabular ||= /(\. ?){6}/.test(line.text);
  return line;
}
