// Reads one file, away from the page. The answer has a port of its own, because PDF.js talks on the worker's.
import { readFile } from ".";
import type { ReadError, Reading } from "./document";
import { MAX_FILE_BYTES } from "./formats";

export type Answer = Reading | { refusal: string };

addEventListener("message", ({ data: file, ports: [port] }: MessageEvent<File>) => {
  // One byte too many is enough for a refusal.
  file
    .slice(0, MAX_FILE_BYTES + 1)
    .arrayBuffer()
    .then(
      (bytes) => readFile(file.name, new Uint8Array(bytes)),
      () => ({ refusal: "could not be opened. It may be a folder, or it may have been moved." }),
    )
    .catch(({ message }: ReadError) => ({ refusal: message }))
    .then((answer: Answer) => port.postMessage(answer), reportError);
});
