/** The setters that need no search. The optimal one is `WordleSolver.reply`. */
import { bucketsOf, type Bucket, type WordleGame } from './game.ts';
import { GREEN, markingOf, YELLOW, type Mark, type Marking } from './marking.ts';

export const WORDLE_SETTERS = ['honest', 'largest', 'optimal'] as const;

export type WordleSetter = (typeof WORDLE_SETTERS)[number];

/**
 * The honest setter's secret: word number `ticket`, modulo the dictionary's size. If another setter has ruled that
 * word out, it is the next one that fits.
 */
export const secretOf = (
  { dictionary, words }: Pick<WordleGame, 'dictionary' | 'words'>,
  ticket: number,
): number => words.find((w) => w >= ticket % dictionary.words.length) ?? words[0];

export const honestReply = ({ dictionary: { words } }: WordleGame, guess: number, secret: number): Marking =>
  markingOf(words[guess], words[secret]);

const count = ({ marking }: Bucket, mark: Mark) => marking.split(mark).length - 1;

/**
 * Sorts the buckets largest first, then by fewest greens and fewest yellows. The winning bucket therefore comes last.
 */
export function bucketsBySize({ dictionary, words }: WordleGame, guess: number): Bucket[] {
  return bucketsOf(dictionary, words, guess).sort(
    (a, b) =>
      b.words.length - a.words.length ||
      count(a, GREEN) - count(b, GREEN) ||
      count(a, YELLOW) - count(b, YELLOW),
  );
}

export const largestReply = (game: WordleGame, guess: number): Marking =>
  bucketsBySize(game, guess)[0].marking;
