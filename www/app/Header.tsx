import type { JSX } from "preact";
import { Icon } from "../../ui/components/Icon";
import { Wordmark } from "../../ui/components/Wordmark";
import { savedWords } from "../../ui/storage/savedWords";
import { tables } from "../../ui/storage/database";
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
        {(hasText || at !== "new") && (
          <a class="button quiet" title="New text" {...link("new")}>
            <Icon name="plus" /> <span class="roomy-label">New text</span>
          </a>
        )}
        {tables.text.value.size > 0 && (
          <a class="button quiet" title="My texts" {...link("texts")}>
            <Icon name="books" /> <span class="wide-label">My texts</span>
          </a>
        )}
        {(hasText || tables.word.value.size + tables.known.value.size > 0) && (
          <a class="button quiet" title="My words" {...link("words")}>
            <Icon name="bookmark" /> <span class="wide-label">My words</span>{" "}
            {saved > 0 && <span class="count">{saved}</span>}
          </a>
        )}
        <SettingsButton />
      </div>
    </header>
  );
}
