// The address's fragment names the screen, so that Back and reloading work, also from a file.

import { signal } from "@preact/signals";

export const VIEWS = [
  { route: "summary", label: "Summary", icon: "summary" },
  { route: "levels", label: "Levels", icon: "levels" },
  { route: "topics", label: "Topics", icon: "topics" },
  { route: "check", label: "Check my summary", icon: "pencil" },
] as const;

export type View = (typeof VIEWS)[number]["route"];
export type Route = View | "worksheet" | "new" | "add" | "words";

const ROUTES: Route[] = [...VIEWS.map((view) => view.route), "worksheet", "new", "add", "words"];

function fromAddress(): Route {
  return ROUTES.find((name) => location.hash === `#${name}`) ?? "summary";
}

export const route = signal(fromAddress());

addEventListener("hashchange", () => {
  route.value = fromAddress();
});

export function goTo(next: Route): void {
  if (next !== route.peek()) location.hash = next;
  route.value = next;
}

export function isView(name: Route): name is View {
  return VIEWS.some((view) => view.route === name);
}
