import type { Client } from "easygist/client";
import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { NoticeBoard } from "../../ui/components/NoticeBoard";
import { onDemand } from "../../ui/components/onDemand";
import { LanguageOffer } from "../../ui/words/LanguageControls";
import { DropZone } from "../opening/DropZone";
import { StartScreen } from "../opening/StartScreen";
import { isLoading, openEntry, openText } from "../storage/text";
import { Reader } from "../views/Reader";
import { Header } from "./Header";
import { goTo, isView, type Route, route } from "./route";
import { Waiting } from "./Waiting";

const Library = onDemand(async () => (await import("../library/Library")).Library);
const EditText = onDemand(async () => (await import("../library/EditText")).EditText);
const Help = onDemand(async () => (await import("../help/Help")).Help);
const MyWords = onDemand(async () => (await import("../../ui/words/MyWords")).MyWords);

/** Without a text there is only the start screen, and an entry without words asks for them. */
function screenFor(wanted: Route, hasText: boolean): Route {
  if (hasText || ["words", "texts", "new", "help"].includes(wanted)) return wanted;
  return openEntry.value ? "add" : "new";
}

export function App({ client }: { client: Client }): JSX.Element {
  const text = openText.value;
  const hasText = text !== undefined || isLoading.value;
  const at = screenFor(route.value, hasText);
  const screen = isView(at) ? `reader of ${text?.id}` : at;

  // The control that led here is gone, so the keyboard and the screen reader start again from the top.
  const main = useRef<HTMLElement>(null);
  const shown = useRef(screen);
  useLayoutEffect(() => {
    if (shown.current === screen) return;
    shown.current = screen;
    scrollTo(0, 0);
    if (!main.current?.querySelector(":focus")?.getClientRects().length) main.current?.focus({ preventScroll: true });
  }, [screen]);

  return (
    <>
      <Header at={at} hasText={hasText} />
      <LanguageOffer />
      <main tabIndex={-1} ref={main}>
        {(at === "new" || at === "add") && <StartScreen client={client} adding={at === "add"} />}
        {at === "texts" && <Library />}
        {at === "help" && <Help />}
        {at === "words" && <MyWords onLeave={() => goTo("summary")} />}
        {at === "edit" && text && <EditText key={`edit ${text.version}`} client={client} text={text} />}
        {text && <Reader key={text.version} client={client} text={text} at={at} />}
      </main>
      <NoticeBoard>
        <Waiting />
      </NoticeBoard>
      <DropZone client={client} adding={at === "add"} />
    </>
  );
}
