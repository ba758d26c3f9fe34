import type * as v from 'valibot';
import type { Figure } from '../figure/figure.ts';
import type { Edge, Graph } from '../graph/graph.ts';
import type { RatedFamily } from '../hangman/advice.ts';
import type { Game } from '../hangman/game.ts';
import { listed } from '../prose.ts';
import type { Clash } from '../reductions/clashes.ts';

/** A guess under review, with every answer that the setter had. */
export interface ReviewedGuess {
  /** The game before the guess. */
  readonly game: Game;
  readonly guess: number;
  readonly families: readonly RatedFamily[];
  /** Labels such as "kept", each with the positions of the family that it marks. */
  readonly marks: Readonly<Record<string, readonly number[]>>;
}

/** A few sentences, and what they point at in the picture. */
export interface Remark {
  readonly text: string;
  readonly vertices?: readonly number[];
  readonly edges?: readonly Edge[];
  readonly words?: readonly number[];
  readonly symbols?: readonly number[];
  readonly clashes?: readonly Clash[];
  readonly move?: ReviewedGuess;
  /** A complete game that demonstrates the text. */
  readonly game?: Game;
}

export interface Grade extends Remark {
  readonly isRight: boolean;
}

/** One side of a printed exercise: the sheet or the key. */
export interface Printed {
  /** Leading spaces indent a line. */
  readonly lines: readonly string[];
  readonly figures: readonly Figure[];
}

/** One student's instance of an exercise. Answers are plain JSON. */
export interface ExerciseProblem<Answer> {
  readonly question: string;
  /** The answer before the student has done anything. */
  readonly blank: Answer;
  /** The schema of every answer that a student can give, whether right or wrong. */
  readonly schema: v.GenericSchema<unknown, Answer>;
  check(answer: Answer): Grade;
  /** The hints, from the smallest to one that nearly gives the solution. */
  readonly hints: readonly Remark[];
  readonly solution: Remark & { readonly answer: Answer };
  /** What is printed below the question on the sheet, and below the solution in the key. */
  printed(): { readonly sheet: Printed; readonly key: Printed };
}

export const right = (remark: Remark): Grade => ({ ...remark, isRight: true });
export const wrong = (remark: Remark): Grade => ({ ...remark, isRight: false });

export const namesOf = ({ labels }: Pick<Graph, 'labels'>, vertices: readonly number[]): string =>
  listed(
    vertices.map((v) => labels[v]),
    Infinity,
  );

/**
 * Calls `draw` until it returns an instance. Instances are judged by exact values only, so the seed alone decides the
 * result.
 */
export function firstGood<Instance>(draw: () => Instance | undefined): Instance {
  for (;;) {
    const instance = draw();
    if (instance) return instance;
  }
}
