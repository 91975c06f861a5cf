// What the look of a text says about it, in any format.

/** Whether the text ends as a sentence does, allowing for closing quotes and a citation mark. */
export function endsSentence(text: string): boolean {
  return /[.!?…。！？।؟]["'”’»」)\]]*(\[[\d, –-]+\])*\s*$/.test(text.slice(-24));
}

/** Writers often make a heading by setting a short line in bold. */
export function couldBeHeading(text: string): boolean {
  return text.length <= 120 && !/[.,;!]["'”’]?$/.test(text);
}

/** Raises digits and signs. */
export function superscript(text: string): string {
  return text
    .replace(/[-−–]/g, "⁻")
    .replaceAll("+", "⁺")
    .replace(/\d/g, (digit) => "⁰¹²³⁴⁵⁶⁷⁸⁹"[Number(digit)]);
}

/**
 * Raised text in plain characters, of the same length or empty. Read flat, 10⁶ would become 106,
 * and a footnote's number would stick to the word before it.
 */
export function flattenRaised(raised: string, before: string, after = ""): string {
  const end = before.slice(-8);
  const followsQuantity = /(\d|(^|[^\p{L}'’])([kcm]?m|ft|mc|\p{L}))$/u.test(end) && !/\b(1\d|20)\d\d$/.test(end);
  // The top of a fraction, or the mass of an isotope.
  const leads = /^[/⁄]\d/.test(after) || (/\s$/.test(end) && /^\p{Lu}\p{Ll}?(?!\p{L})/u.test(after));
  // No footnote has a sign.
  if (/^[-−–]\d+\s*$|^\d\+\s*$/.test(raised) || ((followsQuantity || leads) && /^\d+\s*$/.test(raised))) {
    return superscript(raised);
  }
  const isNoteMark = /^\s*(\[[^\]]{1,30}\]|[\d*∗†‡,–-][\d*∗†‡, –-]*)\s*$/.test(raised);
  return isNoteMark ? "" : raised;
}

/** The value with the greatest total weight. */
export function commonest<T>(weighted: Iterable<[value: T, weight: number]>): T | undefined {
  const totals = new Map<T, number>();
  for (const [value, weight] of weighted) totals.set(value, (totals.get(value) ?? 0) + weight);
  return [...totals].sort((a, b) => b[1] - a[1])[0]?.[0];
}
