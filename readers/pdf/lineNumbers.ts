// The numbers that manuscripts, bills and court transcripts print beside their lines.
import { type Page, type Run, toRows } from "./lines";

const FEWEST_NUMBERS = 5;
const LEADING_NUMBER = /^\s*(\d{1,4})(?:\s+|$)/;

interface Numbered {
  run: Run;
  value: number;
  row: number;
}

export function withoutLineNumbers(pages: Page[]): Page[] {
  let before: Numbered | undefined;
  return pages.map((page) => {
    const rows = toRows(page.runs);
    const numbers = [0, -1].flatMap((side) => {
      const found = rows.flatMap((row, index) => {
        const run = row.at(side) as Run;
        const value = (side === 0 ? LEADING_NUMBER : /^\s*(\d{1,4})\s*$/).exec(run.text)?.[1];
        return value ? [{ run, value: Number(value), row: index }] : [];
      });
      // A last page may have too few lines to show what its numbers are.
      const goesOn = (number: Numbered | undefined): boolean => counts(before, number);
      const counting = found.filter(
        (number, index) => goesOn(number) || counts(found[index - 1], number) || counts(number, found[index + 1]),
      );
      return goesOn(counting.at(0)) || numbersLines(counting, rows, side) ? counting : [];
    });
    before = numbers.at(-1);
    const numbered = new Set(numbers.map(({ run }) => run));
    return { ...page, runs: page.runs.flatMap((run) => (numbered.has(run) ? withoutNumber(run) : run)) };
  });
}

function withoutNumber(run: Run): Run[] {
  const text = run.text.replace(LEADING_NUMBER, "");
  return text ? [{ ...run, text, left: run.right - ((run.right - run.left) * text.length) / run.text.length }] : [];
}

/** Every line has a number, or every fifth one has. */
function counts(above: Numbered | undefined, below: Numbered | undefined): boolean {
  if (!above || !below || Math.abs(above.run.left - below.run.left) > 2 * above.run.size) return false;
  const step = below.value - above.value;
  return step === 1 || (step === 5 && above.value % 5 === 0 && Math.abs(below.row - above.row - 5) <= 1);
}

/** A table's rows and a list's items are counted too, but sentences do not run on from one number to the next. */
function numbersLines(numbers: Numbered[], rows: Run[][], side: number): boolean {
  if (numbers.length < FEWEST_NUMBERS) return false;
  const [first, last] = [numbers[0], numbers[numbers.length - 1]];
  const lines = numbers.map(({ row, run }) =>
    rows[row].map((other) => (other === run ? other.text.replace(LEADING_NUMBER, "") : other.text)).join(""),
  );
  const isInMargin = rows
    .slice(first.row, last.row)
    .every(
      (row) =>
        row.some((run) => LEADING_NUMBER.test(run.text)) ||
        side < 0 ||
        row[0].left > first.run.left + first.run.size / 2,
    );
  const isTight = last.row - first.row <= 1.3 * (last.value - first.value);
  const runsOn = lines.filter((line) => /^\s*\p{Ll}/u.test(line)).length >= lines.length / 5;
  // A transcript's title page has no running text, but its blank lines have numbers.
  return (
    isInMargin &&
    isTight &&
    (runsOn || (lines.length >= 4 * FEWEST_NUMBERS && first.value === 1 && rows.every((row) => row.length <= 4)))
  );
}
