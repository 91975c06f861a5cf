import type { JSX } from "preact";
import { useCallback, useState } from "preact/hooks";
import { Bin } from "../../ui/components/Bin";
import { Icon } from "../../ui/components/Icon";
import { LevelBadge } from "../../ui/components/LevelBadge";
import { Paged } from "../../ui/components/Paged";
import { SearchBox, searchFor } from "../../ui/components/SearchBox";
import { ignoreSecondTap } from "../../ui/components/secondTap";
import { type Run, useLatest } from "../../ui/components/useLatest";
import { counted } from "../../ui/components/wording";
import { BackupControls } from "../../ui/storage/BackupControls";
import { readContent } from "../../ui/storage/database";
import { nameOf } from "../../ui/storage/texts";
import { readDraft } from "../storage/drafts";
import { bringBack, deletedTexts, deleteText, emptyTextBin, type Entry, library } from "../storage/library";
import { partId, showText } from "../storage/text";
import { readWork } from "../storage/work";

const draftOf = ({ id, chapter }: Entry): string => readDraft(partId(id, chapter));

/** Those with all the words in their name come first, then those that have them anywhere. */
async function search(entries: Entry[], typed: string, signal: AbortSignal): Promise<Entry[]> {
  const has = searchFor(typed);
  const [named, others]: Entry[][] = [[], []];
  for (const entry of entries) {
    signal.throwIfAborted();
    if (has([nameOf(entry)])) named.push(entry);
    else {
      const documents = entry.content ? ((await readContent(entry.content))?.documents ?? []) : [];
      if (has([nameOf(entry), draftOf(entry), ...documents.map(({ text }) => text)])) others.push(entry);
    }
  }
  return [...named, ...others];
}

export function Library(): JSX.Element {
  const entries = library.value;
  const [typed, setTyped] = useState("");
  const isSearch = typed.trim() !== "";
  const find = useCallback(({ signal }: Run) => search(entries, typed, signal), [entries, typed]);
  const found = useLatest(isSearch, isSearch ? find : null).value;
  return (
    <div class="collection library">
      <header>
        <div>
          <h1>My texts</h1>
          <p class="muted" role="status">
            {found && `${found.length} of `}
            {counted(entries.length, "text")} {found ? "found" : "on this device"}
          </p>
        </div>
        {entries.length > 0 && <SearchBox label="Search my texts" value={typed} onChange={setTyped} />}
      </header>
      {entries.length === 0 && (
        <div class="card empty">
          <Icon name="books" />
          <p>Every text that you open is kept here, with your writing about it.</p>
          <a class="button primary" href="#new">
            Open a text
          </a>
        </div>
      )}
      <Paged class="text-cards" items={found ?? entries}>
        {(entry) => <TextCard key={entry.id} entry={entry} />}
      </Paged>
      <Bin
        noun="text"
        items={deletedTexts.value.map((entry) => ({ ...entry, name: nameOf(entry) }))}
        onBringBack={bringBack}
        onEmpty={emptyTextBin}
      />
      <BackupControls />
    </div>
  );
}

function TextCard({ entry }: { entry: Entry }): JSX.Element {
  const { id, content, level, words, openedAt, opening } = entry;
  const [name, draft] = [nameOf(entry), draftOf(entry)];
  return (
    <li class="card">
      <div>
        <h2>
          <button type="button" onClick={() => showText(id)}>
            {name}
          </button>
        </h2>
        <p class="opening">{content ? opening.replace(entry.headline, "") : draft}</p>
        {content && (
          <p class="muted">
            {level && <LevelBadge level={level} />} {counted(words, "word")} ·{" "}
            {new Date(openedAt).toLocaleDateString("en-GB", { dateStyle: "medium" })}
            {readWork(id).isLesson && " · lesson"}
            {draft && " · with your summary"}
          </p>
        )}
      </div>
      {content && (
        <button
          type="button"
          class="icon-button"
          aria-label={`Rename or edit ${name}`}
          title="Rename or edit"
          onClick={() => showText(id, "edit")}
        >
          <Icon name="pencil" />
        </button>
      )}
      <button
        type="button"
        class="icon-button"
        aria-label={`Delete ${name}`}
        title="Delete"
        onClick={(press) => {
          ignoreSecondTap(press);
          deleteText(entry);
        }}
      >
        <Icon name="trash" />
      </button>
    </li>
  );
}
