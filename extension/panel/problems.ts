// Why a tab has no summary, in easy English. A list of tabs shows only the titles.
import type { EasygistError } from "easygist";
import { describeError } from "../../ui/components/wording";
import { IS_FIREFOX } from "../browser";

export interface Problem {
  title: string;
  advice: string;
}

export const TRY_SELECTING = "You can select some text, right-click, and choose “Summarize the selected text”.";

export const NO_ACCESS: Problem = {
  title: "Summarize this tab?",
  advice: "Click the easygist icon in the toolbar. easygist reads a tab only when you ask.",
};

export const BROWSER_PAGE: Problem = {
  title: "This page is closed to extensions",
  advice: "The browser does not let easygist read this page. Open an article and try again.",
};

export const LOCAL_FILE: Problem = {
  title: "This file is closed to extensions",
  advice: IS_FIREFOX ? TRY_SELECTING : "Turn on “Allow access to file URLs” in the settings of this extension.",
};

export const NO_ARTICLE: Problem = { title: "No article on this page", advice: TRY_SELECTING };

export const NOT_ENGLISH: Problem = { title: "This text is not in English", advice: "easygist can only read English." };

export const ASLEEP: Problem = { title: "This tab is asleep", advice: "Go to the tab to wake it." };

export function unreadablePdf(advice: string): Problem {
  return { title: "This PDF cannot be read", advice };
}

/** For an error from the summarizer. */
export function problemOf(error: unknown): Problem {
  const isForeign = (error as Partial<EasygistError> | undefined)?.code === "not-english";
  return isForeign ? NOT_ENGLISH : { title: "This text cannot be read", advice: describeError(error) };
}
