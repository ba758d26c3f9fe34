import type { Point } from '../../figure/geometry.ts';
import type { Scene } from '../../figure/scene.ts';
import { counted } from '../../prose.ts';
import type { ListedReduction } from '../reduction.ts';
import type { Sentence } from '../sentence.ts';
import type { SetFamily } from './set-family.ts';
import type { SetMarks } from './mirror.ts';

/** The words that a problem uses for its elements and sets. The examples below are those of Vertex Cover. */
export interface Wording {
  /** "vertex", "vertices" */
  readonly element: string;
  readonly elements: string;
  /** "edge", "edges" */
  readonly set: string;
  readonly sets: string;
  /** "cover", "covers", "covered", "uncovered" */
  readonly touch: string;
  readonly touches: string;
  readonly touched: string;
  readonly untouched: string;
  /** What a solution must touch: "every edge". */
  readonly all: string;
  /** "vertex cover" */
  readonly solution: string;
  /** "An edge is covered by its two ends." */
  readonly rule: string;
  /** The proof's letter for a set, and that set's elements: "E", "the two ends of $E$". */
  readonly variable: string;
  readonly members: string;
  /** Who answers the problem's question, such as "the graph". By default it is the problem's name. */
  readonly source?: string;
  /** Said of an element of a solution, in place of "chosen" and "is chosen". */
  readonly chosen?: string;
  readonly joins?: string;
  /** True if the picture draws the sets as edges, so that the legend of its vertices must not mention them. */
  readonly setsAreLinks?: boolean;
}

/**
 * A problem that asks for the fewest elements that touch every set. Its reduction and proof are built from these
 * fields alone.
 */
export interface SetProblem<Instance> extends Pick<
  ListedReduction<Instance>,
  'id' | 'name' | 'input' | 'quantity'
> {
  readonly wording: Wording;
  /** Who proved that it is NP-hard, as a sentence. */
  readonly hardness: string;
  setFamilyOf(instance: Instance): SetFamily;
  /** How a sentence refers to a set. */
  nameSet(instance: Instance, set: number): Sentence;
  /** How it refers to several, if their names are short. Otherwise they are only counted. */
  nameSets?(instance: Instance, sets: readonly number[]): Sentence;
  /** A set's label in a box of a picture. From 4 to 10 characters fit best. */
  labelSet(instance: Instance, set: number): string;
  /** Draws the instance. `elementLook` and `setLook` give the usual styles. */
  scene(
    drawn: { readonly instance: Instance; readonly positions: readonly Point[] },
    marks?: SetMarks,
  ): Scene;
}

/** "a, b and c", or "3 edges". */
export const someSets = <Instance>(
  problem: SetProblem<Instance>,
  instance: Instance,
  sets: readonly number[],
): Sentence =>
  problem.nameSets?.(instance, sets) ?? [counted(sets.length, problem.wording.set, problem.wording.sets)];

/** "a vertex cover", or "an edge cover". */
export const aSolution = ({ wording: { solution } }: { wording: Wording }): string =>
  `${/^[aeiou]/.test(solution) ? 'an' : 'a'} ${solution}`;
