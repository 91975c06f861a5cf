// The worksheet's settings.

import type { Language, Level } from "easygist";
import type { SHEET_PARTS } from "../../ui/storage/schema";
import { settings } from "../../ui/storage/settings";
import { embeddedPacks, readerLanguage } from "../../ui/words/languages";
import { changeWork, readWork, type Work } from "../storage/work";
import type { Exercises } from "./exercises";

type Stored = NonNullable<Work["sheet"]>;
export type Part = (typeof SHEET_PARTS)[number];

export interface Sheet {
  title: string;
  text: NonNullable<Stored["text"]>;
  easier: boolean;
  level: Level;
  language: Language | undefined;
  without: Part[];
}

/** `name` is the text's. */
export function readSheet(id: string, name: string): Sheet {
  const { title, text = "summary", easier, level, language, without = [] } = readWork(id).sheet ?? {};
  const isAtHand = language && (!embeddedPacks.value || embeddedPacks.value.language === language);
  return {
    title: title?.trim() || name,
    text,
    easier: easier ?? settings.value.easierSummary,
    level: level ?? settings.value.level,
    language: isAtHand ? language : language === null ? undefined : readerLanguage.value,
    without,
  };
}

export function changeSheet(id: string, change: Stored): void {
  changeWork(id, { sheet: { ...readWork(id).sheet, ...change } });
}

/** The exercises that the sheet has not left out. */
export function exercisesOn({ without }: Sheet, made: Exercises): Exercises {
  const kept = <K extends keyof Exercises>(part: K): Exercises[K] | undefined =>
    without.includes(part) ? undefined : made[part];
  return { matching: kept("matching"), order: kept("order"), gaps: kept("gaps") };
}
