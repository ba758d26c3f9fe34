import type { Point } from '../../figure/geometry.ts';
import type { Scene } from '../../figure/scene.ts';
import type { Reduction } from '../reduction.ts';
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
  /** "vertex cover" */
  readonly solution: string;
  /** "An edge is covered by its two ends." */
  readonly rule: string;
  /** True if the picture draws the sets as edges, so that the legend of its vertices must not mention them. */
  readonly setsAreLinks?: boolean;
}

/**
 * A problem that asks for the fewest elements that touch every set. Its reduction and proof are built from these
 * fields alone.
 */
export interface SetProblem<Instance> {
  readonly name: string;
  readonly quantity: Reduction<Instance>['quantity'];
  readonly wording: Wording;
  /** Who proved that it is NP-hard, as a sentence. */
  readonly hardness: string;
  setFamilyOf(instance: Instance): SetFamily;
  /** How a sentence refers to a set. */
  nameSet(instance: Instance, set: number): Sentence;
  /** A set's label in a box of a picture. From 4 to 10 characters fit best. */
  labelSet(instance: Instance, set: number): string;
  /** Draws the instance. `elementLook` and `setLook` give the usual styles. */
  scene(
    drawn: { readonly instance: Instance; readonly positions: readonly Point[] },
    marks?: SetMarks,
  ): Scene;
}
