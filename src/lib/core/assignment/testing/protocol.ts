/** The lines that a program under test reads and prints, and the ways in which it can fail to print one. */
import { BLANK } from '../../words/dictionary.ts';
import type { ListedGame } from '../random-games.ts';

export interface Answer {
  /** In lower case, with a dash for each blank. */
  readonly pattern: string;
  readonly misses: number;
}

export const gameLines = ({ length, words }: ListedGame): string[] => [
  `game ${length} ${words.length}`,
  ...words,
];

export const guessLine = (letter: string): string => `guess ${letter}`;

export const answerLine = ({ pattern, misses }: Answer): string => `${pattern} ${misses}`;

export function parseAnswer(line: string): Answer | undefined {
  const parts = line.toLowerCase().replaceAll('_', BLANK).split(/\s+/);
  const [letters, misses] = [parts.slice(0, -1), parts[parts.length - 1]];
  const isSpaced = letters.every(({ length }) => length === 1);
  const pattern = letters.join(isSpaced ? '' : ' ');
  if (/^[a-z-]+$/.test(pattern) && /^-?\d{1,15}$/.test(misses)) return { pattern, misses: Number(misses) };
}

/** What a program says after `error`. Try `parseAnswer` first, since "error 2" is the end of a game on that word. */
export const parseError = (line: string): string | undefined => /^error\b:?\s*(.*)/is.exec(line)?.[1];

/** Why no line came. `errors` is the end of what the program wrote to standard error. */
export type Breakdown = { readonly errors: string } & (
  | { readonly kind: 'ended'; readonly status: number | null; readonly signal: string | null }
  | { readonly kind: 'silent'; readonly seconds: number; readonly isBusy: boolean; readonly unended: string }
  | { readonly kind: 'unflushed' }
  | { readonly kind: 'flood'; readonly stream: 'output' | 'error' }
);

/** One run of a program. */
export interface Run {
  /** Sends lines and waits for one that is not empty, for so many seconds of the program's own time. */
  ask(lines: readonly string[], seconds: number): Promise<string | Breakdown>;
  /** Waits a moment after a line that makes no sense, and says whether it was the start of a flood. */
  flood(): Promise<Breakdown | undefined>;
  /** A line that has been printed and was not asked for. */
  readonly surplus: string | undefined;
  /** Ends the program and everything that it started. */
  stop(): void;
}

/** Starts a run. Once the time limit has passed, `ask` throws `TimeIsUp`. */
export type Launch = () => Run;

export class TimeIsUp extends Error {}
