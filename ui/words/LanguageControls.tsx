import type { Language } from "easygist";
import { LANGUAGES } from "easygist/client";
import type { JSX } from "preact";
import { useId } from "preact/hooks";
import { Choice } from "../components/Choice";
import { changeSettings, type Settings, settings } from "../storage/settings";
import { embeddedPacks, LANGUAGE_NAMES, offeredLanguage, readerLanguage, writtenIn } from "./languages";

interface SelectProps {
  label: string;
  name: string;
  value: Language | undefined;
  onChange: (language: Language | null) => void;
}

export function LanguageSelect({ label, name, value, onChange }: SelectProps): JSX.Element {
  const [id, embedded] = [useId(), embeddedPacks.value];
  const available = LANGUAGES.filter((code) => !embedded || code === embedded.language);
  if (available.length === 0)
    return (
      <p class="muted">
        This file has no translations. There is a file for each language, such as easygist-es.html for Spanish.
      </p>
    );
  return (
    <div>
      <label class="control-label" for={id}>
        {label}
      </label>
      <select
        id={id}
        name={name}
        class="field"
        value={value ?? ""}
        onChange={(event) => onChange((event.currentTarget.value as Language | "") || null)}
      >
        <option value="">No translation</option>
        {available.map((code) => (
          <option key={code} value={code}>
            {LANGUAGE_NAMES[code].english} – {LANGUAGE_NAMES[code].own}
          </option>
        ))}
      </select>
    </div>
  );
}

/** The reader's language, and what stands above hard words. */
export function LanguageControls(): JSX.Element {
  const [language, { hints }] = [readerLanguage.value, settings.value];
  const kinds: [Settings["hints"], string][] = [
    ["none", "Nothing"],
    ["english", "Easy English"],
  ];
  if (language) kinds.push(["translation", LANGUAGE_NAMES[language].english]);
  return (
    <>
      <LanguageSelect
        label="Translate words into"
        name="language"
        value={language}
        onChange={(language) => changeSettings({ language })}
      />
      <Choice
        legend="Above hard words, show"
        options={kinds}
        value={hints === "translation" && !language ? "english" : hints}
        onChange={(hints) => changeSettings({ hints })}
      />
    </>
  );
}

/** Asks once whether to translate into the browser's language. */
export function LanguageOffer(): JSX.Element | null {
  const language = offeredLanguage.value;
  if (!language) return null;
  const { english, offer } = LANGUAGE_NAMES[language];
  return (
    <section class="language-offer" aria-label="Translations">
      <p>Do you want hard words in {english}?</p>
      <div class="actions">
        <button
          type="button"
          class="button primary"
          {...writtenIn(language)}
          onClick={() => changeSettings({ language })}
        >
          {offer}
        </button>
        <button type="button" class="button" onClick={() => changeSettings({ language: null })}>
          No, thanks
        </button>
      </div>
    </section>
  );
}
