import type { Point } from '../../figure/geometry.ts';
import type { Scene } from '../../figure/scene.ts';
import type { Reduction } from '../reduction.ts';
import type { Sentence } from '../sentence.ts';
import type { SetFamily } from './set-family.ts';
import type { SetMarks } from './mirror.ts';

/** How a problem speaks of elements that touch sets. The examples are Vertex Cover's. */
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
  /** For a picture whose sets are links, so that a key to its vertices must not speak of them. */
  readonly setsAreLinks?: boolean;
}

/** A problem that asks for few elements that touch every set. This is all that its reduction and its proof need. */
export interface SetProblem<Instance> {
  readonly name: string;
  readonly quantity: Reduction<Instance>['quantity'];
  readonly wording: Wording;
  /** Who proved that it is NP-hard, as a sentence. */
  readonly hardness: string;
  setFamilyOf(instance: Instance): SetFamily;
  /** A set as a sentence names it. */
  nameSet(instance: Instance, set: number): Sentence;
  /** The same in a box of a picture: from 4 to 10 characters fit best. */
  labelSet(instance: Instance, set: number): string;
  /** Its own picture. `elementLook` and `setLook` give the usual looks. */
  scene(
    drawn: { readonly instance: Instance; readonly positions: readonly Point[] },
    marks?: SetMarks,
  ): Scene;
}
