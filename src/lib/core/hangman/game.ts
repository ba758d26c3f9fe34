import { InputError } from '../input-error.ts';
import { allWords, wordLength, type Dictionary } from '../words/dictionary.ts';
import { familiesOf, isMiss } from './families.ts';

/** A guess and the setter's answer: the positions at which it is revealed. */
export interface Turn {
  readonly guess: number;
  readonly positions: readonly number[];
}

/** What both players know after some turns. Immutable. */
export interface Game {
  readonly dictionary: Dictionary;
  readonly turns: readonly Turn[];
  /** The words still possible. */
  readonly words: readonly number[];
  readonly mask: readonly (number | null)[];
  readonly misses: number;
}

export function newGame(dictionary: Dictionary): Game {
  const mask = Array<null>(wordLength(dictionary)).fill(null);
  return { dictionary, turns: [], words: allWords(dictionary), mask, misses: 0 };
}

export const hasGuessed = (game: Game, symbol: number): boolean =>
  game.turns.some((turn) => turn.guess === symbol);

export const revealed = (mask: Game['mask'], { guess, positions }: Turn): Game['mask'] =>
  mask.map((symbol, p) => (positions.includes(p) ? guess : symbol));

/** The game after one more turn. A repeated guess costs nothing. */
export function play(game: Game, { guess, positions }: Turn): Game {
  const family = familiesOf(game.dictionary, game.words, guess).find(
    (candidate) => candidate.positions.join() === positions.join(),
  );
  if (!family) throw new InputError(`No word fits the answer in turn ${game.turns.length + 1}.`);
  return {
    dictionary: game.dictionary,
    turns: [...game.turns, { guess, positions }],
    words: family.words,
    mask: revealed(game.mask, { guess, positions }),
    misses: game.misses + (isMiss(family) && !hasGuessed(game, guess) ? 1 : 0),
  };
}

/** Returns the game before the first turn and after each turn. */
export function gameTrace(dictionary: Dictionary, turns: readonly Turn[]): Game[] {
  const trace = [newGame(dictionary)];
  for (const turn of turns) trace.push(play(trace[trace.length - 1], turn));
  return trace;
}

/** The setter wins on the d-th miss (Section 4), the guesser once the word is spelled. */
export function winner(game: Game, d: number): 'guesser' | 'setter' | undefined {
  if (game.misses >= d) return 'setter';
  return game.mask.includes(null) ? undefined : 'guesser';
}
