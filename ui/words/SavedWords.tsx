import type { ComponentChild, JSX } from "preact";
import { Icon } from "../components/Icon";
import { ignoreSecondTap } from "../components/secondTap";
import { counted } from "../components/wording";
import { offerUndo } from "../notices";
import { forgetWord, type SavedWord, savedWords, saveWord } from "../storage/savedWords";
import { wordsAsCsv, wordsForAnki } from "./exports";
import { Pronunciation, Translation, WordHead } from "./Meaning";

/** Long enough for the browser to have taken the file. */
const DOWNLOAD_MS = 60_000;

function download(name: string, type: string, content: string): void {
  const href = URL.createObjectURL(new Blob([content], { type }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), DOWNLOAD_MS);
}

export function SavedWords({ onLeave }: { onLeave: () => void }): JSX.Element {
  const words = savedWords.value;
  return (
    <div class="saved-words">
      <header>
        <div>
          <h1>My words</h1>
          <p class="muted">{counted(words.length, "word")} saved on this device</p>
        </div>
        {words.length > 0 && (
          <div class="actions">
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
        )}
      </header>
      {words.length === 0 && (
        <div class="card empty">
          <Icon name="bookmark" />
          <p>Choose a word in a text, then press “Save word”. You will find it here, with its sentence.</p>
          <button type="button" class="button primary" onClick={onLeave}>
            Go and read
          </button>
        </div>
      )}
      <ul class="word-cards">
        {words.map((word) => (
          <WordCard key={word.name} word={word} />
        ))}
      </ul>
    </div>
  );
}

function WordCard({ word }: { word: SavedWord }): JSX.Element {
  const { lemma, meaning, translation, sentence, source } = word;
  const remove = (press: MouseEvent): void => {
    ignoreSecondTap(press);
    forgetWord(word);
    offerUndo("words", `“${lemma}” was removed.`, () => saveWord(word, word, word.name));
  };
  return (
    <li class="card">
      <div class="card-head">
        <WordHead entry={word} />
        <button type="button" class="icon-button" aria-label={`Remove ${lemma}`} onClick={remove}>
          <Icon name="trash" />
        </button>
      </div>
      <p class="word-form">
        <Pronunciation entry={word} />
      </p>
      {meaning && <p>{meaning}</p>}
      {translation && (
        <p>
          <Translation entry={word} />
        </p>
      )}
      {sentence && <blockquote>{withWordMarked(word)}</blockquote>}
      {source && <cite class="source">{source}</cite>}
    </li>
  );
}

function withWordMarked({ sentence, text }: SavedWord): ComponentChild[] {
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
