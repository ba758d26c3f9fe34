import { pool, type Question } from './pool';

/** How to share a question among workers. The task's progress and its result must have the same form. */
export interface Sharing<Input, Output> {
  /** Splits a question into at most `most` inputs for the same task. */
  split(input: Input, most: number): Input[];
  /** Combines the answers that have arrived so far. */
  merge(answers: readonly Output[]): Output;
  /** Whether the shares that are still running can add nothing. */
  isFinal?(merged: Output): boolean;
}

/** Splits a question among the workers, and reports their merged answers. Returns a function that cancels them all. */
export function askInShares<Input, Output>(question: Question, sharing: Sharing<Input, Output>): () => void {
  // One worker is left for other questions.
  const inputs = sharing.split(question.input as Input, Math.max(pool.size - 1, 1));
  const shares = inputs.map((input): { input: Input; answer?: Output; isDone?: boolean } => ({ input }));
  const drop = () => shares.forEach((share) => pool.drop(share));
  for (const share of shares) {
    const hear = (isDone: boolean) => (answer: unknown) => {
      Object.assign(share, { answer, isDone });
      const merged = sharing.merge(shares.flatMap(({ answer }) => (answer === undefined ? [] : [answer])));
      if (!shares.every(({ isDone }) => isDone) && !sharing.isFinal?.(merged))
        return question.onProgress(merged);
      drop();
      question.onResult(merged);
    };
    pool.ask(share, {
      task: question.task,
      input: share.input,
      onProgress: hear(false),
      onResult: hear(true),
      onError(error) {
        drop();
        question.onError(error);
      },
    });
  }
  return drop;
}
