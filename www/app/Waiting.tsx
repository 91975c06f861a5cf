import type { JSX } from "preact";
import { Working } from "../../ui/components/TaskStatus";
import { opening } from "../opening/open";
import { engineProgress } from "./engine";

/** What the page is waiting for: its engine, or a text that is being opened. */
export function Waiting(): JSX.Element | null {
  const [work, progress] = [opening.value, engineProgress.value];
  if (!work && progress === undefined) return null;
  const doing = progress === undefined ? "Opening your text" : "Loading easygist";
  return <Working doing={doing} progress={progress} onCancel={work && (() => work.abort())} />;
}
