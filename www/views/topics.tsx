import type { Sentence, Topic } from "easygist";
import type { JSX } from "preact";
import { useCallback, useMemo, useRef, useState } from "preact/hooks";
import { goTo } from "../app/route";
import { sentenceAt } from "../../ui/components/pieces";
import type { Marks } from "../article/marks";
import { Icon } from "../../ui/components/Icon";
import { TaskStatus } from "../../ui/components/TaskStatus";
import { type Run, useLatest } from "../../ui/components/useLatest";
import { counted, percent } from "../../ui/components/wording";
import { type Desk, SIDE_BY_SIDE, type ViewParts } from "./desk";
import { SentenceLink } from "./SentenceLink";
import type { Focus } from "./summary";

const STRIP_CELLS = 120;

const TAG = (
  <span role="img" aria-label="In this topic">
    ●
  </span>
);

function nameOf(topic: Topic): string {
  return topic.label || "Other things";
}

/** The sentences of a topic and of all below it, in the text's order. */
function sentencesOf(topic: Topic, all: Sentence[]): Sentence[] {
  const own = topic.sentences.flatMap((span) => sentenceAt(all, span) ?? []);
  return [...own, ...topic.children.flatMap((child) => sentencesOf(child, all))].sort(
    (one, other) => one.index - other.index,
  );
}

export function useTopicsView(desk: Desk, active: boolean, setFocus: (focus: Focus) => void): ViewParts {
  const { client, reading } = desk;
  const { documents } = desk.text;
  const [chosen, setChosen] = useState<Topic>();

  // Topics are found when the view is first opened, and kept.
  const found = useRef(false);
  const find = useCallback((run: Run) => client.topics(documents, {}, run), [client, documents]);
  const task = useLatest(documents, active && !found.current ? find : null);
  const root = task.value;
  found.current = root !== undefined;

  const marks = useMemo((): Marks => {
    const lit = new Set(chosen && reading ? sentencesOf(chosen, reading.sentences).map(({ index }) => index) : []);
    return ({ index }) => (lit.has(index) ? { wash: "topic", tag: TAG } : undefined);
  }, [chosen, reading]);

  const prosePlaces = useMemo(() => new Map(desk.prose.map(({ index }, place) => [index, place])), [desk.prose]);

  const panel = (
    <>
      <TaskStatus task={task} doing="Finding the topics" />
      {root && reading && (
        <section class="card">
          <header class="card-head">
            <h2>Topics</h2>
            <p class="muted">Choose one to see its sentences</p>
          </header>
          <TopicList
            topics={root.children.length > 0 ? root.children : [root]}
            tree={{ all: reading.sentences, prosePlaces, chosen, setChosen, setFocus, show: desk.show }}
          />
        </section>
      )}
    </>
  );
  return { panel, marks };
}

interface Tree {
  all: Sentence[];
  /** By a sentence's index, its place among the prose: references and other junk take no room in a strip. */
  prosePlaces: Map<number, number>;
  chosen: Topic | undefined;
  setChosen: (topic: Topic | undefined) => void;
  setFocus: (focus: Focus) => void;
  show: Desk["show"];
}

function TopicList({ topics, tree }: { topics: Topic[]; tree: Tree }): JSX.Element {
  return (
    <ul class="topics">
      {topics.map((topic, place) => (
        <TopicItem key={place} topic={topic} tree={tree} />
      ))}
    </ul>
  );
}

function TopicItem({ topic, tree }: { topic: Topic; tree: Tree }): JSX.Element {
  const { all, show } = tree;
  const sentences = useMemo(() => sentencesOf(topic, all), [topic, all]);
  const best = topic.best && sentenceAt(all, topic.best);
  const isChosen = tree.chosen === topic;
  const [visited, setVisited] = useState(-1);

  const visit = (place: number): void => {
    setVisited(place);
    show(sentences[place]);
  };
  const choose = (): void => {
    tree.setChosen(isChosen ? undefined : topic);
    setVisited(-1);
    if (!isChosen && SIDE_BY_SIDE.matches && best) show(best);
  };
  const summarize = (): void => {
    tree.setFocus({
      name: nameOf(topic),
      sentences: sentences.map(({ document, start, end }) => ({ document, start, end })),
    });
    goTo("summary");
  };

  return (
    <li>
      <div class="topic" data-chosen={isChosen}>
        <button type="button" class="topic-name" aria-pressed={isChosen} onClick={choose}>
          <strong>{nameOf(topic)}</strong>{" "}
          <span class="topic-share">
            {topic.share < 0.005 ? "<1%" : percent(topic.share)}
            <span class="visually-hidden"> of the text</span>
          </span>
          <Strip sentences={sentences} places={tree.prosePlaces} />
        </button>
        {best && <SentenceLink sentence={best} onShow={show} />}
        {isChosen && (
          <div class="actions">
            <button type="button" class="button primary" onClick={summarize}>
              Summary of this topic
            </button>
            <button type="button" class="button" onClick={() => visit((visited + 1) % sentences.length)}>
              <Icon name="down" />{" "}
              {visited < 0
                ? `See ${counted(sentences.length, "sentence")}`
                : `Next (${visited + 1} of ${sentences.length})`}
            </button>
          </div>
        )}
      </div>
      {topic.children.length > 0 && <TopicList topics={topic.children} tree={tree} />}
    </li>
  );
}

/** Where in the text a topic lies, from start to end: the darker a cell, the more of it is the topic's. */
function Strip({ sentences, places }: { sentences: Sentence[]; places: Tree["prosePlaces"] }): JSX.Element {
  return useMemo(() => {
    const cells = Math.min(places.size, STRIP_CELLS);
    const counts = new Map<number, number>();
    for (const { index } of sentences) {
      const cell = Math.floor(((places.get(index) ?? 0) * cells) / places.size);
      counts.set(cell, (counts.get(cell) ?? 0) + 1);
    }
    const most = Math.max(...counts.values());
    return (
      <svg class="strip" viewBox={`0 0 ${cells} 1`} preserveAspectRatio="none" aria-hidden="true">
        {Array.from(counts, ([cell, count]) => (
          <rect key={cell} x={cell} width={1} height={1} opacity={count / most} />
        ))}
      </svg>
    );
  }, [sentences, places]);
}
