// What the look of a text says about it, in any format.

/** Whether the text ends as a sentence does, allowing for closing quotes and a citation mark. */
export function endsSentence(text: string): boolean {
  return /[.!?…。！？।؟]["'”’»」)\]]*(\[[\d, –-]+\])*\s*$/.test(text.slice(-24));
}

/** Writers often make a heading by setting a short line in bold. */
export function couldBeHeading(text: string): boolean {
  return text.length <= 120 && !/[.,;!]["'”’]?$/.test(text);
}

/**
 * Raised text in plain characters, of the same length or empty. Read flat, 10⁶ would become 106,
 * and a footnote's number would stick to the word before it.
 */
export function flattenRaised(raised: string, before: string): string {
  const end = before.slice(-8);
  const followsQuantity = /(\d|(^|[^\p{L}'’])([kcm]?m|ft|mc|\p{L}))$/u.test(end) && !/\b(1\d|20)\d\d$/.test(end);
  if (followsQuantity && /^[-−]?\d+\s*$/.test(raised)) {
    return raised.replace(/[-−]/, "⁻").replace(/\d/g, (digit) => "⁰¹²³⁴⁵⁶⁷⁸⁹"[Number(digit)]);
  }
  const isNoteMark = /^\s*(\[[^\]]{1,30}\]|[\d*∗†‡,–-][\d*∗†‡, –-]*)\s*$/.test(raised);
  return isNoteMark ? "" : raised;
}
