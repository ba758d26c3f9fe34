/**
 * Algorithm 1, GreedyCheater: keep a largest family. The paper does not say how to break ties, but course assignments
 * do, so there are several rules.
 */
import type { Dictionary } from '../words/dictionary.ts';
import { familiesOf, type Family } from './families.ts';
import { newGame, play, type Game } from './game.ts';

export const TIE_RULES = ['alphabetical', 'fewest', 'rightmost'] as const;
export type TieRule = (typeof TIE_RULES)[number];
/**
 * Under `any`, the setter takes whichever largest family is best for it. That takes a search, so `greedyReply` does
 * not accept it.
 */
export const TIES = [...TIE_RULES, 'any'] as const;
export type Ties = (typeof TIES)[number];

type Positions = readonly number[];

/**
 * Orders patterns alphabetically, with a blank before any letter. At the first difference, the later position wins,
 * since its pattern still has a blank where the other has a letter.
 */
function laterFirst(a: Positions, b: Positions): number {
  const i = a.findIndex((position, at) => position !== b[at]);
  return i < 0 || i >= b.length ? a.length - b.length : b[i] - a[i];
}

/** Negative when the rule prefers revealing `a` to revealing `b`. */
export const tieOrder: Record<TieRule, (a: Positions, b: Positions) => number> = {
  alphabetical: laterFirst,
  fewest: (a, b) => a.length - b.length || laterFirst(a, b),
  rightmost: (a, b) => a.length - b.length || laterFirst(a.toReversed(), b.toReversed()),
};

/** The families as greedy ranks them, its choice first. */
export function greedyOrder<F extends Family>(families: readonly F[], rule: TieRule = 'alphabetical'): F[] {
  return families.toSorted(
    (a, b) => b.words.length - a.words.length || tieOrder[rule](a.positions, b.positions),
  );
}

export const greedyReply = <F extends Family>(families: readonly F[], rule?: TieRule): F =>
  greedyOrder(families, rule)[0];

/** The game against greedy before any guess and after each. */
export function greedyTrace(dictionary: Dictionary, guesses: readonly number[], rule?: TieRule): Game[] {
  const trace = [newGame(dictionary)];
  for (const [turn, guess] of guesses.entries()) {
    const { positions } = greedyReply(familiesOf(dictionary, trace[turn].words, guess), rule);
    trace.push(play(trace[turn], { guess, positions }));
  }
  return trace;
}
