import type { Client } from "easygist/client";
import type { JSX } from "preact";
import { useMemo, useState } from "preact/hooks";
import { sourceName } from "../../ui/components/summaryFormats";
import { TextField } from "../../ui/components/TextField";
import { describeError } from "../../ui/components/wording";
import { offerUndo } from "../../ui/notices";
import { save, tables } from "../../ui/storage/database";
import { fingerprintOf } from "../../ui/storage/texts";
import { goTo } from "../app/route";
import { check } from "../opening/check";
import { writeDraft } from "../storage/drafts";
import { rename } from "../storage/library";
import { revise } from "../storage/revise";
import { openEntry, type OpenText, openText } from "../storage/text";
import { edited } from "./edited";

/** Changes wait as drafts until they are saved, so leaving this screen loses nothing. */
export function EditText({ client, text }: { client: Client; text: OpenText }): JSX.Element {
  const { documents, book } = text;
  const entry = openEntry.value;
  const [name, setName] = useState(entry?.name ?? "");
  const [problem, setProblem] = useState<string>();
  const ids = useMemo(() => documents.map((one) => `${text.id}/edit-${fingerprintOf([one.text])}`), [text]);
  const typed = documents.map((document, index) => tables.draft.value.get(ids[index])?.text ?? document.text);
  const isChanged = typed.some((words, index) => words !== documents[index].text);
  const cleared = ids.map((id) => ({ kind: "draft" as const, id }));

  const finish = async (): Promise<void> => {
    if (isChanged) {
      const revision = edited(text.content, book?.chosen ?? null, typed);
      if (typed.some((words) => !words.trim())) throw new Error("The text cannot be empty.");
      await check(client, revision.content.documents);
      if (openText.peek() !== text) return;
      revise(text, { ...revision, news: "Your changes are saved.", also: cleared });
    }
    goTo("summary");
  };
  const discard = (): void => {
    void save(cleared);
    offerUndo("opening", "Your changes were taken back.", () => ids.forEach((id, at) => writeDraft(id, typed[at])));
  };

  return (
    <div class="collection edit-text">
      <h1>Edit the text</h1>
      <TextField
        label="Name"
        placeholder={entry?.headline}
        value={name}
        onChange={(name) => {
          setName(name);
          rename(text.owner, name);
        }}
      />
      {typed.map((words, index) => (
        <TextField
          key={index}
          label={documents.length > 1 || typeof book?.chosen === "number" ? sourceName(documents, index) : "Text"}
          rows={16}
          value={words}
          onChange={(text) => void save([{ kind: "draft", id: ids[index], row: { text, changedAt: Date.now() } }])}
        />
      ))}
      {problem && <p role="alert">{problem}</p>}
      <div class="actions">
        <button
          type="button"
          class="button primary"
          onClick={() => void finish().catch((error) => setProblem(describeError(error)))}
        >
          {isChanged ? "Save my changes" : "Done"}
        </button>
        {isChanged && (
          <button type="button" class="button" onClick={discard}>
            Take them back
          </button>
        )}
      </div>
    </div>
  );
}
