import type { Level } from "easygist";

export const LEVELS: readonly Level[] = ["A1", "A2", "B1", "B2", "C1", "C2"];

export const LEVEL_NAMES: Record<Level, string> = {
  A1: "Beginner",
  A2: "Elementary",
  B1: "Intermediate",
  B2: "Upper intermediate",
  C1: "Advanced",
  C2: "Expert",
};

/** 0 for A1, up to 5 for C2. */
export function levelRank(level: Level): number {
  return LEVELS.indexOf(level);
}
