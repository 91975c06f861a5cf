// The readers as the command has them, which is far quicker than a browser.
import { readFile } from "../../pkg/cli/readers.js";

export const read = (name, contents) => readFile(name, Buffer.from(contents));

/** A document's blocks as "kind: text". */
export function outline({ text, blocks, error }) {
  if (error) throw new Error(error);
  return blocks.map(({ kind, start, end }) => `${kind}: ${text.slice(start, end)}`);
}

export const outlineOf = async (name, contents) => outline((await read(name, contents)).document);
