/** Results go to standard output, and everything else to standard error. */
import { max } from 'd3-array';
import { describeBounds, type Bounds, type Watch } from '../lib/core/bounds.ts';
import type { Game } from '../lib/core/hangman/game.ts';
import type { Ties } from '../lib/core/hangman/greedy.ts';
import { nameOfOpponent } from '../lib/core/hangman/opponent.ts';
import { formatNumber } from '../lib/core/prose.ts';
import { labelsOf, spell, type Dictionary } from '../lib/core/words/dictionary.ts';
import { formatWordsText } from '../lib/core/words/formats/write.ts';
import type { Flags } from './options.ts';
import { current } from './terminal.ts';

export const STATUS = { checkFailed: 1, badInput: 2, outOfTime: 3 } as const;

/** Sets the status with which the command will end. The command goes on, so that it can print what it has. */
export function setStatus(status: keyof typeof STATUS): void {
  current.status = STATUS[status];
}

const WRITING_FAULTS: Record<string, string> = {
  ENOENT: 'There is no such folder.',
  EEXIST: 'It exists already: give a new name.',
  EACCES: 'Permission is denied.',
  ENOSPC: 'The disk is full.',
  EDQUOT: 'Your share of the disk is used up.',
  EFBIG: 'The file would be larger than the system allows.',
};

export function whyUnwritten(error: unknown): string {
  const { code = '', message } = error as NodeJS.ErrnoException;
  return WRITING_FAULTS[code] ?? message;
}

const CLEAR_LINE = '\r\x1b[K';

/** Shows one line on a terminal, until the next output replaces it. */
export function showProgress(text: string): void {
  if (current.terminal.showsProgress) current.terminal.writeNote(CLEAR_LINE + text);
}

export function note(text: string): void {
  showProgress('');
  current.terminal.writeNote(`${text}\n`);
}

export function print({ json }: Flags, document: object, forPeople: () => readonly string[]): void {
  showProgress('');
  current.terminal.writeResult(`${json ? JSON.stringify(document) : forPeople().join('\n')}\n`);
}

/** The caption goes to standard error, so that a pipe gets the words alone. */
export function printWords(flags: Flags, document: object, dictionary: Dictionary, caption: string): void {
  if (!flags.json) note(caption);
  print(flags, document, () => [formatWordsText(dictionary).trimEnd()]);
}

/** Names greedy if given a tie rule, and otherwise the optimal setter, which has none. */
export const describeSetter = (ties?: Ties): string => nameOfOpponent(ties ?? 'optimal');

/** Limits a search for the value called `name`, and shows its bounds as they narrow. */
export const watching = (name: string, { timeLimit }: Flags): Watch => ({
  timeLimit,
  onProgress: (progress) => showProgress(describeBounds(name, progress)),
});

/** The exact value, or null if there are only bounds, so that JSON never shows a bound as the value. */
export const valueOrNull = ({ lower, exact }: Bounds): number | null => (exact ? lower : null);

export function outOfTime(consequence: string): void {
  note(`The time limit ran out, so ${consequence}.`);
  setStatus('outOfTime');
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

/** The turns of a game from its trace, once for JSON and once as a table. */
export function presentTurns(trace: readonly Game[]) {
  const turns = trace.slice(1).map(({ dictionary, turns, mask, misses, words }, i) => ({
    guess: dictionary.symbols[turns[i].guess],
    pattern: labelsOf(dictionary, mask),
    miss: misses > trace[i].misses,
    remaining: words.length,
  }));
  const rows = turns.map(({ guess, remaining, miss }, i) => {
    const { dictionary, mask } = trace[i + 1];
    return [guess, spell(dictionary, mask), formatNumber(remaining), miss ? 'miss' : ''];
  });
  return { turns, turnLines: table([['guess', 'pattern', 'words left', ''], ...rows]) };
}
