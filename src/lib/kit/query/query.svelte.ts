import { untrack } from 'svelte';
import { pool, type Question } from './pool';
import { askInShares, type Sharing } from './shares';
import { runAtOnce, type Task } from './task';

export type Status = 'idle' | 'running' | 'done' | 'cancelled' | 'failed';

interface Answer<Input, Output, Progress> {
  readonly input: Input;
  readonly status: Status;
  readonly progress?: Progress;
  readonly result?: Output;
  readonly error?: string;
}

/**
 * The answer to a question that follows reactive state. It never shows an answer to an older question.
 * An easy question is answered as it is read. Any other goes to a worker, while the query is connected.
 */
export class Query<Input, Output, Progress> {
  readonly #task: Task<Input, Output, Progress>;
  readonly #ask: () => Input | undefined;
  readonly #input = $derived.by(() => this.#ask());
  #latest = $state.raw<Answer<Input, Output, Progress>>();
  readonly #atOnce = $derived.by(() => this.#answerAtOnce(this.#input));
  readonly #answer = $derived(
    this.#atOnce ?? (this.#latest?.input === this.#input ? this.#latest : undefined),
  );
  readonly #sharing?: Sharing<Input, Output>;
  #dropShares?: () => void;
  #viewers = 0;
  #disconnect?: () => void;

  /** `ask` returns undefined while there is nothing to ask. With `sharing`, several workers answer. */
  constructor(
    task: Task<Input, Output, Progress>,
    ask: () => NoInfer<Input> | undefined,
    sharing?: NoInfer<Sharing<Input, Output>>,
  ) {
    this.#sharing = sharing;
    this.#task = task;
    this.#ask = ask;
  }

  get status(): Status {
    return this.#input === undefined ? 'idle' : (this.#answer?.status ?? 'running');
  }
  get result(): Output | undefined {
    return this.#answer?.result;
  }
  /** The result, or else the last progress report. */
  get soFar(): Output | Progress | undefined {
    return this.#answer?.result ?? this.#answer?.progress;
  }
  get error(): string | undefined {
    return this.#answer?.error;
  }

  /** Keeps the answer current for as long as the calling component or effect lives. */
  connect(): this {
    $effect(() =>
      untrack(() => {
        if (this.#viewers++ === 0) this.#disconnect = $effect.root(() => this.#follow());
        return () => {
          if (--this.#viewers === 0) this.#disconnect?.();
        };
      }),
    );
    return this;
  }

  /**
   * Waits for the answer to the current question, which is undefined if there is none. A button that needs the answer
   * should call this and stay enabled, since the very click that leaves a field can change the question.
   */
  answered(): Promise<Output | undefined> {
    if (this.status === 'cancelled') this.restart();
    if (this.status !== 'running') return Promise.resolve(this.result);
    return new Promise((resolve) => {
      const stop = $effect.root(() => {
        this.connect();
        $effect(() => {
          if (this.status === 'running') return;
          resolve(this.result);
          queueMicrotask(() => stop());
        });
      });
    });
  }

  cancel(): void {
    this.#drop();
    if (this.#answer?.status === 'running') this.#latest = { ...this.#answer, status: 'cancelled' };
  }

  restart(): void {
    const input = this.#input;
    if (input === undefined || this.#atOnce) return;
    this.#latest = { input, status: 'running', progress: this.#answer?.progress };
    const question: Question = {
      task: this.#task.name,
      input,
      onProgress: (progress: Progress) => (this.#latest = { input, status: 'running', progress }),
      onResult: (result: Output) => (this.#latest = { input, status: 'done', result }),
      onError: ({ message }) => (this.#latest = { input, status: 'failed', error: message }),
    };
    this.#dropShares?.();
    if (this.#sharing) this.#dropShares = askInShares(question, this.#sharing);
    else pool.ask(this, question);
  }

  #drop(): void {
    this.#dropShares?.();
    pool.drop(this);
  }

  #answerAtOnce(input: Input | undefined): Answer<Input, Output, Progress> | undefined {
    if (input === undefined) return undefined;
    try {
      const result = runAtOnce(this.#task, input);
      return result === undefined ? undefined : { input, status: 'done', result };
    } catch (error) {
      return { input, status: 'failed', error: (error as Error).message };
    }
  }

  #follow(): void {
    $effect(() => {
      if (this.#input === undefined) return;
      untrack(() => this.status !== 'done' && this.restart());
      return () => this.#drop();
    });
  }
}
