/** Plays a setter, right or wrong, through some guesses. */
import type { Dictionary } from '../words/dictionary.ts';
import { hasGuessed, newGame, revealed, type Game } from '../hangman/game.ts';
import type { Tally } from './handout.ts';
import type { Setter } from './setters.ts';

/** What a program was seen to do in one turn. */
export interface Observation {
  readonly guess: number;
  readonly mask: Game['mask'];
  /** The misses that it charged for this guess. */
  readonly cost?: number;
  readonly remaining?: number;
}

export const sameMask = (a: Game['mask'], b: Game['mask']): boolean =>
  a.every((symbol, p) => symbol === b[p]);

/** The games that a setter may reach with one more guess. A repeated guess changes nothing. */
export function successors(setter: Setter, game: Game, guess: number): Game[] {
  if (hasGuessed(game, guess)) return [game];
  return setter(game, guess).map(({ positions, words, isCharged = positions.length === 0 }) => ({
    dictionary: game.dictionary,
    turns: [...game.turns, { guess, positions }],
    words,
    mask: revealed(game.mask, { guess, positions }),
    misses: game.misses + Number(isCharged),
  }));
}

/** The game before any guess and after each. */
export function run(setter: Setter, dictionary: Dictionary, guesses: readonly number[]): Game[] {
  const trace = [newGame(dictionary)];
  for (const guess of guesses) trace.push(successors(setter, trace[trace.length - 1], guess)[0]);
  return trace;
}

/** Returns the game before any guess and after each, for as long as the setter can give the answers that were seen. */
export function reproduce(setter: Setter, dictionary: Dictionary, seen: readonly Observation[]): Game[] {
  const trace = [newGame(dictionary)];
  for (const { guess, mask, cost, remaining } of seen) {
    const before = trace[trace.length - 1];
    const next = successors(setter, before, guess).find(
      (after) =>
        sameMask(after.mask, mask) &&
        (cost === undefined || cost === after.misses - before.misses) &&
        (remaining === undefined || remaining === after.words.length),
    );
    if (!next) break;
    trace.push(next);
  }
  return trace;
}

export const turnsReproduced = (...given: Parameters<typeof reproduce>): number =>
  reproduce(...given).length - 1;

/** The turns of a trace with no repeated guess, as a program with that tally shows them. */
export const observe = (trace: readonly Game[], tally: Tally = 'misses'): Observation[] =>
  trace.slice(1).map(({ turns, mask, misses, words }, turn) => ({
    guess: turns[turn].guess,
    mask,
    ...(tally === 'misses' ? { cost: misses - trace[turn].misses } : { remaining: words.length }),
  }));
