import type { Level } from "easygist";
import type { JSX } from "preact";
import { useId } from "preact/hooks";
import { Choice } from "./Choice";
import { LEVEL_NAMES, LEVELS } from "./levels";
import { counted } from "./wording";

interface Control<T> {
  value: T;
  onChange: (value: T) => void;
}

export function LevelControl({ value, onChange }: Control<Level>): JSX.Element {
  const legend = (
    <>
      My English level <span class="control-value">{LEVEL_NAMES[value]}</span>
    </>
  );
  return <Choice legend={legend} options={LEVELS.map((level) => [level, level])} value={value} onChange={onChange} />;
}

const LENGTHS = [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 12, 14, 16, 18, 20, 25, 30, 40, 50, 75, 100, 150, 200];

/** `value` is a number of sentences, and `most` is how many the text has. Either may not be known yet. */
export function LengthSlider({
  value,
  most = 30,
  onChange,
}: {
  value: number | undefined;
  most?: number;
  onChange: (value: number) => void;
}): JSX.Element {
  const offered = LENGTHS.filter((length) => length <= Math.max(most, 2));
  const distances = offered.map((length) => Math.abs(length - (value ?? 0)));
  return (
    <Slider
      name="length"
      label="Length"
      shown={value === undefined ? "…" : counted(value, "sentence")}
      steps={offered.length - 1}
      value={distances.indexOf(Math.min(...distances))}
      onChange={(step) => onChange(offered[step])}
    />
  );
}

const EASINESS_STEPS = 10;

function describeEasiness(easiness: number): string {
  if (easiness === 0) return "off";
  if (easiness < 0.4) return "a little";
  if (easiness < 0.7) return "more";
  return easiness < 1 ? "a lot" : "the most";
}

/** `value` is the summarizer's `easiness`, from 0 to 1. */
export function EasinessSlider({ value, onChange }: Control<number>): JSX.Element {
  return (
    <Slider
      name="easiness"
      label="Easier"
      shown={describeEasiness(value)}
      steps={EASINESS_STEPS}
      value={Math.round(value * EASINESS_STEPS)}
      onChange={(step) => {
        onChange(step / EASINESS_STEPS);
      }}
    />
  );
}

interface SliderProps extends Control<number> {
  name: string;
  label: string;
  shown: string;
  steps: number;
}

function Slider({ name, label, shown, steps, value, onChange }: SliderProps): JSX.Element {
  const id = useId();
  return (
    <div class="slider">
      <div class="control-label">
        <label for={id}>{label}</label>
        <span class="control-value" aria-hidden="true">
          {shown}
        </span>
      </div>
      <input
        id={id}
        name={name}
        type="range"
        min={0}
        max={steps}
        value={value}
        aria-valuetext={shown}
        style={{ "--filled": value / steps }}
        onInput={(event) => {
          onChange(event.currentTarget.valueAsNumber);
        }}
      />
    </div>
  );
}
