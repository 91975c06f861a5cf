// When each saved word is asked again, by FSRS with its default weights.

import { type CardInput, createEmptyCard, fsrs, type Grade } from "ts-fsrs";
import { isKnown } from "../storage/knownWords";
import type { SavedWord } from "../storage/savedWords";
import type { Review } from "../storage/schema";

const scheduler = fsrs();

/** The longest overdue first, then those that were never asked, oldest first. A word needs an answer to be asked. */
export function dueWords(words: SavedWord[], now: number): SavedWord[] {
  const turn = ({ review, savedAt }: SavedWord): number => review?.due ?? now + savedAt;
  return words
    .filter((word) => (word.review?.due ?? 0) <= now && (word.meaning ?? word.translation) && !isKnown(word.lemma))
    .sort((one, other) => turn(one) - turn(other));
}

export function reviewed(before: Review | undefined, grade: Grade, now: number): Review {
  const known: Partial<CardInput> | undefined = before && {
    ...before,
    learning_steps: before.step,
    reps: before.reviews,
    // Another device's clock may be ahead.
    last_review: Math.min(before.reviewedAt, now),
  };
  const { card } = scheduler.next({ ...createEmptyCard(now), ...known }, now, grade);
  const { due, stability, difficulty, state, learning_steps: step, reps: reviews, lapses } = card;
  return {
    due: due.getTime(),
    reviewedAt: now,
    stability,
    difficulty,
    state: state as Review["state"],
    step,
    reviews,
    lapses,
  };
}
