// How a page reads a file: in a worker, so that it is never blocked and can stop at once.
import { NOT_LOADED, type Reading } from "./document";
import type { Answer } from "./worker";

declare const SINGLE_FILE: boolean;

/** The single file sets this, to give the address of the script that it holds. */
export const embeddedReader = { address: undefined as (() => Promise<string>) | undefined };
let embedded: string | undefined;

async function spawn(): Promise<Worker> {
  if (!SINGLE_FILE) return new Worker(/* webpackChunkName: "reader" */ new URL("./worker", import.meta.url));
  embedded ??= await embeddedReader.address?.();
  return new Worker(String(embedded));
}

/** A refusal's message and a warning name the file, and are ready to show. */
export async function readInWorker(file: File, signal?: AbortSignal): Promise<Reading> {
  const worker = await spawn();
  const { port1, port2 } = new MessageChannel();
  const answer = await new Promise<Answer>((resolve, reject) => {
    signal?.throwIfAborted();
    port1.onmessage = ({ data }: MessageEvent<Answer>) => resolve(data);
    worker.onerror = () => resolve({ refusal: NOT_LOADED });
    signal?.addEventListener("abort", () => reject(signal.reason as Error));
    worker.postMessage(file, [port2]);
  }).finally(() => {
    worker.terminate();
    port1.close();
  });

  const named = (predicate: string): string => `“${file.name}” ${predicate}`;
  if ("refusal" in answer) throw new Error(named(answer.refusal));
  if (!answer.document.text.trim()) throw new Error(named(file.size > 0 ? "has no text in it." : "is empty."));
  const document = { title: file.name.replace(/(?<=.)\.\w+$/, ""), ...answer.document };
  return { ...answer, document, ...(answer.warning && { warning: named(answer.warning) }) };
}
