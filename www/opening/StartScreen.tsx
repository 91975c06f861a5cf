import type { Client } from "easygist/client";
import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { FileButton } from "../../ui/components/FileButton";
import { Icon } from "../../ui/components/Icon";
import { ACCEPTED_TYPES, ACCEPTED_TYPES_IN_WORDS, MAX_FILE_BYTES, MAX_TEXT_FILE_BYTES } from "../../readers/formats";
import { tabText } from "../app/route";
import { SAMPLES } from "../samples";
import { readDraft, writeDraft } from "../storage/drafts";
import { isLoading, openText } from "../storage/text";
import { OtherDrafts } from "../views/OtherDrafts";
import { open, type Source } from "./open";

/** More letters than this at once were not typed: some phone keyboards paste without saying so. */
const PASTED_LETTERS = 60;
/** The id of the draft that holds what is in the box. */
const TYPED = "new";

export function StartScreen({ client, adding }: { client: Client; adding: boolean }): JSX.Element {
  const typed = readDraft(TYPED);
  // The first release kept the writing about earlier texts, but not those texts.
  const stranded = adding && !openText.value && !isLoading.value ? readDraft(tabText.value ?? "") : undefined;
  const box = useRef<HTMLTextAreaElement>(null);
  const take = (sources: Source[]): void => void open(client, sources, adding);
  const takeTyped = async (text: string): Promise<void> => {
    if ((await open(client, [{ text }], adding)) && readDraft(TYPED) === text) writeDraft(TYPED, "");
  };

  useLayoutEffect(() => {
    // On a phone, the keyboard would come up and hide the samples.
    if (!matchMedia("(pointer: coarse)").matches) box.current?.focus({ preventScroll: true });
  }, []);

  return (
    <div class="start">
      {stranded !== undefined ? (
        <header>
          <h1>
            Add <span class="marker">the text</span>
          </h1>
          <p>easygist does not have this text. Add it again, and go on with your writing.</p>
          {stranded && <blockquote class="card prose">{stranded}</blockquote>}
        </header>
      ) : adding ? (
        <header>
          <h1>
            Add <span class="marker">another text</span>
          </h1>
          <p>Use texts about the same subject. You get one summary of them all.</p>
        </header>
      ) : (
        <header>
          <h1>
            Get the <span class="marker">main ideas</span> of any English text
          </h1>
          <p>easygist finds the most important sentences that you can read at your level.</p>
        </header>
      )}

      <div class="paste-box card">
        <textarea
          id="paste"
          class="prose"
          aria-label="Your English text"
          placeholder="Paste your text here…"
          spellcheck={false}
          ref={box}
          value={typed}
          onInput={({ currentTarget: { value } }) => {
            writeDraft(TYPED, value);
            if (value.length - typed.length > PASTED_LETTERS) void takeTyped(value);
          }}
        />
        <div class="actions">
          <FileButton multiple accept={[...ACCEPTED_TYPES, ".json"].join()} onFiles={take}>
            Open files
          </FileButton>
          {typed.trim() ? (
            <button type="button" class="button primary" onClick={() => void takeTyped(typed)}>
              Make a summary
            </button>
          ) : (
            <p class="muted">
              {ACCEPTED_TYPES_IN_WORDS}
              <br />
              Up to {MAX_FILE_BYTES / 1e6} MB (text: {MAX_TEXT_FILE_BYTES / 1e6} MB)
            </p>
          )}
        </div>
      </div>

      {!adding && (
        <section class="samples" aria-labelledby="samples-title">
          <h2 id="samples-title">Or try one of these</h2>
          <ul class="sample-list">
            {SAMPLES.map(({ title, text, difficulty, about }, place) => (
              <li key={title}>
                <button type="button" class="sample" onClick={() => take([{ title, text }])}>
                  <span class="sample-difficulty">
                    <span class="steps" data-steps={place + 1}>
                      <i />
                      <i />
                      <i />
                    </span>
                    {difficulty}
                  </span>{" "}
                  <strong>{title}</strong> <span class="muted">{about}</span>
                </button>
              </li>
            ))}
          </ul>
        </section>
      )}

      {!adding && <OtherDrafts id={TYPED} />}

      <p class="promise muted">
        <Icon name="lock" /> Your text stays on your device. You do not need an account.{" "}
        <a href="#help">How to use easygist</a>
      </p>
    </div>
  );
}
