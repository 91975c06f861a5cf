// Running headers, footers and page numbers.
import { type Page, type Run, toRows } from "./lines";

/** How far into the page they can stand, as a share of its height. LaTeX sets its page numbers high. */
const MARGIN_SHARE = 0.2;
/** Small print this near the edge is not the text, even if no other page repeats it. */
const EDGE_SHARE = 0.075;
const MAX_ROWS = 3;
/** In ems. */
const LONG_LINE = 12;
const PAGE_NUMBER =
  /^[-–—[( ]*(page |p\. ?)?(\d{1,4}|(?=[ivx])x{0,3}(ix|iv|v?i{0,3}))( ?(of|\/) ?\d{1,4})?[-–—\]) ]*$/i;

/** Each page's runs, less its margins. */
export function withoutMargins(pages: Page[], bodySize: number): Run[][] {
  const margins = pages.map(({ runs, height }) => {
    const rows = toRows(runs);
    return [
      outerRows(rows, (run) => run.baseline / height),
      outerRows(rows.toReversed(), (run) => 1 - run.baseline / height),
    ];
  });
  const sides = pages.map(({ runs }) => besideText(runs, bodySize));
  const repeats = new Map<string, number>();
  margins.forEach((page, index) => {
    const keys = new Set([...page.flat(2), ...sides[index]].map(fingerprint));
    for (const key of keys) repeats.set(key, (repeats.get(key) ?? 0) + 1);
  });
  const enough = pages.length > 6 ? 3 : 2;

  const isMarginal = (run: Run, height: number): boolean => {
    // "Chapter 2" stands where "Chapter 1" did, but it is set large.
    const repeated = repeats.get(fingerprint(run)) ?? 0;
    if (run.size > 1.15 * bodySize) return repeated >= Math.max(enough, pages.length);
    const isAtEdge = Math.min(run.baseline, height - run.baseline) < EDGE_SHARE * height;
    return PAGE_NUMBER.test(run.text.trim()) || repeated >= enough || (isAtEdge && run.size < 0.9 * bodySize);
  };
  const outer = margins.flatMap((page, index) =>
    page.flat().map((row) => ({ row, isKnown: row.some((run) => isMarginal(run, pages[index].height)) })),
  );
  // A header that names the section may be new on every page, but it stands where the others do.
  const votes = new Map<string, number>();
  for (const { row, isKnown } of outer) votes.set(place(row), (votes.get(place(row)) ?? 0) + (isKnown ? 1 : -1));
  const marginal = new Set(
    outer.filter(({ row, isKnown }) => isKnown || (votes.get(place(row)) ?? 0) >= enough).map(({ row }) => row),
  );

  return pages.map(({ runs }, index) => {
    const dropped = new Set(
      margins[index].flatMap((rows) => {
        const firstKept = rows.findIndex((row) => !marginal.has(row));
        return (firstKept < 0 ? rows : rows.slice(0, firstKept)).flat();
      }),
    );
    for (const run of sides[index]) {
      if ((repeats.get(fingerprint(run)) ?? 0) >= Math.max(3, pages.length / 4)) dropped.add(run);
    }
    return runs.filter((run) => !dropped.has(run));
  });
}

/** What stands to the left or right of all of a page's long lines. Some journals print their headers there. */
function besideText(runs: Run[], bodySize: number): Run[] {
  const long = runs.filter((run) => run.right - run.left > LONG_LINE * bodySize && run.size > 0.9 * bodySize);
  if (long.length < MAX_ROWS) return [];
  const left = long.reduce((least, run) => Math.min(least, run.left), Infinity);
  const right = long.reduce((most, run) => Math.max(most, run.right), 0);
  return runs.filter((run) => run.right < left - bodySize || run.left > right + bodySize);
}

/** The first few rows, as far as the last that stands clear of what follows. `depth` is the way into the page. */
function outerRows(rows: Run[][], depth: (run: Run) => number): Run[][] {
  const outer = rows.slice(0, MAX_ROWS).filter(([run]) => depth(run) < MARGIN_SHARE);
  const last = outer.findLastIndex(([run], index) => {
    const next = rows.at(index + 1)?.[0];
    return !next || Math.abs(next.baseline - run.baseline) > 1.7 * Math.min(run.size, next.size);
  });
  return outer.slice(0, last + 1);
}

function place([{ baseline, size }]: Run[]): string {
  return `${Math.round(baseline)} ${Math.round(size)}`;
}

/** The same from page to page while only a number changes. */
function fingerprint({ text, baseline }: Run): string {
  return `${Math.round(baseline / 6)} ${text.replace(/\d+/g, "#").trim()}`;
}
