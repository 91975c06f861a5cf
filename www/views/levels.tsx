import type { Level, Sentence } from "easygist";
import type { JSX } from "preact";
import { useCallback, useMemo } from "preact/hooks";
import type { Marks } from "../article/marks";
import { LevelControl } from "../../ui/components/controls";
import { LevelBadge } from "../../ui/components/LevelBadge";
import { LEVEL_NAMES, levelRank } from "../../ui/components/levels";
import { countWords, percent } from "../../ui/components/wording";
import { changeSettings, settings } from "../../ui/storage/settings";
import type { Desk, ViewParts } from "./desk";
import { LevelChart } from "./LevelChart";
import { SentenceLink } from "./SentenceLink";
import { WordsToLearn } from "./WordsToLearn";

const HARDEST_SHOWN = 3;

export function useLevelsView(desk: Desk): ViewParts {
  const { level } = settings.value;
  const marks = useCallback<Marks>(
    (sentence) => {
      if (!sentence.prose) return undefined;
      const hard = levelRank(sentence.level) > levelRank(level) && sentence.reasons.length > 0;
      return { wash: "level", tag: sentence.level, note: hard && <Reasons sentence={sentence} /> };
    },
    [level],
  );
  const panel = (
    <>
      <LevelControl value={level} onChange={(level) => changeSettings({ level })} />
      {desk.reading?.level && (
        <>
          <Overview desk={desk} textLevel={desk.reading.level} reader={level} />
          <WordsToLearn desk={desk} />
          <HardestSentences desk={desk} reader={level} />
        </>
      )}
    </>
  );
  return { panel, marks };
}

function Reasons({ sentence }: { sentence: Sentence }): JSX.Element {
  return (
    <span class="reasons">
      {sentence.reasons.map((reason) => (
        <span key={reason}>{reason} </span>
      ))}
    </span>
  );
}

/** With more of its words than this in sentences above the reader, a text is not called right for them. */
const MOST_ABOVE = 0.3;

/** `steps` is how far the text's level is above the reader's, and `above` the share of it in sentences that are. */
function verdict(steps: number, above: number): string {
  if (steps <= 0 && above > MOST_ABOVE) return "Some parts of this text are hard for you.";
  if (steps < 0) return "This text should be easy for you.";
  if (steps === 0) return "This text is right for you.";
  return steps === 1 ? "This text is a little hard for you." : "This text is hard for you. Try the summary first.";
}

function Overview({ desk, textLevel, reader }: { desk: Desk; textLevel: Level; reader: Level }): JSX.Element {
  const { prose } = desk;
  const [above, familiar] = useMemo(() => {
    const words = (sentences: Sentence[]): number => sentences.reduce((sum, { text }) => sum + countWords(text), 0);
    const all = Math.max(words(prose), 1);
    const hard = prose.reduce((sum, { hardWords }) => sum + hardWords.length, 0);
    return [
      words(prose.filter(({ level }) => levelRank(level) > levelRank(reader))) / all,
      // With one hard word left it is not yet all of them.
      hard > 0 ? Math.min(Math.max(1 - hard / all, 0), 0.99) : 1,
    ];
  }, [prose, reader]);
  return (
    <section class="card">
      <div class="text-level" data-level={textLevel}>
        <strong>{textLevel}</strong>
        <div>
          <h2>{LEVEL_NAMES[textLevel]}</h2>
          <p role="status">{verdict(levelRank(textLevel) - levelRank(reader), above)}</p>
        </div>
      </div>
      {prose.length > 0 && (
        <>
          <LevelChart sentences={prose} reader={reader} onShow={desk.show} />
          <p class="muted">
            {above > 0
              ? `${percent(Math.max(above, 0.01))} of the text is above your level.`
              : "No sentence is above your level."}
          </p>
          <p class="muted known-share">
            You probably know <b>{percent(familiar)}</b> of its words: those at your level, and those that you said you
            know.
          </p>
        </>
      )}
    </section>
  );
}

function HardestSentences({ desk: { prose, show }, reader }: { desk: Desk; reader: Level }): JSX.Element | null {
  const hardest = useMemo(
    () =>
      prose
        .filter(({ level }) => levelRank(level) > levelRank(reader))
        .sort((one, other) => one.easiness - other.easiness)
        .slice(0, HARDEST_SHOWN),
    [prose, reader],
  );
  if (hardest.length === 0) return null;
  return (
    <section class="card">
      <header class="card-head">
        <h2>The hardest sentences</h2>
      </header>
      <ul class="stack">
        {hardest.map((sentence) => (
          <li key={sentence.index}>
            <p class="muted">
              <LevelBadge level={sentence.level} /> {sentence.reasons.join(" · ")}
            </p>
            <SentenceLink sentence={sentence} onShow={show} />
          </li>
        ))}
      </ul>
    </section>
  );
}
