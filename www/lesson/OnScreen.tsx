import type { JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { Choice } from "../../ui/components/Choice";
import { Icon } from "../../ui/components/Icon";
import { SentenceText } from "../../ui/components/SentenceText";
import { WordArea } from "../../ui/components/WordArea";
import { readWork } from "../storage/work";
import type { Desk } from "../views/desk";
import type { Handout } from "./handout";
import { exercisesOn, type Sheet } from "./sheet";
import { GlossaryList, SheetText } from "./SheetText";
import { GapsOnScreen, MatchingOnScreen, OrderOnScreen } from "./tasks";

const STEPS = [
  ["read", "Read"],
  ["matching", "Match"],
  ["order", "Order"],
  ["gaps", "Gaps"],
] as const;

interface Props {
  desk: Desk;
  sheet: Sheet;
  handout: Handout | undefined;
  status: JSX.Element;
}

/** The worksheet one step at a time, so that no step shows another's answers. */
export function OnScreen({ desk, sheet, handout, status }: Props): JSX.Element {
  const { id, documents } = desk.text;
  const exercises = handout && exercisesOn(sheet, handout);
  const steps = STEPS.filter(([step]) => step === "read" || exercises?.[step]);
  const [wanted, setStep] = useState<(typeof STEPS)[number][0]>("read");
  const place = Math.max(
    0,
    steps.findIndex(([step]) => step === wanted),
  );
  const [[step], next] = [steps[place], steps.at(place + 1)];

  const paper = useRef<HTMLElement>(null);
  // The title may have a gap's word.
  const title = step === "gaps" ? "Exercises" : sheet.title;
  useLayoutEffect(() => scrollTo(0, 0), [step]);

  return (
    <div class="exercises stack">
      <div class="actions">
        <a class="button" href={readWork(id).isLesson ? "#summary" : "#worksheet"}>
          <Icon name="back" /> {readWork(id).isLesson ? "Full text" : "Back"}
        </a>
        <h1>{title}</h1>
      </div>
      {steps.length > 1 && (
        <Choice legend={<span class="visually-hidden">Step</span>} options={steps} value={step} onChange={setStep} />
      )}
      {status}
      {handout && (
        <section class="paper" data-step={step} tabIndex={-1} ref={paper}>
          {step === "read" && (
            <>
              <h2>{handout.kind === "summary" ? "Read the summary" : "Read the text"}</h2>
              <p class="task-text">Choose any word to see what it means.</p>
              <WordArea label="Words of the lesson" wordsIn={desk.wordsIn} onWord={desk.onWord}>
                <div class="prose">
                  <SheetText documents={documents} reading={handout}>
                    {(sentence) => <SentenceText sentence={sentence} />}
                  </SheetText>
                </div>
              </WordArea>
              {handout.listed.length > 0 && !sheet.without.includes("glossary") && (
                <GlossaryList listed={handout.listed} />
              )}
            </>
          )}
          {step === "matching" && exercises?.matching && <MatchingOnScreen id={id} matching={exercises.matching} />}
          {step === "order" && exercises?.order && <OrderOnScreen id={id} order={exercises.order} />}
          {step === "gaps" && exercises?.gaps && <GapsOnScreen id={id} sentences={exercises.gaps} />}
        </section>
      )}
      {handout &&
        (next ? (
          <button
            type="button"
            class="button next-step-button"
            onClick={() => {
              setStep(next[0]);
              paper.current?.focus({ preventScroll: true });
            }}
          >
            Next: {next[1]} <Icon name="next" />
          </button>
        ) : (
          <a class="button next-step-button" href="#check">
            Next: write a summary <Icon name="next" />
          </a>
        ))}
    </div>
  );
}
