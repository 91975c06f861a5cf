// The site's download of the WebAssembly, which is most of what a first visit waits for.

import { signal } from "@preact/signals";

/** The share that has arrived, while it is being fetched. */
export const engineProgress = signal<number | undefined>(undefined);
export const hasEngine = signal(false);

const NOT_LOADED = "easygist did not load. Go online and try again.";

/** A server that compresses tells the compressed length, so the whole `length` comes from the build. */
async function readWithProgress({ body }: Response, length: number): Promise<Blob> {
  const parts: BlobPart[] = [];
  const reader = (body as ReadableStream<Uint8Array<ArrayBuffer>>).getReader();
  for (let arrived = 0, part; (part = (await reader.read()).value);) {
    parts.push(part);
    arrived += part.length;
    engineProgress.value = Math.floor((100 * arrived) / length) / 100;
  }
  return new Blob(parts);
}

/** Takes over the request that the page's head has started. */
export async function fetchEngine(): Promise<WebAssembly.Module> {
  const { href, dataset } = document.getElementById("engine") as HTMLLinkElement;
  engineProgress.value = 0;
  try {
    const response = await fetch(href);
    if (!response.ok) throw new Error(`The server answered ${response.status}.`);
    const [whole, streamed] = await Promise.all([
      readWithProgress(response.clone(), Number(dataset.length)),
      // Browsers keep the code that they compile this way, but refuse it from a server that names another type.
      WebAssembly.compileStreaming(response).catch(() => undefined),
    ]);
    const module = streamed ?? (await WebAssembly.compile(await whole.arrayBuffer()));
    hasEngine.value = true;
    return module;
  } catch (cause) {
    throw new Error(NOT_LOADED, { cause });
  } finally {
    engineProgress.value = undefined;
  }
}
