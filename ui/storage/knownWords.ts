import { computed } from "@preact/signals";
import { askToPersist, save, tables } from "./database";

/** The lemmas that the reader has said they know, for the engine's `known`. */
export const knownWords = computed(() => [...tables.known.value].flatMap(([lemma, { known }]) => (known ? lemma : [])));

export function isKnown(lemma: string): boolean {
  return tables.known.value.get(lemma.toLowerCase())?.known ?? false;
}

export function setKnown(lemma: string, known: boolean): void {
  void save([{ kind: "known", id: lemma.toLowerCase(), row: { known, changedAt: Date.now() } }]);
  askToPersist();
}
