import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { Icon } from "../components/Icon";
import { ignoreSecondTap } from "../components/secondTap";
import { TextField } from "../components/TextField";
import { counted } from "../components/wording";
import { offerUndo } from "../notices";
import { changeWord, deleteWord, removeUse, type SavedWord } from "../storage/savedWords";
import { Pronunciation, Translation, WordHead } from "./Meaning";
import { UsedIn } from "./UsedIn";

interface Props {
  word: SavedWord;
  isEditing: boolean;
  /** Hears the id of the word to edit, or undefined when that is done. */
  onEdit: (id: string | undefined) => void;
}

export function SavedWordCard({ word, isEditing, onEdit }: Props): JSX.Element {
  const [first, ...more] = word.uses.filter(({ sentence }) => sentence);
  return (
    <li class="card">
      <div class="card-head">
        <WordHead entry={word} />
        <button
          type="button"
          class="icon-button"
          aria-label={`Edit ${word.lemma}`}
          aria-expanded={isEditing}
          onClick={() => onEdit(isEditing ? undefined : word.id)}
        >
          <Icon name="pencil" />
        </button>
        <button
          type="button"
          class="icon-button"
          aria-label={`Remove ${word.lemma}`}
          onClick={(press) => {
            ignoreSecondTap(press);
            deleteWord(word);
          }}
        >
          <Icon name="trash" />
        </button>
      </div>
      {isEditing ? (
        <Editor word={word} onDone={() => onEdit(undefined)} />
      ) : (
        <>
          <WordMeaning word={word} />
          {first && <UsedIn use={first} />}
          {more.length > 0 && (
            <details class="more">
              <summary>{counted(more.length, "more sentence")}</summary>
              {more.map((use) => (
                <UsedIn key={use.sentence} use={use} />
              ))}
            </details>
          )}
        </>
      )}
    </li>
  );
}

export function WordMeaning({ word }: { word: SavedWord }): JSX.Element {
  return (
    <div class="word-meaning">
      <p class="word-form">
        <Pronunciation entry={word} />
      </p>
      {word.meaning && <p>{word.meaning}</p>}
      {word.translation && (
        <p>
          <Translation entry={word} />
        </p>
      )}
    </div>
  );
}

/** Each letter is saved as it is typed. */
function Editor({ word, onDone }: { word: SavedWord; onDone: () => void }): JSX.Element {
  const [{ meaning, translation }] = useState(word);
  const change = (wording: Partial<SavedWord>): void => changeWord(word.id, { ...wording, editedAt: Date.now() });
  const finish = (): void => {
    if (meaning !== word.meaning || translation !== word.translation)
      offerUndo("words", `“${word.lemma}” was changed.`, () => change({ meaning, translation }));
    onDone();
  };
  return (
    <div class="word-editor">
      <TextField label="Meaning" rows={3} value={word.meaning} onChange={(text) => change({ meaning: text || null })} />
      <TextField
        label="Translation"
        value={word.translation}
        onChange={(text) => change({ translation: text || undefined })}
      />
      {word.uses.length > 1 &&
        word.uses.map(
          (use) =>
            use.sentence && (
              <div class="removable" key={use.sentence}>
                <UsedIn use={use} />
                <button
                  type="button"
                  class="icon-button"
                  aria-label={`Take off the sentence: ${use.sentence}`}
                  onClick={(press) => {
                    ignoreSecondTap(press);
                    removeUse(word, use);
                  }}
                >
                  <Icon name="close" />
                </button>
              </div>
            ),
        )}
      <button type="button" class="button primary" onClick={finish}>
        Done
      </button>
    </div>
  );
}
