import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { Icon } from "../../ui/components/Icon";
import { LevelBadge } from "../../ui/components/LevelBadge";
import { counted } from "../../ui/components/wording";
import { Gist } from "./Gist";
import { type Grade, useGrades } from "./grades";
import type { PanelProps } from "./props";
import type { Source } from "./source";
import { ALL_SITES } from "./workspace";

/** The tabs that easygist may read, easiest first, and one summary of those that are ticked. */
export function SeveralTabs({ client, workspace }: PanelProps): JSX.Element {
  const { sources, hasAllSites } = workspace.view.value;
  const gradeOf = useGrades(client, sources);
  const [unticked, setUnticked] = useState<number[]>([]);
  const ticked = sources.filter((source) => gradeOf(source).level && !unticked.includes(source.tab.id));
  const byLevel = sources.toSorted((a, b) => (gradeOf(b).easiness ?? 0) - (gradeOf(a).easiness ?? 0));
  const tick = ({ tab }: Source, on: boolean): void =>
    setUnticked(on ? unticked.filter((id) => id !== tab.id) : [...unticked, tab.id]);

  return (
    <>
      <section class="card tabs" aria-labelledby="tabs-title">
        <header class="card-head">
          <h1 id="tabs-title">Your tabs</h1>
          <p class="muted">Easiest first</p>
        </header>
        <ol class="tab-list">
          {byLevel.map((source) => (
            <TabRow
              key={source.tab.id}
              source={source}
              grade={gradeOf(source)}
              ticked={ticked.includes(source)}
              onTick={tick}
            />
          ))}
        </ol>
        {hasAllSites ? (
          <p class="muted">
            easygist may read all your tabs.{" "}
            <button type="button" class="link" onClick={() => void chrome.permissions.remove(ALL_SITES)}>
              Remove access
            </button>
          </p>
        ) : (
          <div class="add-tabs">
            <p class="muted">To add a tab, click the easygist icon there.</p>
            <button type="button" class="button" onClick={() => void chrome.permissions.request(ALL_SITES)}>
              <Icon name="plus" /> Add all tabs
            </button>
          </div>
        )}
      </section>
      {ticked.length > 0 && <Gist client={client} sources={ticked} />}
    </>
  );
}

interface RowProps {
  source: Source;
  grade: Grade;
  ticked: boolean;
  onTick: (source: Source, on: boolean) => void;
}

function TabRow({ source, grade, ticked, onTick }: RowProps): JSX.Element {
  const title = source.document?.title ?? source.tab.title ?? "";
  const status = grade.problem?.title ?? (grade.words ? counted(grade.words, "word") : "Reading…");
  return (
    <li>
      <input
        type="checkbox"
        aria-label={`Summarize “${title}”`}
        checked={ticked}
        disabled={!grade.level}
        onChange={(event) => onTick(source, event.currentTarget.checked)}
      />
      <button
        type="button"
        class="tab-name"
        title={title}
        onClick={() => void chrome.tabs.update(source.tab.id, { active: true })}
      >
        <span>{title}</span>
        <small>
          {[URL.parse(source.tab.url ?? "")?.hostname.replace(/^www\./, ""), status, source.warning]
            .filter(Boolean)
            .join(" · ")}
        </small>
      </button>
      {grade.level && <LevelBadge level={grade.level} />}
    </li>
  );
}
