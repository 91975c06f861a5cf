// Finds and fetches the dictionary's packs, for the package's functions and for the client alike.
import { codedError } from "./errors.js";
import { readLocalFile } from "./node.js";
import type { Language } from "./types.js";

/** A pack's address, or its bytes. */
export type PackSource = string | URL | ArrayBuffer | ArrayBufferView;

export interface DictionaryOptions {
  /** Also loads the translations into this language. */
  language?: Language;
  /** In place of the package's own `packs/en.pack`. */
  english?: PackSource;
  /** In place of the package's own pack for `language`. */
  translations?: PackSource;
}

/** Without a language it is the English one. */
export interface Pack {
  language?: Language;
  bytes: Uint8Array;
}

// Bundlers find the files by these very expressions.
const ENGLISH = () => new URL("./packs/en.pack", import.meta.url);
const TRANSLATIONS: Record<Language, () => URL> = {
  es: () => new URL("./packs/es.pack", import.meta.url),
  pt: () => new URL("./packs/pt.pack", import.meta.url),
  fr: () => new URL("./packs/fr.pack", import.meta.url),
  ar: () => new URL("./packs/ar.pack", import.meta.url),
  ru: () => new URL("./packs/ru.pack", import.meta.url),
  tr: () => new URL("./packs/tr.pack", import.meta.url),
  ja: () => new URL("./packs/ja.pack", import.meta.url),
  ko: () => new URL("./packs/ko.pack", import.meta.url),
  vi: () => new URL("./packs/vi.pack", import.meta.url),
  zh: () => new URL("./packs/zh.pack", import.meta.url),
};

/** The languages that have translations. */
export const LANGUAGES = Object.keys(TRANSLATIONS) as readonly Language[];

/** Where the package's own pack for a language is, or without one the English pack. */
export const packUrl = (language?: Language): URL => (language ? TRANSLATIONS[language]() : ENGLISH());

const isSource = (value: unknown): boolean =>
  typeof value === "string" || value instanceof URL || value instanceof ArrayBuffer || ArrayBuffer.isView(value);

function faultIn(options: DictionaryOptions): string | undefined {
  if (typeof options !== "object" || options === null || Array.isArray(options)) return "options must be an object";
  const { language, english, translations, ...rest } = options;
  const [unknown] = Object.keys(rest);
  if (unknown) return `options.${unknown} is unknown: the options are language, english and translations`;
  if (language !== undefined && !LANGUAGES.includes(language))
    return `options.language must be one of ${LANGUAGES.join(", ")}`;
  if (translations !== undefined && !language) return "options.translations needs options.language";
  const [wrong] = Object.entries({ english, translations }).filter(
    ([, given]) => given !== undefined && !isSource(given),
  );
  return wrong && `options.${wrong[0]} must be an address or bytes`;
}

async function bytesOf(source: PackSource): Promise<Uint8Array> {
  if (ArrayBuffer.isView(source)) return new Uint8Array(source.buffer, source.byteOffset, source.byteLength);
  if (source instanceof ArrayBuffer) return new Uint8Array(source);
  const local = readLocalFile(String(source));
  if (local) return local;
  const response = await fetch(source);
  if (!response.ok) throw new Error(`the server answered ${response.status}`);
  return new Uint8Array(await response.arrayBuffer());
}

/** Loads each pack once, or again if that failed. */
export class PackLoader {
  readonly #install: (pack: Pack) => unknown;
  readonly #loads = new Map<Language | undefined, Promise<unknown>>();

  constructor(install: (pack: Pack) => unknown) {
    this.#install = install;
  }

  async load(options: DictionaryOptions = {}): Promise<void> {
    const fault = faultIn(options);
    if (fault) throw codedError(fault, "bad-option");
    const { language, english, translations } = options;
    const first = this.#once(undefined, english ?? packUrl());
    await (language ? this.#once(language, translations ?? packUrl(language), first) : first);
  }

  #once(language: Language | undefined, source: PackSource, after?: Promise<unknown>): Promise<unknown> {
    const unreachable = ({ message }: Error) => {
      throw codedError(`the "${language ?? "en"}" pack could not be fetched: ${message}`, "not-loaded");
    };
    const start = async () => {
      try {
        const [bytes] = await Promise.all([bytesOf(source).catch(unreachable), after]);
        await this.#install({ language, bytes });
      } catch (error) {
        this.#loads.delete(language);
        throw error;
      }
    };
    const load = this.#loads.get(language) ?? start();
    this.#loads.set(language, load);
    return load;
  }
}
