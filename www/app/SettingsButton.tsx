import type { JSX } from "preact";
import { useRef, useState } from "preact/hooks";
import credits from "../../NOTICE";
import { Choice } from "../../ui/components/Choice";
import { Icon } from "../../ui/components/Icon";
import { ignoreSecondTap } from "../../ui/components/secondTap";
import { Toggle } from "../../ui/components/Toggle";
import { eraseEverything } from "../../ui/storage/records";
import { changeSettings, METHODS, type Settings, settings, TEXT_SIZES, THEMES } from "../../ui/storage/settings";
import { LanguageControls } from "../../ui/words/LanguageControls";

export function SettingsButton(): JSX.Element {
  const dialog = useRef<HTMLDialogElement>(null);
  const { theme, textSize, underline, method } = settings.value;
  return (
    <>
      <button type="button" class="button quiet" onClick={() => dialog.current?.showModal()}>
        <Icon name="settings" /> <span class="wide-label">Settings</span>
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
          <details class="more">
            <summary>Credits</summary>
            <p class="credits muted">{credits}</p>
          </details>
          <Erase />
        </div>
      </dialog>
    </>
  );
}

function Erase(): JSX.Element {
  const [asking, setAsking] = useState(false);
  const toggle = (press: MouseEvent): void => {
    ignoreSecondTap(press);
    setAsking(!asking);
  };
  return (
    <div class="erase">
      <p class="muted" aria-live="polite">
        {asking
          ? "Are you sure? You cannot get your text, writing and words back."
          : "Your text, your writing, your words and these settings are kept on this device only."}
      </p>
      <div class="actions">
        <button type="button" class={asking ? "button" : "button danger"} onClick={toggle}>
          {!asking && <Icon name="trash" />} {asking ? "No, keep it" : "Erase everything"}
        </button>
        {asking && (
          <button type="button" class="button danger" onClick={() => void eraseEverything()}>
            Yes, erase it all
          </button>
        )}
      </div>
    </div>
  );
}
