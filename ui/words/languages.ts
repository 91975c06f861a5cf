import { computed, signal } from "@preact/signals";
import type { DictionaryOptions, Language } from "easygist";
import { LANGUAGES } from "easygist/client";
import { settings } from "../storage/settings";

interface Names {
  english: string;
  own: string;
  /** "Translate into this language", in it. */
  offer: string;
}

export const LANGUAGE_NAMES: Record<Language, Names> = {
  es: { english: "Spanish", own: "Español", offer: "Traducir al español" },
  pt: { english: "Portuguese", own: "Português", offer: "Traduzir para o português" },
  fr: { english: "French", own: "Français", offer: "Traduire en français" },
  ar: { english: "Arabic", own: "العربية", offer: "ترجم إلى العربية" },
  ru: { english: "Russian", own: "Русский", offer: "Переводить на русский" },
  tr: { english: "Turkish", own: "Türkçe", offer: "Türkçeye çevir" },
  ja: { english: "Japanese", own: "日本語", offer: "日本語に翻訳" },
  ko: { english: "Korean", own: "한국어", offer: "한국어로 번역" },
  vi: { english: "Vietnamese", own: "Tiếng Việt", offer: "Dịch sang tiếng Việt" },
  zh: { english: "Chinese", own: "简体中文", offer: "翻译成中文" },
};

/** The attributes that give text in a language its letter shapes and its direction. */
export function writtenIn(language: Language | undefined): { lang?: string; dir?: "rtl" } {
  return { lang: language === "zh" ? "zh-Hans" : language, dir: language === "ar" ? "rtl" : undefined };
}

/** Set by a single file, which has the English pack, at most one other, and no way to fetch more. */
export const embeddedPacks = signal<{ language?: Language; read: () => DictionaryOptions } | undefined>(undefined);

/** The language to translate into. A single file uses its own, unless the reader wants none. */
export const readerLanguage = computed(() => {
  const { language } = settings.value;
  if (language === null) return undefined;
  return embeddedPacks.value ? embeddedPacks.value.language : language;
});

/** The first of the browser's languages that has translations, until the reader has answered. */
export const offeredLanguage = computed(() => {
  if (settings.value.language !== undefined || embeddedPacks.value) return undefined;
  return navigator.languages.flatMap((tag) => LANGUAGES.filter((code) => code === tag.split("-")[0])).at(0);
});
