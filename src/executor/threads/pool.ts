import { availableParallelism } from "node:os";
import { Tinypool } from "tinypool";
import { OntomarkError } from "../../errors.ts";
import { mostThreads } from "../../runtime/address-space.ts";
import { tuneForThreads } from "../../runtime/v8.ts";
import { Semaphore } from "./semaphore.ts";
import type { TaskCall, TaskReply, Tasks } from "./tasks.ts";

export interface PoolOptions {
  /** The most threads. Each starts when it is first needed. Default: one for each core. */
  readonly threads?: number;
  /** How long a task may run. Its time in the queue does not count. */
  readonly seconds: number;
  /** The most that a thread's heap may hold, and the most for its work in a WebAssembly library. */
  readonly megabytes: number;
  /** Runs first on each new thread and has no time limit, so that slow loading is charged to no task. */
  readonly warmUp?: TaskCall;
  /** Sees each `OntomarkError` of a task before its caller does, and may reword it. */
  readonly onError?: (error: OntomarkError) => void;
}

export interface RunOptions {
  /** Takes the task out of the queue. Once started it runs on, since a new thread would cost more. */
  readonly signal?: AbortSignal;
  /** In place of the pool's. */
  readonly seconds?: number;
  /** In place of the pool's. A thread with another limit is replaced. */
  readonly megabytes?: number;
  /** Runs first if the task gets a new thread, with a long time limit of its own, to load what the task needs. */
  readonly preload?: TaskCall;
}

const PRELOAD_SECONDS = 120;
/** A warm-up that ran out of memory is not tried again for so long, and tasks fail at once. */
const OVERLOAD_MILLISECONDS = 300_000;

/**
 * Runs tasks on worker threads, in order of arrival. A thread that hangs, outgrows its memory or dies is replaced,
 * and only its own task fails: with `time-limit`, `memory-limit` or `worker-died`. Idle threads keep no process alive.
 */
export class WorkerPool<Offered extends Tasks> {
  readonly #semaphore: Semaphore;
  readonly #threads = new Set<Thread>();
  /** The thread used last is used next, so that a light load keeps to one warm thread. */
  readonly #idle: Thread[] = [];
  #closed = false;
  #overload: { error: unknown; until: number } | undefined;

  /** @param module The path of a built module whose default export comes from `offerTasks`. */
  constructor(
    private readonly module: string,
    private readonly options: PoolOptions,
  ) {
    this.#semaphore = new Semaphore(Math.min(options.threads ?? availableParallelism(), mostThreads()));
    tuneForThreads();
  }

