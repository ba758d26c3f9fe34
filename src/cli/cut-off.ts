/** Makes `--time-limit` hold in code that never reads the clock, a user's rule included. */
import { runInNewContext } from 'node:vm';
import type { CutOff } from '../lib/core/clock.ts';

/** A search has this long after its limit to stop by itself, and to find its first bounds if it has none. */
export const GRACE_SECONDS = 1;

/** Node takes no longer timeout. It is 49 days. */
const MOST_MILLISECONDS = 2 ** 32 - 1;

/** The timeout of a script is Node's only way to interrupt code in the same thread. */
export function interruptAfter(seconds: number, work: () => void): void {
  const timeout = Math.min(Math.ceil(1000 * seconds), MOST_MILLISECONDS);
  try {
    runInNewContext('work()', { work }, { timeout, displayErrors: false });
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code !== 'ERR_SCRIPT_EXECUTION_TIMEOUT') throw error;
  }
}

export const cutOffAfterGrace: CutOff = (seconds, work) => interruptAfter(seconds + GRACE_SECONDS, work);
