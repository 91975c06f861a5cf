// The Markdown that docs/performance.md holds.

/**
 * @param {number} value
 * @returns {string} two or three significant digits
 */
export function figure(value) {
  if (value === 0) return "under a tick";
  return value.toLocaleString("en", { maximumSignificantDigits: value < 10 ? 2 : 3 });
}

/**
 * Prints each row as soon as it is measured.
 * @param {string} title
 * @param {string[]} headings
 * @returns {(name: string, cells: Array<string | number>) => void} prints a row
 */
export function table(title, headings) {
  const print = (/** @type {string[]} */ cells) => console.log(`| ${cells.join(" | ")} |`);
  console.log(`\n### ${title}\n`);
  print(headings);
  print(headings.map((_, column) => (column === 0 ? "---" : "---:")));
  return (name, cells) => print([name, ...cells.map((cell) => (typeof cell === "number" ? figure(cell) : cell))]);
}

/**
 * @param {number[]} times
 * @returns {string} the median and the 95th percentile
 */
export function spread(times) {
  const sorted = times.toSorted((one, other) => one - other);
  return [0.5, 0.95].map((share) => figure(sorted[Math.floor(share * (sorted.length - 1))])).join(" / ");
}
