import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { Choice } from "../../ui/components/Choice";
import { Icon } from "../../ui/components/Icon";
import { NoticeBoard } from "../../ui/components/NoticeBoard";
import { Working } from "../../ui/components/TaskStatus";
import { savedWords } from "../../ui/storage/savedWords";
import { LanguageOffer } from "../../ui/words/LanguageControls";
import { MyWords } from "../../ui/words/MyWords";
import { Gist } from "./Gist";
import { Message } from "./Message";
import { SeveralTabs } from "./SeveralTabs";
import type { PanelProps } from "./props";

const SCOPES = [
  ["tab", "This tab"],
  ["tabs", "Several tabs"],
] as const;

export function Panel(props: PanelProps): JSX.Element {
  const { workspace } = props;
  const { scope } = workspace.view.value;
  const [showsWords, setShowsWords] = useState(false);
  return (
    <main class="panel">
      <div class="scope">
        <Choice
          legend="What to summarize"
          options={SCOPES}
          value={scope}
          onChange={(scope) => {
            workspace.setScope(scope);
            setShowsWords(false);
          }}
        />
        <button
          type="button"
          class="button"
          aria-label={`My words: ${savedWords.value.length}`}
          title="My words"
          aria-pressed={showsWords}
          onClick={() => setShowsWords(!showsWords)}
        >
          <Icon name="bookmark" /> {savedWords.value.length}
        </button>
      </div>
      <LanguageOffer />
      {showsWords && <MyWords onLeave={() => setShowsWords(false)} />}
      {/* It stays behind the saved words, so that the page keeps its marks and its words can still be chosen. */}
      <div class="gist" data-behind={showsWords || undefined}>
        {scope === "tab" ? <ThisTab {...props} /> : <SeveralTabs {...props} />}
      </div>
      <NoticeBoard />
    </main>
  );
}

function ThisTab({ client, workspace }: PanelProps): JSX.Element {
  const source = workspace.view.value.sources.at(0);
  if (source?.problem) return <Message problem={source.problem} />;
  if (!source?.document) return <Working doing="Reading the page" progress={undefined} />;
  return (
    <Gist client={client} sources={[source]}>
      <header class="subject">
        <h1>{source.document.title ?? source.tab.title}</h1>
        {source.selection && (
          <p class="muted">
            Only the text that you selected. {/* Going to the scope that is in force lets go of a selection. */}
            <button type="button" class="link" onClick={() => workspace.setScope("tab")}>
              Use the whole page
            </button>
          </p>
        )}
        {source.warning && <p role="alert">{source.warning}</p>}
        {!source.canMark && <p class="muted">The sentences cannot be marked in this page.</p>}
      </header>
    </Gist>
  );
}
