// One face for a browser's workers and Node's.
import { nodeModule } from "./node.js";
import type { Reply, Request } from "./protocol.js";

/** What a `Worker` from node:worker_threads has. */
export interface NodeWorker {
  postMessage(message: unknown): void;
  on(event: "message", listener: (reply: Reply) => void): unknown;
  on(event: "error", listener: (error: Error) => void): unknown;
  on(event: "exit", listener: () => void): unknown;
  ref(): void;
  unref(): void;
  terminate(): unknown;
}

export type Spawn = () => Worker | NodeWorker;

export const spawnDefault: Spawn = () => {
  const threads = nodeModule("node:worker_threads");
  // Bundlers find the worker by this very expression.
  if (!threads) return new Worker(new URL("./worker.js", import.meta.url), { type: "module" });
  // The address is put together so that they do not also copy the file. Node's own flags may not suit a worker.
  return new threads.Worker(new URL(import.meta.url.replace(/[^/]*$/, "worker.js")), { execArgv: [] });
};

export class Thread {
  readonly #worker: Worker | NodeWorker;
  #ended = false;
  /** Nothing has been sent to it yet. */
  isNew = true;

  constructor(spawn: Spawn, onReply: (reply: Reply) => void, onDeath: (cause: string) => void) {
    const worker = (this.#worker = spawn());
    const reply = (message: Reply) => {
      if (this.#ended) return;
      // An idle worker must not keep Node running.
      if ("unref" in worker) worker.unref();
      onReply(message);
    };
    const die = (cause: string) => this.#ended || onDeath(cause);
    if ("on" in worker) {
      worker.unref();
      worker.on("message", reply);
      worker.on("error", (error: Error) => die(error.message));
      worker.on("exit", () => die("it exited"));
    } else {
      worker.addEventListener("message", ({ data }: MessageEvent<Reply>) => reply(data));
      worker.addEventListener("messageerror", () => die("its reply could not be read"));
      worker.addEventListener("error", (event) => {
        event.preventDefault();
        die(event.message || "its script did not load");
      });
    }
  }

  send(request: Request): void {
    this.#worker.postMessage(request);
    this.isNew = false;
    if ("ref" in this.#worker) this.#worker.ref();
  }

  end(): void {
    this.#ended = true;
    this.#worker.terminate();
  }
}
