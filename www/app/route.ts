// The address's fragment names the screen, and its history entry names the text. So Back and reloading work, also from
// a file, and each tab has a text of its own.

import { batch, signal } from "@preact/signals";

export const VIEWS = [
  { route: "summary", label: "Summary", icon: "summary" },
  { route: "levels", label: "Levels", icon: "levels" },
  { route: "topics", label: "Topics", icon: "topics" },
  { route: "check", label: "Check my summary", icon: "pencil" },
] as const;

const OTHER_SCREENS = ["worksheet", "exercises", "edit", "new", "add", "texts", "words", "help"] as const;

export type View = (typeof VIEWS)[number]["route"];
export type Route = View | (typeof OTHER_SCREENS)[number];

const ROUTES: Route[] = [...VIEWS.map((view) => view.route), ...OTHER_SCREENS];

function fromAddress(): Route {
  return ROUTES.find((name) => location.hash === `#${name}`) ?? "summary";
}

function fromHistory(): string | undefined {
  const { text } = Object(history.state) as { text?: unknown };
  return typeof text === "string" ? text : undefined;
}

export const route = signal(fromAddress());
/** The id of this tab's text, followed by "/" and a number for a chapter. */
export const tabText = signal(fromHistory());

/** Changes the text without a step for Back to undo. */
export function setTabText(text: string | undefined): void {
  history.replaceState({ text }, "");
  tabText.value = text;
}

addEventListener("popstate", () =>
  batch(() => {
    route.value = fromAddress();
    // The entry that a link makes has no text yet.
    setTabText(fromHistory() ?? tabText.peek());
  }),
);

export function goTo(next: Route, text = tabText.peek()): void {
  if (next !== route.peek() || text !== tabText.peek()) history.pushState({ text }, "", `#${next}`);
  batch(() => {
    route.value = next;
    tabText.value = text;
  });
}

export function isView(name: Route): name is View {
  return VIEWS.some((view) => view.route === name);
}
