/** A family of sets, and the fewest elements that touch them all. */
import { setSystem } from '../../cover/set-system.ts';
import { watchedCover, type CoverWatch } from '../../cover/smallest-cover.ts';
import { InputError } from '../../input-error.ts';
import type { SourceSolution } from '../reduction.ts';

/** In the Hangman dictionary that encodes it, element e is symbol e and set j is word j. */
export interface SetFamily {
  /** The name of each element. */
  readonly elements: readonly string[];
  /** The elements of each set, ascending. */
  readonly sets: readonly (readonly number[])[];
  /** The name of each set, if the user gave them names. */
  readonly names?: readonly string[];
  /** True if set j holds element j for every j. That element then stands first in the set's word. */
  readonly startsWithOwn?: boolean;
}

export function requireNoEmptySet({ sets }: SetFamily): void {
  const empty = sets.findIndex((set) => set.length === 0);
  if (empty >= 0) throw new InputError(`Set ${empty + 1} is empty, so no element can touch it.`);
}

/** For each element, the sets that hold it. */
export const setsHolding = ({ elements, sets }: SetFamily) => setSystem(sets, elements.length).sets;

/** The sets that hold none of `chosen`. */
export const untouched = ({ sets }: SetFamily, chosen: readonly number[]): number[] =>
  [...sets.keys()].filter((j) => !sets[j].some((element) => chosen.includes(element)));

/** Touching every set is a set cover problem in which sets and elements swap roles, so the cover search solves it. */
export function smallestHittingSet(family: SetFamily, watch: CoverWatch = {}): SourceSolution {
  requireNoEmptySet(family);
  return watchedCover(setSystem(family.sets, family.elements.length), watch);
}
