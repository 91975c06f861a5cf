import type { JSX } from "preact";
import { Choice } from "../../ui/components/Choice";
import { LEVEL_NAMES, LEVELS, levelRank } from "../../ui/components/levels";
import { TextField } from "../../ui/components/TextField";
import { Toggle } from "../../ui/components/Toggle";
import { SHEET_PARTS } from "../../ui/storage/schema";
import { LanguageSelect } from "../../ui/words/LanguageControls";
import { readWork } from "../storage/work";
import { WORDING } from "./exercises";
import type { Handout } from "./handout";
import { changeSheet, type Part, type Sheet } from "./sheet";

const TEXTS = [
  ["summary", "Summary"],
  ["easier", "Easier text"],
  ["original", "Original"],
] as const;

const PART_NAMES: Record<Part, string> = {
  glossary: "Glossary",
  matching: WORDING.matching.title,
  order: WORDING.order.title,
  gaps: WORDING.gaps.title,
  key: "Answer key",
};

interface Props {
  id: string;
  sheet: Sheet;
  name: string;
  handout: Handout | undefined;
}

/** What an exercise that could not be made is short of. */
function lack(part: Part, handout: Handout | undefined): string | undefined {
  if (!handout || part === "glossary" || part === "key" || handout[part]) return undefined;
  return part === "order" ? "needs a longer summary" : "needs more glossary words";
}

export function SheetSettings({ id, sheet, name, handout }: Props): JSX.Element {
  const { text, easier, level, language, without } = sheet;
  const levelLegend = (
    <>
      Students’ level <span class="control-value">{LEVEL_NAMES[level]}</span>
    </>
  );
  return (
    <>
      <TextField
        label="Title"
        placeholder={name}
        value={readWork(id).sheet?.title}
        onChange={(title) => changeSheet(id, { title })}
      />
      <div>
        <Choice legend="Text to read" options={TEXTS} value={text} onChange={(text) => changeSheet(id, { text })} />
        {text === "summary" && (
          <Toggle name="easier" checked={easier} onChange={(easier) => changeSheet(id, { easier })}>
            In easier words
          </Toggle>
        )}
      </div>
      <div>
        <Choice
          legend={levelLegend}
          options={LEVELS.map((one) => [one, one])}
          value={level}
          onChange={(level) => changeSheet(id, { level })}
        />
        {handout?.level && levelRank(handout.level) > levelRank(level) && (
          <p class="muted above-level">What they will read is {handout.level}.</p>
        )}
      </div>
      <LanguageSelect
        label="Translations"
        name="sheet-language"
        value={language}
        onChange={(language) => changeSheet(id, { language })}
      />
      <fieldset>
        <legend class="control-label">Parts</legend>
        {SHEET_PARTS.map((part) => (
          <Toggle
            key={part}
            name={part}
            checked={!without.includes(part)}
            onChange={(isOn) =>
              changeSheet(id, { without: isOn ? without.filter((other) => other !== part) : [...without, part] })
            }
          >
            {PART_NAMES[part]}{" "}
            {!without.includes(part) && lack(part, handout) && <small class="muted">({lack(part, handout)})</small>}
          </Toggle>
        ))}
      </fieldset>
    </>
  );
}
