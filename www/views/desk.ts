import type { Easiness, Sentence, SourceSpan } from "easygist";
import type { Client } from "easygist/client";
import type { JSX } from "preact";
import type { Marks } from "../article/marks";
import type { WordChoice, WordsIn } from "../../ui/components/wordPlaces";
import type { Choices } from "../choices/choices";
import type { OpenText } from "../storage/text";

/** What every view works with. */
export interface Desk {
  client: Client;
  text: OpenText;
  /** Every sentence with its level, once they are scored. */
  reading: Easiness | undefined;
  /** The sentences that are neither headings nor junk. */
  prose: Sentence[];
  choices: Choices;
  /** Scrolls the article to a place. */
  show: (span: SourceSpan) => void;
  wordsIn: WordsIn;
  onWord: (choice: WordChoice) => void;
}

/** A view is a panel beside the article, and marks on the article. */
export interface ViewParts {
  panel: JSX.Element;
  marks: Marks;
}

/** Narrower than this, the panel stands above the article and not beside it. The styles have the same width. */
export const SIDE_BY_SIDE = matchMedia("(min-width: 60rem)");
