// The printed pages. The text, the gaps and the key would each give an exercise away, so each starts a page.

import type { Sentence } from "easygist";
import type { ComponentChildren, JSX } from "preact";
import { Icon } from "../../ui/components/Icon";
import { SentenceMenu } from "../choices/SentenceTools";
import type { Desk } from "../views/desk";
import { type Exercises, type Gap, type Gapped, type Matching, type Order, patternOf, WORDING } from "./exercises";
import type { Handout } from "./handout";
import { exercisesOn, type Sheet } from "./sheet";
import { GlossaryList, SheetText } from "./SheetText";
import type { ListedWord, Occurrence } from "./vocabulary";

interface Props {
  desk: Desk;
  sheet: Sheet;
  handout: Handout;
  /** Set while sentences and meanings can be changed. */
  changing: { points: Desk["choices"]["points"] } | undefined;
}

const letter = (place: number): string => String.fromCharCode(97 + place);

export function Papers({ desk, sheet, handout, changing }: Props): JSX.Element {
  const exercises = exercisesOn(sheet, handout);
  const { matching, order, gaps } = exercises;
  const listed = sheet.without.includes("glossary") ? [] : handout.listed;
  const firstUses = Map.groupBy(
    listed.map(({ uses }) => uses[0]),
    ({ sentence }) => sentence,
  );
  const meaningButton = ({ lemma, uses: [{ sentence, word }] }: ListedWord): JSX.Element => (
    <button
      type="button"
      class="show-original"
      aria-label={`Change the meaning of ${lemma}`}
      title="Change the meaning"
      onClick={({ currentTarget: anchor }) => desk.onWord({ sentence, offset: word.start, anchor })}
    >
      <Icon name="pencil" />
    </button>
  );
  return (
    <>
      <section class="paper" tabIndex={-1}>
        <NameLine />
        <h1>{sheet.title}</h1>
        <h2>{handout.kind === "summary" ? "Read the summary" : "Read the text"}</h2>
        <SheetText documents={desk.text.documents} reading={handout}>
          {(sentence) => (
            <>
              {withBold(sentence, firstUses.get(sentence) ?? [])}
              {changing && sentence.kind !== "heading" && (
                <SentenceMenu desk={desk} sentence={sentence} points={changing.points} />
              )}
            </>
          )}
        </SheetText>
        {listed.length > 0 && <GlossaryList listed={listed} toolsFor={changing && meaningButton} />}
      </section>
      {(matching ?? order) && (
        <section class="paper">
          <NameLine />
          {matching && <MatchingTask matching={matching} />}
          {order && <OrderTask order={order} />}
        </section>
      )}
      {gaps && (
        <section class="paper gaps-paper">
          <NameLine />
          <GapsTask sentences={gaps} />
        </section>
      )}
      {(matching ?? order ?? gaps) && !sheet.without.includes("key") && <Key title={sheet.title} {...exercises} />}
    </>
  );
}

/** A word of the glossary is bold where it first stands. */
function withBold({ text }: Sentence, uses: Occurrence[]): ComponentChildren {
  const parts: ComponentChildren[] = [];
  let done = 0;
  for (const { from, to } of uses.toSorted((one, other) => one.from - other.from)) {
    if (from < done) continue;
    parts.push(text.slice(done, from), <b>{text.slice(from, to)}</b>);
    done = to;
  }
  return [...parts, text.slice(done)];
}

function NameLine(): JSX.Element {
  return (
    <p class="name-line">
      {WORDING.blanks.map((label) => (
        <span key={label}>{label} </span>
      ))}
    </p>
  );
}

export function TaskHead({ of, more }: { of: keyof Exercises; more?: string }): JSX.Element {
  return (
    <>
      <h2>{WORDING[of].title}</h2>
      <p class="task-text">
        {WORDING[of].task} {more}
      </p>
    </>
  );
}

function MatchingTask({ matching: { words, pairs } }: { matching: Matching }): JSX.Element {
  return (
    <>
      <TaskHead of="matching" />
      <ul class="word-bank">
        {words.map((word) => (
          <li key={word}>{word}</li>
        ))}
      </ul>
      <ol class="items meanings">
        {pairs.map(({ meaning }, place) => (
          <li key={meaning}>
            <b>{place + 1}</b> <span>{meaning}</span> <span class="blank" />
          </li>
        ))}
      </ol>
    </>
  );
}

function OrderTask({ order }: { order: Order }): JSX.Element {
  return (
    <>
      <TaskHead of="order" more="Write 1, 2, 3… in the boxes." />
      <ol class="items scrambled">
        {order.map(({ text }, place) => (
          <li key={text}>
            <b>{letter(place)}</b> <span>{text}</span> <span class="box" />
          </li>
        ))}
      </ol>
    </>
  );
}

/** A sentence with something in place of each gap, and the gaps' meanings under it. */
export function GappedSentence({
  text,
  gaps,
  blank,
  after,
}: Gapped & Record<"blank" | "after", (gap: Gap) => ComponentChildren>): JSX.Element {
  return (
    <div class="gapped">
      <p>
        {gaps.map((gap, place) => [
          text.slice(gaps[place - 1]?.to, gap.from),
          <span key={gap.number} class="gap">
            <small>{gap.number}</small>
            {blank(gap)}
          </span>,
        ])}
        {text.slice(gaps.at(-1)?.to)}
      </p>
      {gaps.map((gap) => (
        <p key={gap.number} class="clue" id={`clue-${gap.number}`}>
          <b>{gap.number}</b> {gap.meaning} {after(gap)}
        </p>
      ))}
    </div>
  );
}

function GapsTask({ sentences }: { sentences: Gapped[] }): JSX.Element {
  const blank = (gap: Gap): ComponentChildren =>
    Array.from(patternOf(gap), (mark) => (mark === "_" ? <span class="letter-line" /> : mark.replace(" ", "\u2003")));
  return (
    <>
      <TaskHead of="gaps" />
      {sentences.map((sentence) => (
        <GappedSentence key={sentence.gaps[0].number} {...sentence} blank={blank} after={() => null} />
      ))}
    </>
  );
}

function Key({ title, matching, order, gaps }: Exercises & { title: string }): JSX.Element {
  const lists = {
    matching: matching?.pairs.map(({ word }) => word),
    order: order?.map(({ place }) => place + 1),
    gaps: gaps?.flatMap(({ gaps }) => gaps.map(({ answer }) => answer)),
  };
  return (
    <section class="paper">
      <h2>Answer key</h2>
      <p>{title}</p>
      {(["matching", "order", "gaps"] as const).map(
        (part) =>
          lists[part] && (
            <div key={part} data-key={part}>
              <h3>{WORDING[part].title}</h3>
              <ol class="answer-key">
                {lists[part].map((answer) => (
                  <li key={answer}>{answer}</li>
                ))}
              </ol>
            </div>
          ),
      )}
    </section>
  );
}
