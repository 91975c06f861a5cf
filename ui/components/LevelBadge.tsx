import type { Level } from "easygist";
import type { JSX } from "preact";
import { LEVEL_NAMES } from "./levels";

export function LevelBadge({ level }: { level: Level }): JSX.Element {
  return (
    <span class="level-badge" data-level={level} title={LEVEL_NAMES[level]}>
      {level}
    </span>
  );
}
