import { readInWorker } from "../../readers/client";
import type { Reading } from "../../readers/document";
import { MAX_FILE_BYTES } from "../../readers/formats";
import { IS_FIREFOX } from "../browser";
import { TRY_SELECTING } from "./problems";

const NEEDS_ALL_TABS = `Firefox gives easygist a PDF only after you choose “Several tabs” and “Add all tabs”. ${TRY_SELECTING}`;
const REFUSED = `The site did not give easygist the file. ${TRY_SELECTING}`;

/** A PDF viewer shows scripts no text, so the file is asked for again: from the browser's cache, if it is there. */
export async function readPdfTab(address: string, signal: AbortSignal): Promise<Reading> {
  const { protocol, hostname, pathname } = new URL(address);
  if (IS_FIREFOX && !(await chrome.permissions.contains({ origins: [`${protocol}//${hostname}/*`] })))
    throw new Error(NEEDS_ALL_TABS);
  const response = await fetch(address, { cache: "force-cache", credentials: "include", signal }).catch(() => null);
  if (!response?.ok || !response.body || response.headers.get("Content-Type")?.startsWith("text/html")) {
    throw new Error(REFUSED);
  }
  // The download stops as soon as there is enough for the reader to refuse.
  let size = 0;
  const capped = new TransformStream<Uint8Array, Uint8Array>({
    transform(chunk, output) {
      output.enqueue(chunk);
      if ((size += chunk.length) > MAX_FILE_BYTES) output.terminate();
    },
  });
  const bytes = await new Response(response.body.pipeThrough(capped)).blob();
  const name =
    pathname
      .split("/")
      .pop()
      ?.replace(/\.pdf$/i, "") || "document";
  return readInWorker(new File([bytes], `${name}.pdf`), signal);
}
