/** The command's pool of threads. Each thread runs the command's own file, where `main.ts` calls `serveJobs`. */
import { once } from 'node:events';
import { availableParallelism } from 'node:os';
import { parentPort, Worker } from 'node:worker_threads';
import { solve, unsearched, type Solution, type SolveOptions } from '../lib/core/hangman/solver.ts';
import { InputError } from '../lib/core/input-error.ts';
import type { Dictionary } from '../lib/core/words/dictionary.ts';
import { GRACE_SECONDS } from './cut-off.ts';

/** The most threads, unless HANGMAN_LAB_WORKERS asks for more. Each can fill a solver's tables, which takes memory. */
const MAX_DEFAULT_WORKERS = 8;

interface Job {
  readonly dictionary: Dictionary;
  readonly options: SolveOptions & { timeLimit?: number };
}

export function serveJobs(): void {
  parentPort?.on('message', ({ dictionary, options }: Job) =>
    parentPort?.postMessage(solve(dictionary, options)),
  );
}

function workerCount(): number {
  const asked = process.env.HANGMAN_LAB_WORKERS;
  if (!asked) return Math.min(availableParallelism(), MAX_DEFAULT_WORKERS);
  if (/^[1-9]\d*$/.test(asked)) return Number(asked);
  throw new InputError('HANGMAN_LAB_WORKERS must be a whole number of at least 1.');
}

/** Solves each dictionary with a new solver. The time limit is for all together. */
export async function solveEach(
  dictionaries: readonly Dictionary[],
  { timeLimit = Infinity, ...rules }: Job['options'],
  onSolved: (count: number) => void,
): Promise<Solution[]> {
  const deadline = Date.now() + timeLimit * 1000;
  const count = Math.min(workerCount(), dictionaries.length);
  const solutions = dictionaries.map(unsearched);
  // Short words take longest, so starting with them finishes soonest. Under a time limit they go last,
  // or they could use all of it.
  const waiting = [...dictionaries.keys()];
  if (timeLimit === Infinity) waiting.reverse();
  let solved = 0;
  async function work(worker: Worker): Promise<void> {
    const hasTime = () => Date.now() < deadline + GRACE_SECONDS * 1000;
    for (let i; hasTime() && (i = waiting.pop()) !== undefined;) {
      const options = { ...rules, timeLimit: Math.max(0, deadline - Date.now()) / 1000 };
      worker.postMessage({ dictionary: dictionaries[i], options } satisfies Job);
      [solutions[i]] = await once(worker, 'message');
      onSolved(++solved);
    }
  }
  const workers = Array.from({ length: count }, () => new Worker(new URL(import.meta.url)));
  try {
    await Promise.all(workers.map(work));
  } finally {
    for (const worker of workers) void worker.terminate();
  }
  return solutions;
}
