import { restore } from "../../ui/storage/backup";
import { naming, unwrap } from "../../ui/storage/envelope";
import { goTo } from "../app/route";

/** Opens a file that easygist has saved. */
export function openOwnFile(file: File): Promise<void> {
  return naming(file, async () => {
    await restore((await unwrap(file)).data);
    goTo("texts");
  });
}
