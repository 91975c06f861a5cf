import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { Icon } from "./Icon";
import type { Latest } from "./useLatest";
import { describeError } from "./wording";

/** Work that ends sooner than this shows nothing. */
const PATIENCE_MS = 300;

/** Progress with a Cancel button while a task is slow, and a way to try again if it stopped. */
export function TaskStatus({ task, doing }: { task: Latest<unknown>; doing: string }): JSX.Element | null {
  if (task.phase === "working") return <Working doing={doing} progress={task.progress} onCancel={task.cancel} />;
  if (task.phase !== "failed" && task.phase !== "cancelled") return null;
  return (
    <div class="task" data-phase={task.phase}>
      <p role="alert">{task.phase === "failed" ? describeError(task.error) : "Stopped."}</p>
      <button type="button" class="button" onClick={task.retry}>
        <Icon name="again" /> Try again
      </button>
    </div>
  );
}

interface WorkingProps {
  doing: string;
  progress: number | undefined;
  onCancel?: () => void;
}

export function Working({ doing, progress, onCancel }: WorkingProps): JSX.Element | null {
  const [slow, setSlow] = useState(false);
  useEffect(() => {
    const timer = setTimeout(setSlow, PATIENCE_MS, true);
    return () => {
      clearTimeout(timer);
    };
  }, []);
  if (!slow) return null;
  return (
    <div class="task" data-phase="working">
      <div>
        <p role="status">{doing}…</p>
        {progress === undefined ? (
          <progress key="unknown" aria-label={doing} />
        ) : (
          <progress aria-label={doing} value={progress} />
        )}
      </div>
      {onCancel && (
        <button type="button" class="button" onClick={onCancel}>
          Cancel
        </button>
      )}
    </div>
  );
}
