/** Results go to standard output, and everything else to standard error. */
import { max } from 'd3-array';
import { describeBounds, type Bounds, type Watch } from '../lib/core/bounds.ts';
import type { JsonFlag, TimeLimitFlag } from './options.ts';

export const STATUS = { checkFailed: 1, badInput: 2, outOfTime: 3 } as const;

const CLEAR_LINE = '\r\x1b[K';

/** Shows one line on a terminal, until the next output replaces it. */
export function showProgress(text: string): void {
  if (process.stderr.isTTY) process.stderr.write(CLEAR_LINE + text);
}

export function note(text: string): void {
  showProgress('');
  process.stderr.write(`${text}\n`);
}

export function print({ json }: JsonFlag, document: object, forPeople: () => readonly string[]): void {
  showProgress('');
  process.stdout.write(`${json ? JSON.stringify(document) : forPeople().join('\n')}\n`);
}

/** Limits a search for the value called `name`, and shows its bounds as they narrow. */
export const watching = (name: string, { timeLimit }: TimeLimitFlag): Watch => ({
  timeLimit,
  onProgress: (progress) => showProgress(describeBounds(name, progress)),
});

/** A value for JSON, where a bound must not pass for one. */
export const valueOrNull = ({ lower, exact }: Bounds): number | null => (exact ? lower : null);

export function outOfTime(consequence: string): void {
  note(`The time limit ran out, so ${consequence}.`);
  process.exitCode = STATUS.outOfTime;
}

/** Rows as lines, with their columns aligned. */
export function table(rows: readonly (readonly (string | number)[])[]): string[] {
  const widths = rows[0].map((_, column) => max(rows, (row) => `${row[column]}`.length) ?? 0);
  return rows.map((row) =>
    row
      .map((cell, column) => `${cell}`.padEnd(widths[column]))
      .join('  ')
      .trimEnd(),
  );
}
