/** The interface of a reduction. Each folder beside this file implements it in its own `reduction.ts`. */
import type { GenericSchema } from 'valibot';
import type { Bounds } from '../bounds.ts';
import type { CoverWatch } from '../cover/smallest-cover.ts';
import type { Game as HangmanGame } from '../hangman/game.ts';
import type { Reading } from '../text/typed-list.ts';
import type { Dictionary } from '../words/dictionary.ts';
import type { Argument, Solved } from './argument.ts';

/** Bounds on the size of an instance's smallest solution. */
export interface SourceSolution extends Bounds {
  /** A solution of size `upper`: the vertices of a dominating set, say. */
  readonly set: readonly number[];
}

/** What the guesses of a game mean in the source problem. */
export interface Mirror {
  /** The partial solution: what the missed guesses stand for, in the order in which they were made. */
  readonly set: readonly number[];
  /**
   * What is still to be dominated or covered. It is computed from the instance, so it is an independent check on the
   * words left.
   */
  readonly open: readonly number[];
}

/** A way to turn an instance of a hard problem into a dictionary whose value W reveals the answer. */
export interface Reduction<Instance, Game = HangmanGame, Seen extends Mirror = Mirror> {
  /** The letter for the size of a smallest solution, such as γ. */
  readonly quantity: { readonly name: string; readonly tex: string };
  /** Solves the source problem directly, without using the game. */
  solve(instance: Instance, watch?: CoverWatch): SourceSolution;
  /** Throws an InputError for an instance that the reduction cannot take. */
  encode(instance: Instance): Dictionary;
  /** The theorem: where W lies when a smallest solution has this size. */
  valueFor(size: number): Bounds;
  mirror(instance: Instance, game: Game): Seen;
  /** The proof of the theorem, in reading order. The last argument is the theorem itself. */
  readonly arguments?: readonly Argument<Solved<Instance>>[];
}

/** How an instance that is not a graph comes in. */
export interface TypedInput<Instance> {
  /** The values of `--format` that `read` takes. */
  readonly formats?: readonly string[];
  /** Throws an InputError. */
  read(text: string, format?: string): Reading<Instance>;
  /** Such as "3 variables (x, y and z) and 2 clauses", so that a misreading shows at once. */
  describe(instance: Instance): string;
  /** Whether a page may try to solve it without a worker. */
  isSmall(instance: Instance): boolean;
  /** What the library accepts as an instance. */
  readonly schema: GenericSchema;
}

/** A reduction with all that `all.ts` needs to offer it everywhere. */
export interface ListedReduction<Instance, Seen extends Mirror = Mirror> extends Required<
  Reduction<Instance, HangmanGame, Seen>
> {
  /** Links, storage and `reduce --from` hold this, so it must never change. */
  readonly id: string;
  /** The problem's name, for the menu. */
  readonly name: string;
  readonly input: 'graph' | TypedInput<Instance>;
  /** What W says about this instance, as a sentence. */
  meaning(instance: Instance): string;
}
