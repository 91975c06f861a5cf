import { signal } from "@preact/signals";
import type { Language, Level } from "easygist";
import { LANGUAGES } from "easygist/client";
import { LEVELS } from "../components/levels";
import { type Fields, readLocal, writeLocal } from "./local";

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
function settingsFrom(stored: Fields): Settings {
  const { level, easiness, method, theme, textSize, underline, hints, language, chinese } = stored;
  const option = <T>(options: readonly (readonly [T, string])[], value: unknown): T | undefined =>
    options.find(([name]) => name === value)?.[0];
  return {
    level: LEVELS.find((name) => name === level) ?? "B1",
    easiness: typeof easiness === "number" && easiness >= 0 && easiness <= 1 ? easiness : 0.3,
    method: option(METHODS, method) ?? "coverage",
    theme: option(THEMES, theme) ?? "auto",
    textSize: option(TEXT_SIZES, textSize) ?? "medium",
    underline: underline !== false,
    easierSummary: stored.easierSummary !== false,
    easierText: stored.easierText === true,
    hints: hints === "none" || hints === "english" ? hints : "translation",
    // The first release had a switch for Chinese in its place.
    language:
      language === null ? null : (LANGUAGES.find((code) => code === language) ?? (chinese === true ? "zh" : undefined)),
  };
}

/** The fields that the reader has set. */
let chosen = readLocal("settings") ?? {};

export const settings = signal(settingsFrom(chosen));

export function changeSettings(change: Partial<Settings>): void {
  chosen = { ...chosen, ...change };
  settings.value = { ...settings.peek(), ...change };
  writeLocal("settings", change);
}

export function chosenSettings(): Partial<Settings> {
  return setIn({ ...readLocal("settings"), ...chosen });
}

/** Takes another device's settings, where the reader has set none here. */
export function adoptSettings(fields: Fields): void {
  changeSettings({ ...setIn(fields), ...chosenSettings() });
}

function setIn(fields: Fields): Partial<Settings> {
  const isSet = (name: string): boolean => name in fields || (name === "language" && fields.chinese === true);
  return Object.fromEntries(Object.entries(settingsFrom(fields)).filter(([name]) => isSet(name)));
}
