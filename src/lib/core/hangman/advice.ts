/** The best moves for both players, computed with the solver. */
import { max } from 'd3-array';
import { bounds, type Bounds, type Watch } from '../bounds.ts';
import { Clock } from '../clock.ts';
import { InputError } from '../input-error.ts';
import { familiesOf, isMiss, type Family } from './families.ts';
import { hasGuessed, type Game } from './game.ts';
import { greedyOrder, greedyReply } from './greedy.ts';
import { answersOpenTo } from './opponent.ts';
import type { Approach, HangmanSolver, Share } from './solver.ts';

/**
 * Returns a best guess, with the misses still to come. If time runs out, it returns the best guess so far, which
 * costs at most `upper` misses.
 */
export function bestGuess(solver: HangmanSolver, game: Game, watch?: Watch): Bounds & { guess: number } {
  const blank = game.mask.indexOf(null);
  if (blank < 0) throw new InputError('The word is spelled, so there is nothing left to guess.');
  const { lower, upper, guess } = solver.plan(game.words, watch);
  return { ...bounds(lower, upper), guess: guess ?? game.dictionary.words[game.words[0]][blank] };
}

const GLANCE_SECONDS = 0.1;
const ALONE: Share = { index: 0, count: 1 };

export interface RatedFamily extends Family {
  /** The misses to come if the setter keeps this family, this turn's included. */
  readonly value: Bounds;
}

/** Adds the miss of this turn, if keeping `family` is one. */
function withCost(game: Game, guess: number, family: Family, { lower, upper }: Bounds): Bounds {
  const cost = isMiss(family) && !hasGuessed(game, guess) ? 1 : 0;
  return bounds(lower + cost, upper + cost);
}

/** A family with less than this share of the words is solved too quickly to need its own progress report. */
const LEAST_PART_TO_REPORT = 1 / 32;

export interface Rating extends Approach {
  /** Called with all the replies, as their values come in. */
  readonly onRated?: (replies: RatedFamily[]) => void;
}

/**
 * Rates the setter's replies to `guess`, best first. Among equal values the miss comes first, then greedy's order.
 * The time limit covers all replies together, and progress is reported for the best. When several solvers share the
 * work, they divide the smaller families between them and all search the largest.
 */
export function rateReplies(
  solver: HangmanSolver,
  game: Game,
  guess: number,
  watch: Rating = {},
): RatedFamily[] {
  const clock = new Clock(watch.timeLimit);
  const rule = solver.ties === 'any' ? undefined : solver.ties;
  const families = greedyOrder(familiesOf(game.dictionary, game.words, guess), rule);
  // Until a family is searched, all that is known is that each miss rules out a word and a symbol.
  const rated = families.map((family) => ({
    ...family,
    value: withCost(
      game,
      guess,
      family,
      bounds(0, Math.min(family.words.length, game.dictionary.symbols.length) - 1),
    ),
  }));
  const report = () => watch.onRated?.(rated.map((family) => ({ ...family })).sort(bestForSetter));
  const search = (family: (typeof rated)[number], limits: Approach) => {
    if (family.value.exact) return;
    family.value = withCost(game, guess, family, solver.value(family.words, limits));
    if (family.words.length >= LEAST_PART_TO_REPORT * game.words.length) report();
    // Even with no time left the solver reads the whole dictionary, and there can be thousands of families.
    clock.spend(game.dictionary.words.length);
  };
  // Shares are dealt in one order under every tie rule, which is the order that `isShareRated` checks.
  const [largest, ...others] = greedyOrder(rated);
  const { share = ALONE } = watch;
  const own = others.filter((_, i) => i % share.count === share.index);
  clock.run(() => {
    if (clock.secondsLeft < Infinity) {
      // Early bounds often show which reply is best, so search every family briefly before searching any in full.
      for (const family of [largest, ...own])
        search(family, { timeLimit: Math.min(GLANCE_SECONDS, clock.secondsLeft / 4) });
    }
    // Smallest first, so that one hard family cannot use up the time of the easy ones.
    for (const family of own.toReversed()) search(family, { timeLimit: clock.secondsLeft });
  });
  report();
  const onProgress = (progress: Bounds) =>
    watch.onProgress?.(larger(bestValue(others), withCost(game, guess, largest, progress)));
  clock.run(() => search(largest, { timeLimit: clock.secondsLeft, onProgress, share }));
  return rated.sort(bestForSetter);
}

/** The misses to come after `guess`, its own included, when the solver's setter answers it. */
export function guessValue(solver: HangmanSolver, game: Game, guess: number, watch: Watch = {}): Bounds {
  if (solver.opponent === 'optimal') return bestValue(rateReplies(solver, game, guess, watch));
  const clock = new Clock(watch.timeLimit);
  return answersOpenTo(solver, guess, familiesOf(game.dictionary, game.words, guess))
    .map((family) =>
      withCost(game, guess, family, solver.value(family.words, { timeLimit: clock.secondsLeft })),
    )
    .reduce(larger);
}

/** Says whether this solver has exact values for all the families in its share of the work. */
export function isShareRated(replies: readonly RatedFamily[], { index, count }: Share = ALONE): boolean {
  const [largest, ...others] = greedyOrder(replies);
  return largest.value.exact && others.every(({ value }, i) => value.exact || i % count !== index);
}

/** What several ratings of the same replies prove together, best first. */
export function mergeRatings(ratings: readonly (readonly RatedFamily[])[]): RatedFamily[] {
  const [first, ...others] = ratings.map((replies) => greedyOrder(replies));
  return first
    .map((family, i) => ({
      ...family,
      value: others.reduce((value, other) => narrower(value, other[i].value), family.value),
    }))
    .sort(bestForSetter);
}

/** Returns the first reply if no further search could find a better one, and otherwise undefined. */
export function provedBest([best, ...others]: readonly RatedFamily[]): RatedFamily | undefined {
  const winsTie = (other: RatedFamily) =>
    isMiss(best) || (!isMiss(other) && greedyReply([best, other]) === best);
  const isBeaten = (other: RatedFamily) => other.value.upper < best.value.lower + Number(winsTie(other));
  return others.every(isBeaten) ? best : undefined;
}

/**
 * A quick test, with no search, that a miss is a best answer to a new guess. If the miss leaves k words that share no
 * symbol, it forces k misses in all. A hit that leaves s words forces at most s − 1.
 */
export function isMissEvidentlyBest({ dictionary, words }: Game, guess: number): boolean {
  const families = familiesOf(dictionary, words, guess);
  const largestHit = max(families, (family) => (isMiss(family) ? 0 : family.words.length)) ?? 0;
  const taken = new Set<number>();
  let worth = 0;
  for (const w of families.find(isMiss)?.words ?? []) {
    if (dictionary.words[w].some((symbol) => taken.has(symbol))) continue;
    if (++worth >= largestHit - 1) return true;
    for (const symbol of dictionary.words[w]) taken.add(symbol);
  }
  return false;
}

/** The value of the best of `replies`. */
export const bestValue = (replies: readonly RatedFamily[]): Bounds =>
  replies.reduce((best, { value }) => larger(best, value), bounds(0, 0));

const larger = (a: Bounds, b: Bounds) => bounds(Math.max(a.lower, b.lower), Math.max(a.upper, b.upper));
const narrower = (a: Bounds, b: Bounds) => bounds(Math.max(a.lower, b.lower), Math.min(a.upper, b.upper));

const bestForSetter = (a: RatedFamily, b: RatedFamily) =>
  b.value.lower - a.value.lower || b.value.upper - a.value.upper || Number(isMiss(b)) - Number(isMiss(a));
