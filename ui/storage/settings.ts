import { signal } from "@preact/signals";
import type { Language, Level } from "easygist";
import { LANGUAGES } from "easygist/client";
import { LEVELS } from "../components/levels";
import { readRecord, writeRecord } from "./records";

export const THEMES = [
  ["auto", "Automatic"],
  ["light", "Light"],
  ["dark", "Dark"],
] as const;

export const TEXT_SIZES = [
  ["small", "Small"],
  ["medium", "Medium"],
  ["large", "Large"],
] as const;

export const METHODS = [
  ["coverage", "Coverage (best for most texts)"],
  ["hybhsum", "HybHSum"],
  ["centroid", "EUSUM centroid"],
  ["graph", "EUSUM graph"],
] as const;

export interface Settings {
  level: Level;
  easiness: number;
  /** Null leaves the length to the summarizer. */
  sentences: number | null;
  query: string;
  method: (typeof METHODS)[number][0];
  theme: (typeof THEMES)[number][0];
  textSize: (typeof TEXT_SIZES)[number][0];
  underline: boolean;
  /** Whether the summary, and the whole text, are shown in easier words. */
  easierSummary: boolean;
  easierText: boolean;
  /** What stands above hard words. Where there is no translation, it is the English hint. */
  hints: "none" | "english" | "translation";
  /** Null for no translations, and undefined until the reader has said. */
  language: Language | null | undefined;
}

/** A field that is missing or damaged gets its default. */
function restore(): Settings {
  const stored = readRecord("settings") ?? {};
  const { level, easiness, sentences, query, method, theme, textSize, underline, hints, language, chinese } = stored;
  const option = <T>(options: readonly (readonly [T, string])[], value: unknown): T | undefined =>
    options.find(([name]) => name === value)?.[0];
  return {
    level: LEVELS.find((name) => name === level) ?? "B1",
    easiness: typeof easiness === "number" && easiness >= 0 && easiness <= 1 ? easiness : 0.3,
    sentences: typeof sentences === "number" && Number.isInteger(sentences) && sentences > 0 ? sentences : null,
    query: typeof query === "string" ? query : "",
    method: option(METHODS, method) ?? "coverage",
    theme: option(THEMES, theme) ?? "auto",
    textSize: option(TEXT_SIZES, textSize) ?? "medium",
    underline: underline !== false,
    easierSummary: stored.easierSummary === true,
    easierText: stored.easierText === true,
    hints: hints === "none" || hints === "english" ? hints : "translation",
    // The first release had a switch for Chinese in its place.
    language:
      language === null ? null : (LANGUAGES.find((code) => code === language) ?? (chinese === true ? "zh" : undefined)),
  };
}

export const settings = signal(restore());

export function changeSettings(change: Partial<Settings>): void {
  settings.value = { ...settings.peek(), ...change };
  writeRecord("settings", change);
}
