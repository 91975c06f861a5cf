import { signal } from "@preact/signals";
import type { Document, Language, Level } from "easygist";
import type { Client } from "easygist/client";
import { useCallback, useEffect, useMemo, useState } from "preact/hooks";
import { useLatest } from "../components/useLatest";
import { dismiss, notify, offerUndo } from "../notices";
import { knownWords } from "../storage/knownWords";
import type { Correction } from "../storage/schema";
import { settings } from "../storage/settings";
import { Glossary, withCorrection } from "./glossary";
import { embeddedPacks, readerLanguage } from "./languages";

/** Whether the English pack has loaded. It stays loaded from one text to the next. */
export const hasDictionary = signal(false);

export interface Dictionary {
  /** Undefined until the English pack has loaded. Translations join it when they have. */
  glossary: Glossary | undefined;
  /** Why a pack is missing. */
  problem: string | undefined;
  retry: () => void;
  correct: (correction: Correction) => void;
}

/** What the caller stores. */
interface Kept {
  corrections: Correction[] | undefined;
  onCorrect: (corrections: Correction[]) => void;
  /** Whom the words are explained for, if that is not the reader of the settings. */
  reader?: { level: Level; language: Language | undefined };
}

const NONE: Correction[] = [];

/**
 * Loads the dictionary once it is `wanted`, which should be after the first summary: they share a worker and a network.
 * Without `kept`, the reader's corrections last as long as the documents.
 */
export function useDictionary(client: Client, documents: Document[], wanted: boolean, kept?: Kept): Dictionary {
  const { level, language } = kept?.reader ?? { level: settings.value.level, language: readerLanguage.value };
  const embedded = embeddedPacks.value;
  const loadEnglish = useCallback(
    () => client.loadDictionary({ english: embedded?.read().english }).then(() => (hasDictionary.value = true)),
    [client, embedded],
  );
  const loadTranslations = useCallback(
    () => client.loadDictionary({ ...embedded?.read(), language }).then(() => language),
    [client, embedded, language],
  );
  const english = useLatest(client, wanted ? loadEnglish : null);
  const translations = useLatest(language, english.value && language ? loadTranslations : null);

  const failed = [english, translations].find(({ phase }) => phase === "failed");
  const missing = failed === english ? "The dictionary" : "The translations";
  const problem = failed && `${missing} did not load. Go online and try again.`;
  const retry = (): void => failed?.retry();
  useEffect(() => {
    if (!problem) return;
    notify({ topic: "dictionary", text: problem, action: { label: "Try again", run: retry } });
    addEventListener("online", retry);
    return () => {
      dismiss("dictionary");
      removeEventListener("online", retry);
    };
  }, [problem]);

  const [made, setMade] = useState<{ documents: Document[]; corrections: Correction[] }>();
  const corrections = made?.documents === documents ? made.corrections : (kept?.corrections ?? NONE);
  const store = kept?.onCorrect ?? ((corrections: Correction[]) => setMade({ documents, corrections }));
  const correct = (correction: Correction): void => {
    const changed = withCorrection(corrections, correction);
    store(changed);
    const replaced = corrections.find((old) => !changed.includes(old));
    if (replaced?.own && !correction.own)
      offerUndo("words", "The dictionary’s meaning is back.", () => store(withCorrection(changed, replaced)));
  };

  const known = knownWords.value;
  const glossary = useMemo(
    () =>
      english.value ? new Glossary(client, documents, { level, known }, translations.value, corrections) : undefined,
    [client, documents, level, known, english.value, translations.value, corrections],
  );
  return { glossary, problem, retry, correct };
}
