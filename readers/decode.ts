import { ReadError } from "./document";

/** A byte order mark outranks `encoding`, so both of Notepad's Unicode forms are read. */
export function decode(file: Blob, encoding = "utf-8"): Promise<string> {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(reader.result as string);
    reader.onerror = () => reject(reader.error ?? new Error("The file was not read."));
    reader.readAsText(file, encoding);
  });
}

/** Refuses what would otherwise be shown with holes in its words. */
export function requireLegible(text: string): void {
  if (text.includes("\0")) throw new ReadError("is not plain text. Open it in an editor and save it as UTF-8 text.");
  // Beside a well-formed character outside ASCII, U+FFFD is the writer's own and not a fault of decoding.
  const lost = text.split("\ufffd").length - 1;
  if (lost > 0 && lost > text.replace(/[ -~\s\ufffd]+/g, "").length) {
    throw new ReadError("is saved in an old text format. Open it in an editor and save it as UTF-8.");
  }
}
