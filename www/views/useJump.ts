import type { Sentence } from "easygist";
import { useCallback, useLayoutEffect, useState } from "preact/hooks";
import type { Route } from "../app/route";
import { SIDE_BY_SIDE } from "./desk";

interface Jump {
  sentence: Sentence;
  /** Where the window was scrolled to, if the jump took the panel out of sight. */
  from?: number;
}

/** The sentence that the article has jumped to. On a phone the jump is a step in the history, so Back returns. */
export function useJump(at: Route): [Jump | undefined, (sentence: Sentence) => void] {
  const [jump, setJump] = useState<Jump>();
  useLayoutEffect(() => setJump(undefined), [at]);
  useLayoutEffect(() => {
    const [from, screen] = [jump?.from, location.hash];
    if (from === undefined) return;
    const goBack = (): void => {
      if (location.hash === screen) scrollTo(0, from);
      setJump(undefined);
    };
    addEventListener("popstate", goBack);
    return () => removeEventListener("popstate", goBack);
  }, [jump]);

  const start = useCallback(
    (sentence: Sentence) =>
      setJump((last) => {
        if (SIDE_BY_SIDE.matches) return { sentence };
        if (last?.from === undefined) history.pushState(history.state, "");
        return { sentence, from: scrollY };
      }),
    [],
  );
  return [jump, start];
}
