import type { JSX } from "preact";
import { useMemo, useState } from "preact/hooks";
import { Bin } from "../components/Bin";
import { download } from "../components/download";
import { Icon } from "../components/Icon";
import { Paged } from "../components/Paged";
import { SearchBox, searchFor } from "../components/SearchBox";
import { ignoreSecondTap } from "../components/secondTap";
import { counted } from "../components/wording";
import { offerUndo } from "../notices";
import { BackupControls } from "../storage/BackupControls";
import { knownWords, setKnown } from "../storage/knownWords";
import { changeWord, deletedWords, emptyWordBin, type SavedWord, savedWords } from "../storage/savedWords";
import { wordsAsCsv, wordsForAnki } from "./exports";
import { Review } from "./Review";
import { SavedWordCard } from "./SavedWordCard";
import { dueWords } from "./schedule";

export function MyWords({ onLeave }: { onLeave: () => void }): JSX.Element {
  const words = savedWords.value;
  const [typed, setTyped] = useState("");
  const [editing, setEditing] = useState<string>();
  const [isReviewing, setReviewing] = useState(false);
  const found = useMemo(() => search(words, typed, editing), [words, typed, editing]);
  const known = knownWords.value;
  if (isReviewing) return <Review onLeave={() => setReviewing(false)} />;

  const due = dueWords(words, Date.now()).length;
  return (
    <div class="collection saved-words">
      <header>
        <div>
          <h1>My words</h1>
          <p class="muted" role="status">
            {typed.trim()
              ? `${found.length.toLocaleString("en")} of ${counted(words.length, "word")} found`
              : `${counted(words.length, "word")} saved on this device`}
          </p>
        </div>
        {words.length + known.length > 0 && <SearchBox label="Search my words" value={typed} onChange={setTyped} />}
      </header>
      {words.length > 0 ? (
        <div class="actions">
          {due > 0 && (
            <button type="button" class="button primary" onClick={() => setReviewing(true)}>
              <Icon name="again" /> Practise {counted(due, "word")}
            </button>
          )}
          <button
            type="button"
            class="button"
            onClick={() => download("easygist-anki.txt", "text/plain", wordsForAnki(words))}
          >
            <Icon name="download" /> For Anki
          </button>
          <button
            type="button"
            class="button"
            onClick={() => download("easygist-words.csv", "text/csv", wordsAsCsv(words))}
          >
            <Icon name="download" /> As a table (CSV)
          </button>
        </div>
      ) : (
        <div class="card empty">
          <Icon name="bookmark" />
          <p>Choose a word in a text, then press “Save word”. You will find it here, with its sentence.</p>
          <button type="button" class="button primary" onClick={onLeave}>
            Go and read
          </button>
        </div>
      )}
      <Paged class="word-cards" items={found}>
        {(word) => <SavedWordCard key={word.id} word={word} isEditing={word.id === editing} onEdit={setEditing} />}
      </Paged>
      {known.length > 0 && <KnownWords lemmas={known} typed={typed} />}
      <Bin
        noun="word"
        items={deletedWords.value.map((word) => ({ ...word, name: word.lemma }))}
        onBringBack={(id) => changeWord(id, { deletedAt: undefined })}
        onEmpty={emptyWordBin}
      />
      <BackupControls />
    </div>
  );
}

/** Words that start with what was typed come first. The one that is being edited stays, whatever it becomes. */
function search(words: SavedWord[], typed: string, editing: string | undefined): SavedWord[] {
  const [has, start] = [searchFor(typed), typed.trim().toLowerCase()];
  if (!start) return words;
  const found = words.filter(
    ({ id, lemma, meaning, translation, uses }) =>
      id === editing || has([lemma, meaning, translation, ...uses.flatMap((use) => [use.sentence, use.source])]),
  );
  const rank = ({ lemma }: SavedWord): number => Number(!lemma.toLowerCase().startsWith(start));
  return found.sort((one, other) => rank(one) - rank(other));
}

function KnownWords({ lemmas, typed }: { lemmas: string[]; typed: string }): JSX.Element {
  const has = searchFor(typed);
  const takeBack = (lemma: string, press: MouseEvent): void => {
    ignoreSecondTap(press);
    setKnown(lemma, false);
    offerUndo("words", `You will get help with “${lemma}” again.`, () => setKnown(lemma, true));
  };
  return (
    <details class="more known-words">
      <summary>Words I know: {lemmas.length.toLocaleString("en")}</summary>
      <p class="muted">These get no underline or hint. Choose one to get help with it again.</p>
      <Paged class="actions" step={100} items={lemmas.filter((lemma) => has([lemma])).sort()}>
        {(lemma) => (
          <li key={lemma}>
            <button type="button" class="button" onClick={(press) => takeBack(lemma, press)}>
              {lemma} <Icon name="close" />
            </button>
          </li>
        )}
      </Paged>
    </details>
  );
}
