import { codedError } from "./errors.js";
import type { WasmSource } from "./load.js";
import { PackLoader, type DictionaryOptions, type Pack } from "./packs.js";
import type { Call, Reply, Request } from "./protocol.js";
import { spawnDefault, Thread, type Spawn } from "./thread.js";
import type {
  CheckOptions,
  Comparison,
  Decomposition,
  Definition,
  Easiness,
  EasinessOptions,
  ExplainOptions,
  Explanation,
  Feedback,
  Input,
  LookupOptions,
  Simplified,
  SimplifyOptions,
  Span,
  SummarizeOptions,
  Summary,
  Topic,
  TopicOptions,
  WordAt,
  WordCard,
  WordToLearn,
} from "./types.js";

export { LANGUAGES, packUrl, type DictionaryOptions, type PackSource } from "./packs.js";
export type * from "./types.js";

export interface Run {
  /** Aborting rejects the call at once, with the signal's reason. */
  signal?: AbortSignal;
  /** Hears the share of the work that is done, from 0 to 1. */
  onProgress?(share: number): void;
}

type FetchWasm = () => Promise<WasmSource>;

interface Job {
  input: Input;
  call: Call;
  run: Run;
  /** The present worker has done a slice of it. */
  started: boolean;
  /** A worker has died on it. */
  retried: boolean;
  resolve(value: unknown): void;
  reject(reason: unknown): void;
}

const isSliced = ({ call }: Job): boolean => call.method === "scoreEasiness" || call.method === "topics";
const isFree = ({ call }: Job): boolean => ["addPack", "lookUp", "compareTexts"].includes(call.method);
const sendable = (wasm?: WasmSource): Request["wasm"] => (wasm instanceof URL ? wasm.href : wasm);

/**
 * The package's functions, run in a worker. While `input` is the same value as in the last call it is neither sent
 * nor read again, so do not change an array that you have passed: pass a new one.
 */
export class Client {
  readonly #spawn: Spawn;
  #wasm: Request["wasm"];
  /** Until it has given the wasm. */
  #fetchWasm: FetchWasm | undefined;
  #isAwaitingWasm = false;
  #thread: Thread | undefined;
  /** What the worker has read. */
  #loaded: { input: Input } | undefined;
  /** The calls that still want an answer, oldest first. */
  #jobs: Job[] = [];
  /** The call that the worker is busy with, which may have been aborted since. */
  #active: Job | undefined;
  /** The packs that a worker has taken, kept for the next worker. */
  readonly #packs: Pack[] = [];
  readonly #loader = new PackLoader((pack) => this.#ask("", { method: "addPack", pack }));

  /**
   * @param spawn Starts a worker whose script is `easygist/worker`. It is called on the first call, and after a death.
   * @param wasm Handed to each worker, for one that cannot fetch easygist.wasm from beside its script. A function that
   * fetches it is called on the first call, and again on the next if it fails.
   */
  constructor(spawn: Spawn = spawnDefault, wasm?: WasmSource | FetchWasm) {
    this.#spawn = spawn;
    if (typeof wasm === "function") this.#fetchWasm = wasm as FetchWasm;
    else this.#wasm = sendable(wasm);
  }

  summarize(input: Input, options?: SummarizeOptions, run?: Run): Promise<Summary> {
    return this.#ask(input, { method: "summarize", options }, run);
  }

  scoreEasiness(input: Input, options?: EasinessOptions, run?: Run): Promise<Easiness> {
    return this.#ask(input, { method: "scoreEasiness", options }, run);
  }

  topics(input: Input, options?: TopicOptions, run?: Run): Promise<Topic> {
    return this.#ask(input, { method: "topics", options }, run);
  }

  decompose(input: Input, summary: string, run?: Run): Promise<Decomposition> {
    return this.#ask(input, { method: "decompose", summary }, run);
  }

  wordAt(input: Input, document: number, offset: number): Promise<WordAt | null> {
    return this.#ask(input, { method: "wordAt", document, offset });
  }

  wordsIn(input: Input, sentence: number): Promise<Span[]> {
    return this.#ask(input, { method: "wordsIn", sentence });
  }

  /** Other calls go on while the packs are fetched. They stay loaded after a worker's death, and after `close`. */
  loadDictionary(options?: DictionaryOptions): Promise<void> {
    return this.#loader.load(options);
  }

  explain(input: Input, options?: ExplainOptions, run?: Run): Promise<Explanation[]> {
    return this.#ask(input, { method: "explain", options }, run);
  }

  simplify(input: Input, options?: SimplifyOptions, run?: Run): Promise<Simplified> {
    return this.#ask(input, { method: "simplify", options }, run);
  }

  checkSummary(input: Input, summary: string, options?: CheckOptions, run?: Run): Promise<Feedback> {
    return this.#ask(input, { method: "checkSummary", summary, options }, run);
  }

  explainAt(input: Input, document: number, offset: number, options?: LookupOptions): Promise<WordCard | null> {
    return this.#ask(input, { method: "explainAt", document, offset, options });
  }

