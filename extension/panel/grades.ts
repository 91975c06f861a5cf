import type { Document, Level } from "easygist";
import type { Client } from "easygist/client";
import { useState } from "preact/hooks";
import { countWords } from "../../ui/components/wording";
import { NO_ARTICLE, type Problem, problemOf } from "./problems";
import type { Source } from "./source";

/** Empty until the tab has been read and scored. */
export interface Grade {
  level?: Level;
  easiness?: number;
  words?: number;
  problem?: Problem;
}

async function grade(client: Client, document: Document): Promise<Grade> {
  try {
    const { level, easiness } = await client.scoreEasiness([document]);
    return level && easiness ? { level, easiness, words: countWords(document.text) } : { problem: NO_ARTICLE };
  } catch (error) {
    return { problem: problemOf(error) };
  }
}

/** Scores each tab by itself, once, so that one in another language is left out and spoils nothing. */
export function useGrades(client: Client, sources: Source[]): (source: Source) => Grade {
  const [grades] = useState(() => new WeakMap<Document, Grade>());
  const [, setFinished] = useState(0);
  for (const { document } of sources) {
    if (!document || grades.has(document)) continue;
    grades.set(document, {});
    void grade(client, document).then((result) => {
      grades.set(document, result);
      setFinished((count) => count + 1);
    });
  }
  return ({ document, problem }) => (document && grades.get(document)) ?? { problem };
}
