import { useLayoutEffect, useState } from "preact/hooks";

export interface Run {
  signal: AbortSignal;
  onProgress: (share: number) => void;
}

export type Task<T> = (run: Run) => Promise<T>;

type Phase =
  | { phase: "idle" | "done" | "cancelled" }
  | { phase: "working"; progress: number | undefined }
  | { phase: "failed"; error: unknown };

export type Latest<T> = Phase & {
  /** The newest result. It stays while a newer task works, so that the screen does not flash. */
  value: T | undefined;
  cancel: () => void;
  retry: () => void;
};

/**
 * Runs `task` whenever it changes (so make it with `useCallback`), and aborts the one before: a stale result never
 * replaces a newer one. `subject` is what the results describe, and none is shown once it has changed.
 */
export function useLatest<T>(subject: unknown, task: Task<T> | null): Latest<T> {
  const [result, setResult] = useState<{ subject: unknown; value: T }>();
  const [phase, setPhase] = useState<Phase>({ phase: "idle" });
  const [attempt, setAttempt] = useState(0);
  const [current] = useState({ controller: new AbortController() });

  useLayoutEffect(() => {
    if (!task) {
      setPhase({ phase: "idle" });
      return;
    }
    const controller = (current.controller = new AbortController());
    const { signal } = controller;
    const onProgress = (progress: number): void => {
      if (!signal.aborted) setPhase({ phase: "working", progress });
    };
    setPhase({ phase: "working", progress: undefined });
    task({ signal, onProgress }).then(
      (value) => {
        if (signal.aborted) return;
        setResult({ subject, value });
        setPhase({ phase: "done" });
      },
      (error: unknown) => {
        if (!signal.aborted) setPhase({ phase: "failed", error });
      },
    );
    return () => {
      controller.abort();
    };
  }, [subject, task, attempt, current]);

  return {
    ...phase,
    value: result && result.subject === subject ? result.value : undefined,
    cancel: () => {
      current.controller.abort();
      setPhase((before) => (before.phase === "working" ? { phase: "cancelled" } : before));
    },
    retry: () => {
      setAttempt((count) => count + 1);
    },
  };
}
