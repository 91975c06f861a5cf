import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { Icon } from "../../ui/components/Icon";
import { useMainPoints } from "../choices/choices";
import { ChoicesCard } from "../choices/ChoicesCard";
import { ChangeButton } from "../choices/SentenceTools";
import { type Desk, SIDE_BY_SIDE } from "../views/desk";
import { GlossaryChoice } from "./GlossaryChoice";
import type { Handout } from "./handout";
import { saveLesson } from "./lessonFile";
import { Papers } from "./Papers";
import type { Sheet } from "./sheet";
import { SheetSettings } from "./SheetSettings";

interface Props {
  desk: Desk;
  sheet: Sheet;
  handout: Handout | undefined;
  status: JSX.Element;
  /** The text's own title. */
  name: string;
  /** Whether the handout is that of the present settings. */
  isReady: boolean;
}

/** The pages as they will be printed, beside what the teacher can choose. */
export function Worksheet({ desk, sheet, handout, status, name, isReady }: Props): JSX.Element {
  const [isChanging, setChanging] = useState(false);
  const [isOpen, setOpen] = useState(SIDE_BY_SIDE.matches);
  const points = useMainPoints(desk, isChanging);
  return (
    <div class="worksheet" aria-busy={!isReady}>
      <div class="actions">
        <a class="button" href="#summary">
          <Icon name="back" /> Back
        </a>
        <ChangeButton isChanging={isChanging} onChange={setChanging} />
        <button type="button" class="button primary" disabled={!isReady} onClick={() => print()}>
          <Icon name="print" /> Print
        </button>
        <a class="button" href="#exercises">
          <Icon name="check" /> Do it on screen
        </a>
        <button
          type="button"
          class="button"
          disabled={!isReady}
          onClick={() => handout && saveLesson(desk, sheet, handout)}
        >
          <Icon name="download" /> Save the lesson
        </button>
      </div>
      <div class="sheet-side stack">
        {isChanging && <ChoicesCard desk={desk} points={points} />}
        <details class="card more" open={isOpen} onToggle={(event) => setOpen(event.currentTarget.open)}>
          <summary>What is on the worksheet</summary>
          <div class="stack">
            <SheetSettings id={desk.text.id} sheet={sheet} name={name} handout={handout} />
            {handout && <GlossaryChoice id={desk.text.id} vocabulary={handout} />}
          </div>
        </details>
      </div>
      <div class="papers stack">
        {status}
        {handout && (
          <Papers desk={desk} sheet={sheet} handout={handout} changing={isChanging ? { points } : undefined} />
        )}
      </div>
    </div>
  );
}
