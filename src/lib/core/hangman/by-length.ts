/** The optimal and the greedy value of each dictionary in a word list. */
import { groups, sort } from 'd3-array';
import { bounds, type Bounds, type Watch } from '../bounds.ts';
import { wordLength, type Dictionary } from '../words/dictionary.ts';
import type { Ties } from './greedy.ts';
import { solve, type Solution } from './solver.ts';

export interface LengthValues {
  /** The word length. */
  readonly at: number;
  readonly optimal: Solution;
  readonly greedy: Bounds;
}

/** Combines what several searches have proved, shortest words first. */
export function mergeLengths(lists: readonly (readonly LengthValues[])[]): LengthValues[] {
  const tightest = (all: Bounds[]) =>
    bounds(Math.max(...all.map(({ lower }) => lower)), Math.min(...all.map(({ upper }) => upper)));
  const merged = groups(lists.flat(), ({ at }) => at).map(([at, same]) => {
    const optimal = tightest(same.map((each) => each.optimal));
    return {
      at,
      optimal: { ...optimal, states: Math.max(...same.map((each) => each.optimal.states)) },
      greedy: tightest([...same.map((each) => each.greedy), bounds(0, optimal.upper)]),
    };
  });
  return sort(merged, ({ at }) => at);
}

/** Seconds for each search in each round. The chosen length has no limit, and comes between these two lists. */
const QUICK_ROUNDS = [0.05, 0.5];
const SLOW_ROUNDS = [3, 15];

export interface LengthsOptions {
  /** The length that is searched until its values are exact. */
  readonly chosen?: number;
  /** What earlier searches have proved. An exact value is not searched for again. */
  readonly known?: readonly LengthValues[];
  readonly onProgress?: (values: LengthValues[]) => void;
}

export function valuesByLength(
  dictionaries: readonly Dictionary[],
  ties: Ties,
  { chosen, known = [], onProgress }: LengthsOptions = {},
): LengthValues[] {
  let values = mergeLengths([known]);
  const add = (found: LengthValues) => {
    values = mergeLengths([values, [found]]);
    onProgress?.(values);
  };

  // A new solver for each search keeps memory under one cap, and makes `states` count the whole proof.
  function search(dictionary: Dictionary, timeLimit?: number) {
    const at = wordLength(dictionary);
    const before = values.find((each) => each.at === at);
    if (before?.optimal.exact && before.greedy.exact) return;
    const watch = (change: (soFar: Bounds) => Partial<LengthValues>): Watch => ({
      timeLimit,
      onProgress: before && ((soFar) => add({ ...before, ...change(soFar) })),
    });
    const optimal = before?.optimal.exact
      ? before.optimal
      : solve(
          dictionary,
          watch((soFar) => ({ optimal: { ...soFar, states: 0 } })),
        );
    if (before) add({ ...before, optimal });
    const greedy = before?.greedy.exact
      ? before.greedy
      : solve(dictionary, { setter: 'greedy', ties, ...watch((soFar) => ({ greedy: soFar })) });
    add({ at, optimal, greedy });
  }

  const first = dictionaries.filter((dictionary) => wordLength(dictionary) === chosen);
  const others = dictionaries.filter((dictionary) => !first.includes(dictionary)).reverse();
  for (const seconds of QUICK_ROUNDS) for (const each of [...first, ...others]) search(each, seconds);
  for (const each of first) search(each);
  for (const seconds of SLOW_ROUNDS) for (const each of others) search(each, seconds);
  return values;
}

/** Section 6: Equation 2 needs at most σ · n · 2^σ · 2^k table cells, for the σ symbols that occur. */
export function fixedParameterBound(dictionary: Dictionary) {
  const sigma = new Set(dictionary.words.flat()).size;
  const [n, k] = [dictionary.words.length, wordLength(dictionary)];
  return { sigma, n, k, cells: BigInt(sigma * n) << BigInt(sigma + k) };
}
