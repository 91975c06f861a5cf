import type { Level, Sentence } from "easygist";
import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { levelRank, LEVELS } from "../../ui/components/levels";
import { counted } from "../../ui/components/wording";

const MOST_BARS = 60;

interface Props {
  sentences: Sentence[];
  reader: Level;
  onShow: (sentence: Sentence) => void;
}

/** The sentences from first to last, each as high as its level. In a long text a bar stands for several. */
export function LevelChart({ sentences, reader, onShow }: Props): JSX.Element {
  const perBar = Math.ceil(sentences.length / MOST_BARS);
  const { bars, counts } = useMemo(() => {
    const bars = Array.from({ length: Math.ceil(sentences.length / perBar) }, (_, bar) => {
      const group = sentences.slice(bar * perBar, (bar + 1) * perBar);
      return {
        first: group[0],
        rank: Math.round(group.reduce((sum, { level }) => sum + levelRank(level), 0) / group.length),
      };
    });
    return { bars, counts: LEVELS.map((name) => sentences.filter(({ level }) => level === name).length) };
  }, [sentences, perBar]);

  const description = LEVELS.map((level, rank) => `${counted(counts[rank], "sentence")} at ${level}`).join(", ");
  return (
    <figure class="level-chart">
      <div class="level-chart-plot" role="img" aria-label={description}>
        <div class="level-chart-scale">
          {LEVELS.map((level) => (
            <span key={level}>{level}</span>
          ))}
        </div>
        <div class="level-chart-bars">
          {bars.map(({ first, rank }) => (
            <span
              key={first.index}
              data-level={LEVELS[rank]}
              style={{ "--rank": rank }}
              onClick={() => onShow(first)}
            />
          ))}
          <b style={{ "--rank": levelRank(reader) }}>You</b>
        </div>
      </div>
      <figcaption>
        <span>Start</span> <span>One bar is {counted(perBar, "sentence")}</span> <span>End</span>
      </figcaption>
    </figure>
  );
}
