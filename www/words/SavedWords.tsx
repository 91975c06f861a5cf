import type { JSX } from "preact";
import { offerUndo } from "../../ui/notices";
import { ignoreSecondTap } from "../app/secondTap";
import { Icon } from "../../ui/components/Icon";
import { LevelBadge } from "../../ui/components/LevelBadge";
import { PartOfSpeech, Senses } from "../../ui/components/WordHelp";
import { counted } from "../../ui/components/wording";
import { forgetWord, type SavedWord, savedWords, saveWord, wordName } from "../storage/savedWords";
import { wordsAsCsv, wordsForAnki } from "./exports";

/** Long enough for the browser to have taken the file. */
const DOWNLOAD_MS = 60_000;

function download(name: string, type: string, content: string): void {
  const href = URL.createObjectURL(new Blob([content], { type }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), DOWNLOAD_MS);
}

export function SavedWords(): JSX.Element {
  const words = savedWords.value;
  return (
    <div class="saved-words stack">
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
          <a class="button primary" href="#summary">
            Go and read
          </a>
        </div>
      )}
      <ul class="word-cards">
        {words.map((word) => (
          <WordCard key={wordName(word)} word={word} />
        ))}
      </ul>
    </div>
  );
}

function WordCard({ word }: { word: SavedWord }): JSX.Element {
  const { lemma, level, english, chinese, sentence, text, source } = word;
  const place = sentence.search(new RegExp(`(?<!\\p{L})${text.replace(/[$()*+.?[\\\]^{|}]/g, "\\$&")}(?!\\p{L})`, "u"));
  const remove = (press: MouseEvent): void => {
    ignoreSecondTap(press);
    forgetWord(word);
    offerUndo("words", `“${lemma}” was removed.`, () => saveWord(word));
  };
  return (
    <li class="card">
      <div class="card-head">
        <p class="word-head">
          <strong>{lemma}</strong> <PartOfSpeech entry={word} /> {level && <LevelBadge level={level} />}
        </p>
        <button type="button" class="icon-button" aria-label={`Remove ${lemma}`} onClick={remove}>
          <Icon name="trash" />
        </button>
      </div>
      {english && (
        <p>
          <Senses text={english} />
        </p>
      )}
      {chinese && <p lang="zh-Hans">{chinese}</p>}
      <blockquote>
        {place < 0
          ? sentence
          : [sentence.slice(0, place), <mark class="marker">{text}</mark>, sentence.slice(place + text.length)]}
      </blockquote>
      <cite class="source">{source}</cite>
    </li>
  );
}
