import type { JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { type Grade, Rating } from "ts-fsrs";
import { Icon } from "../components/Icon";
import { ReadAloud } from "../components/ReadAloud";
import { ignoreSecondTap } from "../components/secondTap";
import { counted } from "../components/wording";
import { changeWord, savedWords } from "../storage/savedWords";
import { WordHead } from "./Meaning";
import { WordMeaning } from "./SavedWordCard";
import { dueWords, reviewed } from "./schedule";
import { UsedIn } from "./UsedIn";

const WORDS_A_ROUND = 20;

const GRADES: [Grade, string][] = [
  [Rating.Again, "I forgot"],
  [Rating.Hard, "Hard"],
  [Rating.Good, "Good"],
  [Rating.Easy, "Easy"],
];

function inWords(milliseconds: number): string {
  const minutes = Math.max(1, Math.round(milliseconds / 60_000));
  const days = Math.round(minutes / (24 * 60));
  if (minutes < 60) return counted(minutes, "minute");
  if (minutes < 24 * 60) return counted(Math.round(minutes / 60), "hour");
  return days < 60 ? counted(days, "day") : counted(Math.round(days / 30), "month");
}

const newRound = (): string[] =>
  dueWords(savedWords.peek(), Date.now())
    .slice(0, WORDS_A_ROUND)
    .map(({ id }) => id);

/** Asks the words that are due, one at a time. One that was forgotten comes again at the end of the round. */
export function Review({ onLeave }: { onLeave: () => void }): JSX.Element {
  const [round, setRound] = useState(newRound);
  const [isShown, setShown] = useState(false);
  const left = round.flatMap((id) => savedWords.value.find((word) => word.id === id) ?? []);
  const word = left.at(0);
  const now = Date.now();

  // The button that was pressed is gone, so the focus goes to what is new.
  const news = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => news.current?.focus(), [round, isShown]);

  const answer = (grade: Grade): void => {
    if (!word) return;
    changeWord(word.id, { review: reviewed(word.review, grade, Date.now()) });
    setRound([...round.filter((id) => id !== word.id), ...(grade === Rating.Again ? [word.id] : [])]);
    setShown(false);
  };
  const pressed = (action: () => void) => (press: MouseEvent) => {
    ignoreSecondTap(press);
    action();
  };
  const sentences = word?.uses.filter(({ sentence }) => sentence) ?? [];
  const use = sentences.at((word?.review?.reviews ?? 0) % sentences.length);
  const waiting = word ? 0 : dueWords(savedWords.value, now).length;

  return (
    <div class="collection review">
      <header>
        <div>
          <h1>Practise</h1>
          {word && <p class="muted">{counted(left.length, "word")} left</p>}
        </div>
        <button type="button" class="button" onClick={onLeave}>
          <Icon name="back" /> All my words
        </button>
      </header>
      {word ? (
        <section class="card" aria-label="The word">
          <div tabIndex={-1} ref={isShown ? undefined : news}>
            <div class="card-head">
              <WordHead entry={word} />
              <ReadAloud key={word.id} label="Listen" parts={[word.lemma]} />
            </div>
            {use && <UsedIn use={use} />}
          </div>
          {isShown ? (
            <div class="answer" tabIndex={-1} ref={news}>
              <WordMeaning word={word} />
              <p class="muted">How well did you know it? You will see it again after the time on the button.</p>
              <div class="grades">
                {GRADES.map(([grade, label]) => (
                  <button key={grade} type="button" class="button" onClick={pressed(() => answer(grade))}>
                    {label} <small>{inWords(reviewed(word.review, grade, now).due - now)}</small>
                  </button>
                ))}
              </div>
            </div>
          ) : (
            <div class="answer">
              <p class="muted">What does it mean? Think first.</p>
              <button type="button" class="button primary" onClick={pressed(() => setShown(true))}>
                Show the meaning
              </button>
            </div>
          )}
        </section>
      ) : (
        <div class="card empty" tabIndex={-1} ref={news}>
          <Icon name="check" />
          <p>
            {waiting > 0
              ? `Well done. There is more to practise: ${counted(waiting, "word")}.`
              : "Well done. That is all for now."}
          </p>
          {waiting > 0 && (
            <button type="button" class="button primary" onClick={() => setRound(newRound())}>
              Go on
            </button>
          )}
        </div>
      )}
    </div>
  );
}
