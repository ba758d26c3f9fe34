import { proxy, wrap, type Remote } from 'comlink';
import { least } from 'd3-array';
import type { Report } from './task';

export type RunTask = (name: string, input: unknown, report: Report<unknown>) => unknown;

/** What a worker exposes. `greet` does nothing, and so returns as soon as the worker has loaded. */
export const serviceOf = (runTask: RunTask) => ({ runTask, greet() {} });

export interface Question {
  readonly task: string;
  readonly input: unknown;
  onProgress(progress: unknown): void;
  onResult(result: unknown): void;
  onError(error: Error): void;
}

interface Call {
  readonly asker: object;
  readonly question: Question;
  readonly askedAt: number;
  /**
   * How many milliseconds the call waits for a free worker. It then takes the worker of a call that has run
   * that long.
   */
  readonly patience: number;
}

interface Run extends Call {
  /** Absent while the worker is loading. */
  startedAt?: number;
  isDropped?: boolean;
}

interface Thread {
  readonly worker: Worker;
  readonly service: Remote<ReturnType<typeof serviceOf>>;
  /** The task that the worker ran last. The same task is sent back to it, since its tables are already filled. */
  lastTask?: string;
  run?: Run;
}

/**
 * A dropped call may run on this long before its worker is ended. Most finish sooner, which saves the
 * worker's tables.
 */
const GRACE_MS = 200;
const FIRST_PATIENCE_MS = 400;
/**
 * A call that loses its worker must start again. Its patience becomes this multiple of the time that it
 * ran, so it ends at last.
 */
const PATIENCE_GROWTH = 4;
const POLL_MS = 50;
/** Idle workers still hold their tables in memory, so only this many are kept. */
const MOST_IDLE = 3;

/**
 * One worker for each core, but at least enough to search for γ, W and a move at once, and too few to fill
 * the memory.
 */
export const poolSize = (cores: number): number => Math.min(Math.max(cores, 3), 8);

/** The workers that all queries share. A search never returns to its event loop, so only ending its worker stops it. */
class Pool {
  /** The worker that was freed most recently comes last. */
  #threads: Thread[] = [];
  #waiting: Call[] = [];
  #poll?: ReturnType<typeof setTimeout>;

  constructor(
    private readonly newWorker: () => Worker,
    readonly size: number,
  ) {}

  /** Queues a question, and drops any earlier question from the same asker. */
  ask(asker: object, question: Question): void {
    this.drop(asker);
    this.#waiting.push({ asker, question, askedAt: performance.now(), patience: FIRST_PATIENCE_MS });
    this.#dispatch();
  }

  /** Cancels the asker's question, so that it gets no more progress reports and no result. */
  drop(asker: object): void {
    this.#waiting = this.#waiting.filter((call) => call.asker !== asker);
    const thread = this.#threadOf(asker);
    const run = thread?.run;
    if (!run || run.isDropped) return;
    run.isDropped = true;
    setTimeout(() => {
      if (thread.run !== run) return;
      this.#end(thread);
      this.#dispatch();
    }, GRACE_MS);
  }

  #threadOf(asker: object): Thread | undefined {
    return this.#threads.find(({ run }) => run?.asker === asker);
  }

  get #idle(): Thread[] {
    return this.#threads.filter(({ run }) => !run);
  }

  #dispatch(): void {
    for (const call of this.#waiting.toSorted((a, b) => a.patience - b.patience)) {
      // This asker's dropped call is about to free a worker that has the right tables, so wait for that one.
      if (this.#threadOf(call.asker)) continue;
      const thread = this.#threadFor(call);
      if (thread) this.#start(call, thread);
    }
    clearTimeout(this.#poll);
    if (this.#waiting.length > 0) this.#poll = setTimeout(() => this.#dispatch(), POLL_MS);
  }

  #threadFor(call: Call): Thread | undefined {
    const idle = this.#idle;
    if (idle.length > 0) return idle.findLast(({ lastTask }) => lastTask === call.question.task) ?? idle[0];
    if (this.#threads.length === this.size) this.#makeRoomFor(call);
    if (this.#threads.length === this.size) return undefined;
    const worker = this.newWorker();
    const thread: Thread = { worker, service: wrap(worker) };
    this.#threads.push(thread);
    return thread;
  }

  /** Once a call has waited out its patience, stops the newest of the long searches and puts it back in the queue. */
  #makeRoomFor({ askedAt, patience }: Call): void {
    const now = performance.now();
    if (now - askedAt < patience) return;
    const age = ({ run }: Thread) => now - (run?.startedAt ?? now);
    const long = this.#threads.filter((thread) => age(thread) >= patience);
    const thread = least(long, age);
    if (!thread?.run) return;
    const { asker, question, isDropped } = thread.run;
    if (!isDropped)
      this.#waiting.push({ asker, question, askedAt: now, patience: PATIENCE_GROWTH * age(thread) });
    this.#end(thread);
  }

  #start(call: Call, thread: Thread): void {
    const { question } = call;
    const run: Run = { ...call };
    this.#waiting = this.#waiting.filter((other) => other !== call);
    Object.assign(thread, { run, lastTask: question.task });
    const isHeard = () => thread.run === run && !run.isDropped;
    const finish = (free: () => void, deliver: () => void) => {
      if (thread.run !== run) return;
      free();
      this.#dispatch();
      if (!run.isDropped) deliver();
    };
    const release = () => this.#release(thread);
    // The worker's script is fetched when it is first needed, and the network may have gone by then.
    thread.worker.onerror = () =>
      finish(
        () => this.#end(thread),
        () =>
          question.onError(new Error('The solver could not be loaded. Check the connection, and reload.')),
      );
    const report = proxy((progress: unknown) => void (isHeard() && question.onProgress(progress)));
    void thread.service.greet().then(() => (run.startedAt = performance.now()));
    thread.service.runTask(question.task, question.input, report).then(
      (result) => finish(release, () => question.onResult(result)),
      (error: Error) => finish(release, () => question.onError(error)),
    );
  }

  #release(thread: Thread): void {
    thread.run = undefined;
    this.#threads = [...this.#threads.filter((other) => other !== thread), thread];
    if (this.#idle.length > MOST_IDLE) this.#end(this.#idle[0]);
  }

  #end(thread: Thread): void {
    thread.run = undefined;
    thread.worker.terminate();
    this.#threads = this.#threads.filter((other) => other !== thread);
  }
}

export let pool: Pool;

/**
 * The caller passes `newWorker`, because the worker imports features and the kit may not. Workers start
 * on demand.
 */
export function startWorkersWith(newWorker: () => Worker, size: number): void {
  pool = new Pool(newWorker, size);
}
