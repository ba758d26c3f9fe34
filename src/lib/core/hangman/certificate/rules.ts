/**
 * The rules of the game, written a second time for the checker, so that a fault in the solver's rules is not repeated
 * here.
 */
import { group, least, max } from 'd3-array';

export type SpelledWord = readonly string[];

/** A mistake that makes a certificate invalid. */
export class Flaw extends Error {}

export function demand(holds: unknown, flaw: string): asserts holds {
  if (!holds) throw new Flaw(flaw);
}

export function patternOf(word: SpelledWord, guess: string): string {
  let pattern = '';
  for (const symbol of word) pattern += symbol === guess ? 'x' : '-';
  return pattern;
}

export const cost = (pattern: string): number => (pattern.includes('x') ? 0 : 1);

export const split = (words: readonly SpelledWord[], guess: string): Map<string, SpelledWord[]> =>
  group(words, (word) => patternOf(word, guess));

const revealed = (pattern: string) => pattern.replaceAll('-', '').padStart(pattern.length, '-');

/**
 * For each tie rule, a sort key for patterns. Greedy takes the pattern whose key sorts first, and a dash sorts before
 * an x.
 */
const TIE_KEYS = {
  alphabetical: (pattern: string) => pattern,
  fewest: (pattern: string) => revealed(pattern) + pattern,
  rightmost: (pattern: string) =>
    revealed(pattern) + [...pattern].reduce((key, mark) => (mark === 'x' ? '0' : '1') + key, ''),
};

export type Ties = keyof typeof TIE_KEYS | 'any';

/** Of the patterns of the largest families, those that greedy may keep. */
export const keptPatterns = (tied: readonly string[], ties: Ties): readonly string[] =>
  ties === 'any' || tied.length === 1 ? tied : [least(tied, TIE_KEYS[ties]) ?? tied[0]];

/** The families that the setter may keep: all of them, unless it is greedy with these `ties`. */
export function answers<W>(families: Map<string, W[]>, ties?: Ties): [string, W[]][] {
  if (!ties) return [...families];
  const size = max(families.values(), (family) => family.length);
  const tied = [...families.keys()].filter((pattern) => families.get(pattern)?.length === size);
  return keptPatterns(tied, ties).map((pattern) => [pattern, families.get(pattern) as W[]]);
}
