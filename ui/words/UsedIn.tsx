import type { ComponentChild, JSX } from "preact";
import type { Use } from "../storage/schema";

/** A sentence that a word was saved from, with the word marked. */
export function UsedIn({ use }: { use: Use }): JSX.Element | null {
  if (!use.sentence) return null;
  return (
    <div class="used-in">
      <blockquote>{withWordMarked(use)}</blockquote>
      {use.source && <cite class="source">{use.source}</cite>}
    </div>
  );
}

function withWordMarked({ sentence, text }: Use): ComponentChild[] {
  const shown: ComponentChild[] = [];
  let rest = sentence;
  for (const part of text.split(" … ")) {
    const place = rest.search(new RegExp(`(?<!\\p{L})${part.replace(/[$()*+.?[\\\]^{|}]/g, "\\$&")}(?!\\p{L})`, "u"));
    if (place < 0) break;
    shown.push(rest.slice(0, place), <mark class="marker">{part}</mark>);
    rest = rest.slice(place + part.length);
  }
  return [...shown, rest];
}
