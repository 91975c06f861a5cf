import { sizeOf } from "../document";
import type { DomBlock } from "./walk";

/** Browsers show a text file as one `pre`, and old pages set whole books in one. */
export function isPlainText(blocks: DomBlock[]): boolean {
  const preformatted = blocks.filter(({ kind, box }) => kind === "code" && !box.element.querySelector("code"));
  return sizeOf(preformatted) > 0.9 * sizeOf(blocks);
}
