import { computed } from "@preact/signals";
import type { JSX } from "preact";
import { Toggle } from "../components/Toggle";
import { changeSettings, settings } from "../storage/settings";
import { hasDictionary } from "../words/useDictionary";
import { REWORDED_NOTE } from "./edits";

/** The `simplify` of a summary. Until the dictionary is there, the reader has the writer's own sentences. */
export const simplifiesSummary = computed(() => settings.value.easierSummary && hasDictionary.value);

interface Props {
  setting: "easierSummary" | "easierText";
  /** Whether what is shown has been reworded. */
  isReworded: boolean;
  label?: string;
}

/** The switch, and what it has done. */
export function EasierSwitch({ setting, isReworded, label = "Easier words" }: Props): JSX.Element {
  const isOn = settings.value[setting];
  const note = isReworded ? REWORDED_NOTE : hasDictionary.value ? "No changes here." : "Waiting for the dictionary…";
  return (
    <div class="easier" data-reworded={isReworded || undefined}>
      <Toggle name={setting} checked={isOn} onChange={(isOn) => changeSettings({ [setting]: isOn })}>
        {label}
      </Toggle>
      {isOn && <p class="muted">{note}</p>}
    </div>
  );
}
