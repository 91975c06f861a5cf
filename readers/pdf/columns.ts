// Reading order from the page's geometry, because a file may draw its text in any order.
import { type Line, MAX_WORD_GAP, type Run, toLine, toRows, usualSize } from "./lines";

/** In ems. Anything narrower is a list's markers or a table's cells. */
const MIN_COLUMN_WIDTH = 8;
/** In ems. This much blank page right across ends a set of columns. */
const SECTION_GAP = 3.2;
/** These two bound the work on a page that is a chart or a map. */
const MAX_EDGES = 20;
const MAX_DEPTH = 8;

/** Rows `from` up to `to` are in columns, and the right one starts at `edge`. */
interface Split {
  edge: number;
  from: number;
  to: number;
  characters: number;
}

/** The page's columns in the order they are read. Text that spans the page is a column too. */
export function inReadingOrder(runs: Run[], em: number, depth = 0): Line[][] {
  if (runs.length === 0) return [];
  const rows = toRows(runs);
  const [split] = (depth < MAX_DEPTH ? commonEdges(runs) : [])
    .flatMap((edge) => splitsAt(edge, rows, em))
    .sort((a, b) => b.characters - a.characters);
  if (!split) return [rows.map(toLine)];
  const [above, beside, below] = [rows.slice(0, split.from), rows.slice(split.from, split.to), rows.slice(split.to)];
  return [above.flat(), ...sides(beside, split.edge), below.flat()].flatMap((part) =>
    inReadingOrder(part, em, depth + 1),
  );
}

function commonEdges(runs: Run[]): number[] {
  const weights = new Map<number, number>();
  for (const { left, text } of runs) weights.set(Math.floor(left), (weights.get(Math.floor(left)) ?? 0) + text.length);
  return [...weights]
    .sort((a, b) => b[1] - a[1])
    .slice(0, MAX_EDGES)
    .map(([edge]) => edge - 1);
}

function sides(rows: Run[][], edge: number): [Run[], Run[]] {
  const runs = rows.flat();
  return [runs.filter((run) => run.left < edge), runs.filter((run) => run.left >= edge)];
}

/** Each stretch of rows that leaves a gutter clear before `edge`, with a column of text on both sides. */
function splitsAt(edge: number, rows: Run[][], em: number): Split[] {
  const gutter = edge - (MAX_WORD_GAP * em) / 2;
  const splits: Split[] = [];
  let from = 0;
  const close = (to: number): void => {
    const [left, right] = sides(rows.slice(from, to), edge);
    if (
      left.length >= 2 &&
      right.length > 0 &&
      areColumns(left, right, em) &&
      right[0].baseline <= left[left.length - 1].baseline
    ) {
      splits.push({ edge, from, to, characters: Math.min(charactersIn(left), charactersIn(right)) });
    }
  };
  rows.forEach((row, index) => {
    const crosses = row.some((run) => run.left < edge && run.right > gutter);
    if (crosses || (index > 0 && row[0].baseline - rows[index - 1][0].baseline > SECTION_GAP * em)) {
      close(index);
      from = crosses ? index + 1 : index;
    }
  });
  close(rows.length);
  return splits;
}

function charactersIn(runs: Run[]): number {
  return runs.reduce((sum, run) => sum + run.text.length, 0);
}

function areColumns(left: Run[], right: Run[], em: number): boolean {
  const [isLeft, isRight] = [isColumn(left, em), isColumn(right, em)];
  if (isLeft === isRight) return isLeft;
  // Notes in the margin are narrow, but they are words in a size of their own.
  const [text, notes] = isLeft ? [left, right] : [right, left];
  const words = notes.filter((run) => /\p{L}{3}/u.test(run.text));
  return words.length >= 2 && Math.abs(usualSize(words) / usualSize(text) - 1) > 0.1;
}

function isColumn(runs: Run[], em: number): boolean {
  // A narrow box holds running text too, if its lines start in the middle of sentences.
  if (runs.length >= 3 && runs.filter((run) => /^\p{Ll}+,? \p{L}/u.test(run.text)).length >= 0.4 * runs.length)
    return true;
  const wide = runs.filter((run) => run.right - run.left >= MIN_COLUMN_WIDTH * em);
  return charactersIn(wide) > charactersIn(runs) / 3;
}
