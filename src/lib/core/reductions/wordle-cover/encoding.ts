/**
 * Wordle's Theorem 1: Set Cover, to Almost Set Cover, to a dictionary with W = c + 1.
 * The article omits the dictionary, so this one is ours. docs/reductions.md gives the argument.
 */
import { least, range } from 'd3-array';
import { Clock } from '../../clock.ts';
import { setSystem } from '../../cover/set-system.ts';
import { smallestCover } from '../../cover/smallest-cover.ts';
import type { Dictionary } from '../../words/dictionary.ts';
import { InputError } from '../../input-error.ts';
import { listed } from '../../prose.ts';
import type { WordleGame, WordleTurn } from '../../wordle/game.ts';
import { GREEN, YELLOW } from '../../wordle/marking.ts';
import type { SetFamily } from '../hitting-set/set-family.ts';
import type { Mirror } from '../reduction.ts';

/** Builds a family whose elements are named 1 to `size`. In `sets`, they are counted from 0. */
export const setFamily = (size: number, sets: SetFamily['sets']): SetFamily => ({
  elements: range(size).map((i) => `${i + 1}`),
  sets,
});

export const setName = (set: number): string =>
  `S${`${set + 1}`.replace(/\d/g, (digit) => '₀₁₂₃₄₅₆₇₈₉'[Number(digit)])}`;

export const uncovered = ({ elements, sets }: SetFamily, chosen: readonly number[]): number[] =>
  [...elements.keys()].filter((i) => !chosen.some((set) => sets[set].includes(i)));

/** Why the reduction cannot take this family, if it cannot. */
export function setFamilyProblem(family: SetFamily): string | undefined {
  if (family.elements.length < 2) return 'The family needs at least two elements.';
  const lone = uncovered(family, [...family.sets.keys()]).map((i) => family.elements[i]);
  return lone.length > 0 ? `${listed(lone)} ${lone.length > 1 ? 'are' : 'is'} in no set.` : undefined;
}

function requireSound(family: SetFamily): void {
  const problem = setFamilyProblem(family);
  if (problem) throw new InputError(problem);
}

/**
 * Gives each element a twin in the same sets. Leaving one element uncovered then leaves two, so every almost cover is
 * a cover.
 */
export const doubled = ({ elements, sets }: SetFamily): SetFamily => ({
  elements: elements.flatMap((name) => [name, `${name}′`]),
  sets: sets.map((set) => set.flatMap((i) => [2 * i, 2 * i + 1])),
});

function coverOf({ sets }: SetFamily, elements: readonly number[]): readonly number[] {
  const holders = elements.map((i) => [...sets.keys()].filter((set) => sets[set].includes(i)));
  return smallestCover(setSystem(holders, sets.length), new Clock()).sets;
}

/** The fewest sets that cover every element. */
export function smallestSetCover(family: SetFamily): readonly number[] {
  requireSound(family);
  return coverOf(family, [...family.elements.keys()]);
}

/** The fewest sets that cover all the elements but at most one. */
export function smallestAlmostCover(family: SetFamily): readonly number[] {
  requireSound(family);
  const all = [...family.elements.keys()];
  const covers = all.map((spared) => coverOf(family, all.toSpliced(spared, 1)));
  return least(covers, (cover) => cover.length) ?? [];
}

export interface CoverEncoding {
  /** Word i stands for element i, and the words of the sets follow. */
  readonly dictionary: Dictionary;
  /** The index of each set's word. Equal sets share a word. */
  readonly wordOfSet: readonly number[];
}

export const [ZERO, ONE] = [0, 1];

const privateSymbol = (i: number) => (i < 26 ? String.fromCharCode(97 + i) : `s${i + 1}`);

/** A set has 1 at its elements and 0 elsewhere; element i has 1 at position i and a private symbol elsewhere. */
export function coverEncoding(family: SetFamily): CoverEncoding {
  requireSound(family);
  const size = family.elements.length;
  // All set-words agree in the extra last position, so a green there tells them from element-words.
  const positions = range(size + 1);
  const distinct = [...new Map(family.sets.map((set) => [set.join(), set])).values()];
  const words = [
    ...range(size).map((i) => positions.map((p) => (p === i ? ONE : 2 + i))),
    ...distinct.map((set) => positions.map((p) => (set.includes(p) ? ONE : ZERO))),
  ];
  return {
    dictionary: { symbols: ['0', '1', ...range(size).map(privateSymbol)], words },
    wordOfSet: family.sets.map((set) => size + distinct.findIndex((other) => other.join() === set.join())),
  };
}

/** What a game means for the sets, up to the first answer that no uncovered element would give. */
export interface CoverMirror extends Mirror {
  readonly isHit: boolean;
}

export function coverMirror(
  family: SetFamily,
  { wordOfSet }: CoverEncoding,
  { turns }: WordleGame,
): CoverMirror {
  // Between two element-words the 1 is yellow. Only the empty set's word leaves it grey.
  const isHit = ({ guess, marking }: WordleTurn) =>
    marking.includes(GREEN) || (guess < family.elements.length && !marking.includes(YELLOW));
  const end = turns.findIndex(isHit);
  const guesses = [...new Set((end < 0 ? turns : turns.slice(0, end)).map(({ guess }) => guess))];
  const chosen = guesses.map((w) => wordOfSet.indexOf(w)).filter((set) => set >= 0);
  return {
    set: chosen,
    open: uncovered(family, chosen).filter((i) => !guesses.includes(i)),
    isHit: end >= 0,
  };
}
