import type { Client } from "easygist/client";
import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { NoticeBoard } from "../../ui/components/NoticeBoard";
import { Working } from "../../ui/components/TaskStatus";
import { LanguageOffer } from "../../ui/words/LanguageControls";
import { SavedWords } from "../../ui/words/SavedWords";
import { DropZone } from "../opening/DropZone";
import { opening } from "../opening/open";
import { StartScreen } from "../opening/StartScreen";
import { openText } from "../storage/text";
import { Reader } from "../views/Reader";
import { Header } from "./Header";
import { goTo, isView, route } from "./route";

export function App({ client }: { client: Client }): JSX.Element {
  const text = openText.value;
  const work = opening.value;
  const at = text || route.value === "words" ? route.value : "new";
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
      <Header at={at} hasText={text !== undefined} />
      <LanguageOffer />
      <main tabIndex={-1} ref={main}>
        {(at === "new" || at === "add") && <StartScreen client={client} adding={at === "add"} />}
        {at === "words" && <SavedWords onLeave={() => goTo("summary")} />}
        {text && <Reader key={text.id} client={client} text={text} at={at} />}
      </main>
      <NoticeBoard>
        {work && <Working doing="Opening your text" progress={undefined} onCancel={() => work.abort()} />}
      </NoticeBoard>
      <DropZone client={client} adding={at === "add"} />
    </>
  );
}
