import type { JSX } from "preact";
import { Icon } from "../../ui/components/Icon";
import { Wordmark } from "../../ui/components/Wordmark";
import { savedWords } from "../../ui/storage/savedWords";
import { type Route, VIEWS } from "./route";
import { SettingsButton } from "./SettingsButton";

export function Header({ at, hasText }: { at: Route; hasText: boolean }): JSX.Element {
  const saved = savedWords.value.length;
  const link = (route: Route) => ({ href: `#${route}`, "aria-current": route === at ? ("page" as const) : undefined });
  return (
    <header class="top">
      <a class="home" href="#new" aria-label="easygist: start">
        <Wordmark />
      </a>
      {hasText && (
        <nav class="tabs" aria-label="Views">
          {VIEWS.map(({ route, label, icon }) => (
            <a key={route} {...link(route)}>
              <Icon name={icon} /> {label}
            </a>
          ))}
        </nav>
      )}
      <div class="tools">
        {hasText && (
          <a class="button quiet" {...link("new")}>
            <Icon name="plus" /> New text
          </a>
        )}
        {(hasText || saved > 0) && (
          <a class="button quiet" {...link("words")}>
            <Icon name="bookmark" /> <span class="wide-label">My words</span>{" "}
            {saved > 0 && <span class="count">{saved}</span>}
          </a>
        )}
        <SettingsButton />
      </div>
    </header>
  );
}