  findWord(input: Input, word: string, options?: LookupOptions, run?: Run): Promise<Explanation[]> {
    return this.#ask(input, { method: "findWord", word, options }, run);
  }

  wordsToLearn(input: Input, options?: ExplainOptions, run?: Run): Promise<WordToLearn[]> {
    return this.#ask(input, { method: "wordsToLearn", options }, run);
  }

  lookUp(word: string, options?: LookupOptions): Promise<Definition[]> {
    return this.#ask("", { method: "lookUp", word, options });
  }

  compareTexts(texts: string[]): Promise<Comparison[]> {
    return this.#ask("", { method: "compareTexts", texts });
  }

  /** Ends the worker, and rejects the unfinished calls with an `AbortError`. A later call starts a new worker. */
  close(): void {
    this.#endThread();
    for (const job of this.#jobs) job.reject(new DOMException("The client was closed.", "AbortError"));
  }

  #ask<Result>(input: Input, call: Call, run: Run = {}): Promise<Result> {
    return new Promise<Result>((resolve, reject) => {
      run.signal?.throwIfAborted();
      const abort = () => job.reject(run.signal?.reason);
      const settling = (settle: (outcome: never) => void) => (outcome: never) => {
        run.signal?.removeEventListener("abort", abort);
        this.#jobs = this.#jobs.filter((other) => other !== job);
        settle(outcome);
      };
      const job: Job = {
        input,
        call,
        run,
        started: false,
        retried: false,
        resolve: settling(resolve),
        reject: settling(reject),
      };
      run.signal?.addEventListener("abort", abort);
      this.#jobs.push(job);
      this.#dispatch();
    });
  }

  /** The oldest call, unless that is a long one and a quick one about the same input can go between its slices. */
  #next(): Job | undefined {
    const [oldest] = this.#jobs;
    if (!oldest?.started || !isSliced(oldest)) return oldest;
    return this.#jobs.find((job) => isFree(job) || (job.input === oldest.input && !isSliced(job))) ?? oldest;
  }

  #dispatch(): void {
    for (let job; !this.#active && !this.#isAwaitingWasm && (job = this.#next());) {
      try {
        if (this.#fetchWasm) void this.#awaitWasm(this.#fetchWasm);
        else this.#send(job);
      } catch (error) {
        job.reject((error as Error).name === "DataCloneError" ? uncloneable(job) : error);
      }
    }
  }

  async #awaitWasm(fetchWasm: FetchWasm): Promise<void> {
    this.#isAwaitingWasm = true;
    try {
      // The worker's script loads meanwhile.
      this.#startThread();
      this.#wasm = sendable(await fetchWasm());
      this.#fetchWasm = undefined;
    } catch (error) {
      for (const job of this.#jobs) job.reject(error);
    }
    this.#isAwaitingWasm = false;
    this.#dispatch();
  }

  #startThread(): Thread {
    return (this.#thread ??= new Thread(
      this.#spawn,
      (reply) => this.#hear(reply),
      (cause) => this.#restart(cause),
    ));
  }

  #send(job: Job): void {
    const thread = this.#startThread();
    const load = isFree(job) || (this.#loaded && this.#loaded.input === job.input) ? undefined : { input: job.input };
    const equipment = thread.isNew && { wasm: this.#wasm, packs: this.#packs };
    thread.send({ call: job.call, resume: job.started, load, ...equipment });
    this.#loaded = load ?? this.#loaded;
    this.#active = job;
    job.started = true;
  }

  #hear(reply: Reply): void {
    const job = this.#active;
    if (!job) return;
    if (reply.kind === "error" && !reply.code) return this.#restart(reply.message);
    this.#active = undefined;
    try {
      if (reply.kind === "error") throw codedError(reply.message, String(reply.code));
      if (job.call.method === "addPack") this.#packs.push(job.call.pack);
      if (this.#jobs.includes(job)) job.run.onProgress?.(reply.kind === "progress" ? reply.share : 1);
      if (reply.kind === "result") job.resolve(reply.value);
    } catch (error) {
      job.reject(error);
    }
    this.#dispatch();
  }

  /** The call that a worker died on gets one more try, in a new worker. */
  #restart(cause: string): void {
    const job = this.#active;
    this.#endThread();
    if (job?.retried) job.reject(new Error(`easygist's worker failed: ${cause}`));
    else if (job) job.retried = true;
    this.#dispatch();
  }

  #endThread(): void {
    this.#thread?.end();
    this.#thread = this.#loaded = this.#active = undefined;
    for (const job of this.#jobs) job.started = false;
  }
}

/** The refusal for a call that holds a function, a symbol or a proxy, none of which can be sent to a worker. */
function uncloneable({ call }: Job): Error {
  try {
    if ("options" in call) structuredClone(call.options);
    return codedError("the input must be plain strings, arrays and objects", "bad-input");
  } catch {
    return codedError("the options must be plain numbers, strings, arrays and objects", "bad-option");
  }
}
