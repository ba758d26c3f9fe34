/** One rule on one graph. */
import { Clock } from '../../clock.ts';
import type { PlacedGraph } from '../../graph/formats/builder.ts';
import type { Turn } from '../../hangman/game.ts';
import { playOut } from '../../hangman/playout.ts';
import { HangmanSolver, solve } from '../../hangman/solver.ts';
import { counted } from '../../prose.ts';
import type { Dictionary } from '../../words/dictionary.ts';
import type { EncodingRule } from '../rule.ts';
import { claimOf, wordsOf, type Encoded } from './words.ts';

export interface Trial extends PlacedGraph, Encoded {
  /** W, exactly. */
  readonly misses: number;
  /** Undefined if the rule has no claim. */
  readonly claimed?: number;
}

/**
 * The solver is exact, and sees only the words. Its plain search shares no code with the quantities, so agreement with
 * a claim says more. But that search doubles with each symbol, and `arrange` can add one for each word.
 */
const MOST_PLAIN_SYMBOLS = 10;

/** The result is undefined if an enclosing `withinSeconds` runs out, so that a bound is never taken for W. */
export function tryRule(rule: EncodingRule, { graph, positions }: PlacedGraph): Trial | undefined {
  const clock = new Clock();
  if (clock.secondsLeft === 0) return undefined;
  try {
    const encoded = wordsOf(rule, { graph, positions });
    const claimed = claimOf(rule, { graph, positions });
    const plain = encoded.words.symbols.length <= MOST_PLAIN_SYMBOLS;
    const { exact, lower } = solve(encoded.words, { plain });
    return exact ? { graph, positions, ...encoded, misses: lower, claimed } : undefined;
  } catch (error) {
    // A rule that is cut short throws, through no fault of its own.
    if (clock.secondsLeft === 0) return undefined;
    throw error;
  }
}

export const fails = ({ misses, claimed }: Pick<Trial, 'misses' | 'claimed'>): boolean =>
  claimed !== undefined && misses !== claimed;

/** A whole game in which both sides play perfectly, so it has exactly W misses. It is empty if time runs out. */
export function lineOfPlay(words: Dictionary): Turn[] {
  const turns = playOut(new HangmanSolver(words), words, [], { finish: true });
  return new Clock().secondsLeft === 0 ? [] : turns.map(({ guess, positions }) => ({ guess, positions }));
}

/** Says which player beats the claim. */
export function describeFailure({ misses, claimed }: { misses: number; claimed: number }): string {
  const count = counted(misses, 'miss', 'misses');
  return misses > claimed
    ? `The claim is ${claimed}, but the setter can force ${count}, whatever the guesser does.`
    : `The claim is ${claimed}, but the guesser can finish with ${count}, whatever the setter does.`;
}
