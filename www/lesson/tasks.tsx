// The three exercises as they are done on the screen.

import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { Icon } from "../../ui/components/Icon";
import { fingerprintOf } from "../../ui/storage/texts";
import { fills, type Gap, type Gapped, type Matching, type Order, patternOf } from "./exercises";
import { useMarking, Verdict } from "./marking";
import { GappedSentence, TaskHead } from "./Papers";

export function MatchingOnScreen({ id, matching: { words, pairs } }: { id: string; matching: Matching }): JSX.Element {
  const items = pairs.map(({ meaning }) => `match-${fingerprintOf([meaning])}`);
  const marking = useMarking(id, items);
  const results = pairs.map(({ word }, place) => marking.given(items[place]) === word);
  return (
    <>
      <TaskHead of="matching" />
      <ul class="word-bank">
        {words.map((word) => (
          <li key={word} data-used={items.some((item) => marking.given(item) === word) || undefined}>
            {word}
          </li>
        ))}
      </ul>
      <ol class="items meanings">
        {pairs.map(({ meaning, word }, place) => (
          <li key={meaning}>
            <b>{place + 1}</b>
            <span>
              <label for={items[place]}>{meaning}</label>{" "}
              <Verdict marking={marking} item={items[place]} isRight={results[place]} answer={word} />
            </span>
            <select
              id={items[place]}
              class="field"
              value={marking.given(items[place])}
              onChange={(event) => marking.answer(items[place], event.currentTarget.value)}
            >
              <option value="">Choose…</option>
              {words.map((word) => (
                <option key={word}>{word}</option>
              ))}
            </select>
          </li>
        ))}
      </ol>
      {marking.footer(results)}
    </>
  );
}

export function OrderOnScreen({ id, order }: { id: string; order: Order }): JSX.Element {
  const item = `order-${fingerprintOf(order.map(({ text }) => text))}`;
  const marking = useMarking(id, [item]);
  // The answer is a digit for each sentence, in the student's order.
  const rank = ({ place }: Order[number]): number => marking.given(item).indexOf(String(place));
  const shown = order.toSorted((one, other) => rank(one) - rank(other));
  const results = shown.map(({ place }, at) => place === at);

  // Moving an element takes the focus from it.
  const pressed = useRef<HTMLElement>(null);
  useLayoutEffect(() => {
    pressed.current?.focus();
    pressed.current = null;
  });
  const mover = (at: number, direction: "up" | "down"): JSX.Element => {
    const to = direction === "up" ? at - 1 : at + 1;
    const canMove = to >= 0 && to < shown.length;
    const move = ({ currentTarget }: { currentTarget: HTMLElement }): void => {
      if (!canMove) return;
      pressed.current = currentTarget;
      marking.answer(
        item,
        shown
          .with(at, shown[to])
          .with(to, shown[at])
          .map(({ place }) => place)
          .join(""),
      );
    };
    return (
      <button
        type="button"
        class="icon-button"
        aria-label={`Move sentence ${at + 1} ${direction}`}
        aria-disabled={!canMove}
        onClick={move}
      >
        <Icon name={direction} />
      </button>
    );
  };
  return (
    <>
      <TaskHead of="order" />
      <ol class="items scrambled">
        {shown.map(({ text, place }, at) => (
          <li key={text}>
            <b>{at + 1}</b>
            <span>
              <span>{text}</span>{" "}
              <Verdict marking={marking} item={item} isRight={results[at]} answer={`number ${place + 1}`} />
            </span>
            <span class="movers">
              {mover(at, "up")}
              {mover(at, "down")}
            </span>
          </li>
        ))}
      </ol>
      {marking.footer(results)}
    </>
  );
}

export function GapsOnScreen({ id, sentences }: { id: string; sentences: Gapped[] }): JSX.Element {
  const items = new Map(
    sentences.flatMap(({ text, gaps }) =>
      gaps.map((gap) => [gap, `gap-${fingerprintOf([text])}-${gap.from}`] as const),
    ),
  );
  const marking = useMarking(id, [...items.values()]);
  const itemOf = (gap: Gap): string => items.get(gap) ?? "";
  const isRight = (gap: Gap): boolean => fills(gap, marking.given(itemOf(gap)));
  const blank = (gap: Gap): JSX.Element => (
    <input
      type="text"
      class="field"
      aria-label={`Gap ${gap.number}`}
      aria-describedby={`clue-${gap.number}`}
      style={{ "--letters": gap.answer.length }}
      placeholder={gap.start}
      // A keyboard's suggestions would give the word away.
      autocomplete="off"
      autocapitalize="off"
      autocorrect="off"
      spellcheck={false}
      value={marking.given(itemOf(gap))}
      onInput={(event) => marking.answer(itemOf(gap), event.currentTarget.value)}
    />
  );
  const after = (gap: Gap): JSX.Element => (
    <>
      <span class="pattern">{patternOf(gap)}</span>{" "}
      <Verdict marking={marking} item={itemOf(gap)} isRight={isRight(gap)} answer={gap.answer} />
    </>
  );
  return (
    <>
      <TaskHead of="gaps" />
      {sentences.map((sentence) => (
        <GappedSentence key={sentence.gaps[0].number} {...sentence} blank={blank} after={after} />
      ))}
      {marking.footer([...items.keys()].map(isRight))}
    </>
  );
}