  run<Name extends keyof Offered & string>(
    task: Name,
    input: Parameters<Offered[Name]>[0],
    options: RunOptions = {},
  ): Promise<Awaited<ReturnType<Offered[Name]>>> {
    return this.inTurn(() => this.#runNow({ task, input }, options), options.signal).catch((error) => {
      if (error instanceof OntomarkError) this.options.onError?.(error);
      throw error;
    }) as never;
  }

  /** Runs other work in the place of a task. */
  inTurn<T>(work: () => Promise<T>, signal?: AbortSignal): Promise<T> {
    return this.#semaphore.run(work, 1, signal);
  }

  /** Stops the threads. Tasks that are running or waiting fail. */
  async close(): Promise<void> {
    this.#closed = true;
    await Promise.all([...this.#threads].map((thread) => thread.stop(closed())));
  }

  async #runNow(call: TaskCall, options: RunOptions): Promise<unknown> {
    const { seconds = this.options.seconds, megabytes = this.options.megabytes, preload } = options;
    if (this.#closed) throw closed();
    const idle = this.#takeIdle(megabytes);
    const thread = idle ?? (await this.#start(megabytes));
    try {
      if (preload && !idle) await thread.run(preload, PRELOAD_SECONDS);
      return await thread.run(call, seconds);
    } finally {
      if (this.#threads.has(thread)) this.#idle.push(thread);
    }
  }

  #takeIdle(megabytes: number): Thread | undefined {
    const thread = this.#idle.pop();
    if (!thread || (thread.megabytes === megabytes && this.#threads.has(thread))) return thread;
    thread.stop(closed());
    return this.#takeIdle(megabytes);
  }

  async #start(megabytes: number): Promise<Thread> {
    if (this.#overload && Date.now() < this.#overload.until) throw this.#overload.error;
    const thread: Thread = new Thread(this.module, megabytes, () => this.#threads.delete(thread));
    this.#threads.add(thread);
    try {
      if (this.options.warmUp) await thread.run(this.options.warmUp);
      return thread;
    } catch (error) {
      if ((error as OntomarkError).code === "memory-limit")
        this.#overload = { error, until: Date.now() + OVERLOAD_MILLISECONDS };
      await thread.stop(error);
      throw error;
    }
  }
}

/** Node 20's. With the larger one of later versions, a thread can pass its limit in one step, which ends the process. */
const YOUNG_MEGABYTES = 48;
/** By default each thread reserves 512 MB of addresses for compiled code, of which it uses a few. */
const CODE_MEGABYTES = 64;

/** A tinypool of one, so that the time of its task is known and that it can be dropped alone. */
class Thread {
  readonly #pool: Tinypool;
  #fail: ((reason: unknown) => void) | undefined;
  #stopping: Promise<void> | undefined;

  constructor(
    filename: string,
    readonly megabytes: number,
    private readonly onStop: () => void,
  ) {
    const resourceLimits = {
      maxOldGenerationSizeMb: megabytes,
      maxYoungGenerationSizeMb: YOUNG_MEGABYTES,
      codeRangeSizeMb: CODE_MEGABYTES,
    };
    // A thread inherits Node's flags, and with this one it would refuse to load its file.
    const execArgv = process.execArgv.some((flag) => flag.startsWith("--input-type")) ? [] : undefined;
    this.#pool = new Tinypool({ filename, execArgv, minThreads: 1, maxThreads: 1, useAtomics: false, resourceLimits });
    const [worker] = this.#pool.threads;
    worker!.on("error", (error: Error) => this.stop(this.#death(error)));
    worker!.on("exit", () => this.stop(this.#death(new Error("it exited"))));
    this.#pool.on("error", () => {});
  }

  async run(call: TaskCall, seconds?: number): Promise<unknown> {
    if (this.#stopping) throw closed();
    const timer = seconds === undefined ? undefined : setTimeout(() => this.stop(outOfTime(seconds)), seconds * 1000);
    const reply = await new Promise<TaskReply>((resolve, reject) => {
      this.#fail = reject;
      this.#pool.run(call).then(resolve, reject);
    }).finally(() => clearTimeout(timer));
    if ("output" in reply) return reply.output;
    if ("refusal" in reply) {
      const { code, message, position } = reply.refusal;
      throw Object.assign(new OntomarkError(code, message), { position });
    }
    const problem = `The work was stopped (${reply.trap}). It may need more than the limit of ${this.megabytes} MB.`;
    const error = new OntomarkError("memory-limit", problem);
    this.stop(error);
    throw error;
  }

  stop(reason: unknown): Promise<void> {
    this.#fail?.(reason);
    this.onStop();
    this.#stopping ??= this.#pool.destroy().catch(() => {});
    return this.#stopping;
  }

  #death(cause: NodeJS.ErrnoException): OntomarkError {
    if (cause.code === "ERR_WORKER_OUT_OF_MEMORY") return outOfMemory(this.megabytes);
    const problem = `The working thread died (${cause.message}). Please report this, with the input.`;
    return new OntomarkError("worker-died", problem, {}, { cause });
  }
}

export function outOfMemory(megabytes: number): OntomarkError {
  return new OntomarkError("memory-limit", `The work needs more memory than the limit of ${megabytes} MB.`);
}

export function outOfTime(seconds: number): OntomarkError {
  return new OntomarkError("time-limit", `The work took longer than the limit of ${seconds} s, and was stopped.`);
}

function closed(): OntomarkError {
  return new OntomarkError("shut-down", "The work was stopped, because Ontomark is shutting down.");
}
