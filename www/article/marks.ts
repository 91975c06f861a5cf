import type { Sentence } from "easygist";
import type { ComponentChildren } from "preact";
import type { BorrowedSpan } from "../../ui/components/SentenceText";

/** How a view wants one sentence of the article to look. */
export interface Mark {
  /** Its colour. Something written always goes with it, since colour alone says nothing to some readers. */
  wash?: "chosen" | "level" | "topic" | "missed";
  /** Written just before the sentence. */
  tag?: ComponentChildren;
  /** Written in the margin, or after the sentence on a narrow screen. */
  note?: ComponentChildren;
  /** Controls to put after it, given its wording as it is shown. */
  tools?: (shown: Sentence) => ComponentChildren;
  borrowed?: BorrowedSpan[];
}

/** Asked only about sentences near the screen, and again whenever the function is another. */
export type Marks = (sentence: Sentence) => Mark | undefined;
