// Everything that passes between the background script, the panel and the script in a page.
import type { Document, Span } from "easygist";

/** A click on the icon or the menu entry. It waits in session storage, since the panel may still be opening. */
export interface Request {
  tabId: number;
  /** Makes a repeated click a change that the panel hears of. */
  time: number;
  selection?: Selection;
}

export interface Selection {
  frameId: number;
  /** The browser's own copy, for where the page's selection is out of reach: a text field or a PDF. */
  text: string;
}

export const requestKey = (windowId: number): string => `request-${windowId}`;

export interface Marks {
  sentences: Span[];
  hardWords: Span[];
}

export const NO_MARKS: Marks = { sentences: [], hardWords: [] };

/** From the panel to a page. `revision` names the text that the offsets are in. */
export type Command =
  | { type: "read"; selection: boolean }
  | { type: "mark"; revision: number; marks: Marks }
  | { type: "reveal"; revision: number; span: Span }
  /** Lights up the word or phrase that the panel explains. */
  | { type: "word"; revision: number; parts: Span[] };

/** A word that the reader chose in a page: by its place in the text, or by its letters if it is outside the text. */
export type Chosen = { offset: number } | { typed: string };

/** From a page to the panel, whenever its text has changed or a word is chosen. It is data to show, and asks for nothing. */
export type Report =
  | { type: "text"; revision: number; document: Document }
  | { type: "no-text" }
  | { type: "pdf" }
  | { type: "chosen"; revision: number; word: Chosen }
  /** An app has moved on from the view in which the selection was made. */
  | { type: "left" };
