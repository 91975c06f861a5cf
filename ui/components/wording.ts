/** "1 word", "1,200 words". */
export function counted(count: number, noun: string): string {
  return `${count.toLocaleString("en")} ${noun}${count === 1 ? "" : "s"}`;
}

export function percent(share: number): string {
  return `${Math.round(share * 100)}%`;
}

/** Counts at white space, as the summarizer's length limits do. */
export function countWords(text: string): number {
  const word = /\S+/g;
  let count = 0;
  while (word.test(text)) count++;
  return count;
}

/** What went wrong, in English that a learner can read. */
export function describeError(error: unknown): string {
  if (!(error instanceof Error)) return "Something went wrong.";
  switch ("code" in error && error.code) {
    case "not-english":
      return "This text is not in English. easygist can only read English.";
    case "too-large":
      return "This text is too long. The limit is 10 million letters. Please try one part of it.";
    default:
      return error.message;
  }
}
