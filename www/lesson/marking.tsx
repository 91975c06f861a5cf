// A student's answers, which are kept from the first letter, and how they are marked.

import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { Icon } from "../../ui/components/Icon";
import { offerUndo } from "../../ui/notices";
import { askToPersist } from "../../ui/storage/database";
import type { Answer } from "../../ui/storage/schema";
import { changeWork, readWork } from "../storage/work";

export interface Marking {
  given: (item: string) => string;
  /** A mark goes as soon as its answer is changed. */
  isChecked: (item: string) => boolean;
  answer: (item: string, given: string) => void;
  showsAnswers: boolean;
  /** The buttons and the score, given whether each thing that is marked is right. */
  footer: (results: boolean[]) => JSX.Element;
}

function store(id: string, changed: Answer[]): void {
  const others = readWork(id).answers?.filter(({ item }) => changed.every((answer) => answer.item !== item)) ?? [];
  changeWork(id, { answers: [...others, ...changed] });
  askToPersist();
}

/** `items` name the questions of one exercise in the text `id`. */
export function useMarking(id: string, items: string[]): Marking {
  const [wantsAnswers, setWantsAnswers] = useState(false);
  const stored = new Map(readWork(id).answers?.map((answer) => [answer.item, answer]));
  const answers = items.map((item) => stored.get(item) ?? { item, given: "" });
  const isAllChecked = answers.every(({ checked }) => checked);
  const check = (): void =>
    store(
      id,
      answers.map((answer) => ({ ...answer, checked: true })),
    );
  const startAgain = (): void => {
    store(
      id,
      items.map((item) => ({ item, given: "" })),
    );
    setWantsAnswers(false);
    offerUndo("choices", "Your answers were cleared.", () => store(id, answers));
  };
  return {
    given: (item) => stored.get(item)?.given ?? "",
    isChecked: (item) => stored.get(item)?.checked ?? false,
    answer: (item, given) => store(id, [{ item, given }]),
    showsAnswers: wantsAnswers,
    footer: (results) => {
      const right = results.filter(Boolean).length;
      return (
        <footer class="actions marking">
          <button type="button" class="button primary" onClick={check}>
            Check my answers
          </button>
          <p role="status">
            {isAllChecked && `${right} of ${results.length} right.${right === results.length ? " Well done!" : ""}`}
          </p>
          {(wantsAnswers || (isAllChecked && right < results.length)) && (
            <button
              type="button"
              class="button"
              aria-pressed={wantsAnswers}
              onClick={() => setWantsAnswers(!wantsAnswers)}
            >
              Show the answers
            </button>
          )}
          {answers.some(({ given }) => given) && (
            <button type="button" class="button" onClick={startAgain}>
              <Icon name="again" /> Start again
            </button>
          )}
        </footer>
      );
    },
  };
}

/** Says in words whether an item is right. */
export function Verdict({
  marking,
  item,
  isRight,
  answer,
}: {
  marking: Marking;
  item: string;
  isRight: boolean;
  answer: string;
}): JSX.Element | null {
  if (!marking.isChecked(item)) return null;
  return (
    <span class="verdict" data-right={isRight}>
      <Icon name={isRight ? "check" : "close"} />{" "}
      {isRight ? "Right" : marking.showsAnswers ? `Answer: ${answer}` : "Not right"}
    </span>
  );
}
