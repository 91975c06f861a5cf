import { get } from "idb-keyval";
import { loadTables, store } from "./database";
import { localNames } from "./local";
import { report } from "./problems";

/** Reads what is stored, with whatever the first release has left. It never fails: a problem is reported. */
export async function openStorage(): Promise<void> {
  try {
    await loadTables();
    const firstText: unknown = await get("text", store);
    if (firstText || localNames().some((name) => name !== "settings"))
      await (await import("./firstFormat")).migrate(firstText);
  } catch (error) {
    report(error);
  }
}
