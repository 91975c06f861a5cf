import type { JSX } from "preact";
import { useRef } from "preact/hooks";
import { Choice } from "../../ui/components/Choice";
import { Erase } from "../../ui/components/Erase";
import { Icon } from "../../ui/components/Icon";
import { Toggle } from "../../ui/components/Toggle";
import { eraseEverything } from "../../ui/storage/database";
import { changeSettings, METHODS, type Settings, settings, TEXT_SIZES, THEMES } from "../../ui/storage/settings";
import { LanguageControls } from "../../ui/words/LanguageControls";
import { Credits } from "./Credits";

export function SettingsButton(): JSX.Element {
  const dialog = useRef<HTMLDialogElement>(null);
  const { theme, textSize, underline, method } = settings.value;
  return (
    <>
      <button type="button" class="button quiet" title="Settings" onClick={() => dialog.current?.showModal()}>
        <Icon name="settings" /> <span class="widest-label">Settings</span>
      </button>
      <dialog class="settings card" closedby="any" aria-labelledby="settings-title" ref={dialog}>
        <div class="card-head">
          <h2 id="settings-title">Settings</h2>
          <button type="button" class="icon-button" aria-label="Close settings" onClick={() => dialog.current?.close()}>
            <Icon name="close" />
          </button>
        </div>
        <div class="stack">
          <Choice legend="Colours" options={THEMES} value={theme} onChange={(theme) => changeSettings({ theme })} />
          <Choice
            legend="Text size"
            options={TEXT_SIZES}
            value={textSize}
            onChange={(textSize) => changeSettings({ textSize })}
          />
          <LanguageControls />
          <Toggle name="underline" checked={underline} onChange={(underline) => changeSettings({ underline })}>
            Underline hard words
          </Toggle>
          <p>
            <a href="#help" onClick={() => dialog.current?.close()}>
              How to use easygist
            </a>
          </p>
          <details class="more">
            <summary>For experts</summary>
            <label class="control-label" for="method">
              How sentences are chosen
            </label>
            <select
              id="method"
              class="field"
              value={method}
              onChange={(event) => changeSettings({ method: event.currentTarget.value as Settings["method"] })}
            >
              {METHODS.map(([value, label]) => (
                <option key={value} value={value}>
                  {label}
                </option>
              ))}
            </select>
          </details>
          <Credits />
          <Erase label="Erase everything" loss="your texts, writing and words" onErase={() => void eraseEverything()}>
            Your texts, your writing, your words and these settings are kept on this device only.{" "}
            <a href="#texts" onClick={() => dialog.current?.close()}>
              Save or open a backup
            </a>
          </Erase>
        </div>
      </dialog>
    </>
  );
}
