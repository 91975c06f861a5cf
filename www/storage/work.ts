import { save, tables } from "../../ui/storage/database";
import type { Row } from "../../ui/storage/schema";

export type Work = Omit<Row<"work">, "changedAt">;

/** What has been chosen for a text or a chapter. */
export function readWork(id: string): Work {
  return tables.work.value.get(id) ?? {};
}

export function changeWork(id: string, change: Work): void {
  void save([{ kind: "work", id, row: { ...tables.work.peek().get(id), ...change, changedAt: Date.now() } }]);
}

/** A list with `item` at its end, in place of any that `isSame`. */
export function withItem<T>(list: T[] | undefined, item: T, isSame: (other: T) => boolean): T[] {
  return [...(list ?? []).filter((other) => !isSame(other)), item];
}

/** How many letters of the text are above the top of the window. */
export function readPlace(id: string): number {
  return tables.place.peek().get(id)?.letters ?? 0;
}

export function writePlace(id: string, letters: number): void {
  void save([{ kind: "place", id, row: { letters, changedAt: Date.now() } }]);
}
