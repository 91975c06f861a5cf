// Whatever the reader types is kept from the first letter: a summary under its text's id, and a text that is still
// being typed or edited under an id of its own.

import { askToPersist, save, tables } from "../../ui/storage/database";

/** A component that reads it is drawn again when it changes, in any tab. */
export function readDraft(id: string): string {
  return tables.draft.value.get(id)?.text ?? "";
}

export function otherDrafts(id: string): string[] {
  return tables.draft.value.get(id)?.others ?? [];
}

export function writeDraft(id: string, text: string, others = otherDrafts(id)): void {
  const row = { text, others: others.length > 0 ? others : undefined, changedAt: Date.now() };
  void save([{ kind: "draft", id, row: text || row.others ? row : undefined }]);
  if (tables.text.peek().size > 0) askToPersist();
}
