// What a sentence's edits mean for the rest of the interface.

import type { Edit, Sentence, Span } from "easygist";

/** Goes with reworded text wherever it is shown, copied or printed. */
export const REWORDED_NOTE = "Reworded by easygist in easier words. These are not the writer’s exact words.";

/** Its edits, without those that only mend a broken word. */
export function rewordings({ edits = [] }: Sentence): Edit[] {
  return edits.filter(({ kind }) => kind !== "mend");
}

export function isReworded(sentence: Sentence): boolean {
  return rewordings(sentence).length > 0;
}

/** Whose words some reworded sentences are. */
export function rewordedNote(sentences: readonly Sentence[]): string {
  const isByHand = sentences.some(({ edits }) => edits?.some(({ kind }) => kind === "own"));
  return isByHand ? REWORDED_NOTE.replace("by easygist", "by easygist and by hand") : REWORDED_NOTE;
}

/** Text that was made from `sentences`, followed by the note if any of them was reworded. */
export function withRewordedNote(text: string, sentences: readonly Sentence[]): string {
  return sentences.some(isReworded) ? `${text}\n\n(${rewordedNote(sentences)})` : text;
}

/** The edit that took some words of the source away, or put others in their place. */
export function editOver(sentence: Sentence, { start, end }: Span): Edit | undefined {
  return rewordings(sentence).find((edit) => edit.kind !== "split" && edit.start < end && start < edit.end);
}

/** Of some words of the source, those that the sentence still has. */
export function stillIn<T extends Span>(sentence: Sentence, words: T[]): T[] {
  return isReworded(sentence) ? words.filter((word) => !editOver(sentence, word)) : words;
}
