/** What the arguments about one family of sets share. */
import { bounds, describeBounds, type Bounds } from '../../../bounds.ts';
import { remembered } from '../../../remembered.ts';
import type { Argument, Example, Illustration } from '../../argument.ts';
import { greedyGuesses, playUntilHit } from '../../guesses.ts';
import { say, type Sentence } from '../../sentence.ts';
import { gameLegend, solutionLegend } from '../looks.ts';
import { marksOf, mirrorOf, type SetMarks } from '../mirror.ts';
import type { SetProblem } from '../problem.ts';

type Heading = Pick<Argument<unknown>, 'id' | 'tag'>;

/** What differs between the paper's proof and the one for any sets: how the words are spelled, and the headings. */
export interface Construction {
  /** True if short words are padded with letters that are no elements. */
  readonly hasFillers: boolean;
  readonly headings: Record<'properWords' | 'guesserWins' | 'setterWins' | 'hardness', Heading>;
  /** The theorem's statement, its hard question, and the line in which it makes the words. */
  readonly theorem: {
    readonly statement: string;
    readonly question: string;
    readonly encode: { readonly claim: string; readonly reason: string };
  };
}

const greedySolution = remembered(greedyGuesses);

/** A smallest solution or, until one is proved, the best so far. Before the search reports, that is a greedy one. */
export const bestSolution = ({ smallest, size, dictionary }: Example<unknown>): readonly number[] =>
  smallest ?? size?.set ?? greedySolution(dictionary);

/** What is known of the size of a smallest solution. */
export function sizeOf(example: Example<unknown>): Bounds {
  const { smallest, size } = example;
  if (smallest) return bounds(smallest.length, smallest.length);
  return bounds(size?.lower ?? 1, bestSolution(example).length);
}

/** "$γ = 3$", or "$50 ≤ γ ≤ 53$". */
export const describeSize = <Instance>({ quantity }: SetProblem<Instance>, example: Example<Instance>) =>
  `$${describeBounds(quantity.name, sizeOf(example))}$`;

/** For an encoding on which the proof fails, says what the game's solver has found instead. */
export function withoutProof<Instance>(problem: SetProblem<Instance>, example: Example<Instance>): Sentence {
  const [{ value }, size] = [example, sizeOf(example)];
  if (value?.exact && value.lower < size.lower)
    return say`This no longer follows, though a search of the game finds that $W = ${value.lower}$ all the same.`;
  if (value?.exact && value.lower >= size.upper)
    return say`This no longer follows, and it is false: a search of the game finds $W = ${value.lower}$, while ${describeSize(problem, example)}.`;
  return say`This no longer follows.`;
}

type Picture = Pick<Illustration, 'dictionary' | 'scene' | 'legend' | 'marks'>;

/** Some elements, and the sets that they touch. */
export function choicePicture<Instance>(
  problem: SetProblem<Instance>,
  example: Example<Instance>,
  chosen: readonly number[],
): Picture {
  const legend = solutionLegend(problem.wording);
  return { ...missesPicture(problem, example, chosen), legend, marks: { guessed: chosen } };
}

/** Guesses that all miss. `more` marks something else, such as the set whose word the setter claims. */
export function missesPicture<Instance>(
  problem: SetProblem<Instance>,
  example: Example<Instance>,
  missed: readonly number[],
  more: Partial<SetMarks> = {},
): Picture {
  const { instance, dictionary } = example;
  const marks = { ...marksOf(problem.setFamilyOf(instance), dictionary, missed), ...more };
  return { dictionary, scene: problem.scene(example, marks), legend: gameLegend(problem.wording, marks) };
}

/** The guesser plays a solution, and the setter puts off the hit for as long as it can. */
export function playedOut<Instance>(
  problem: SetProblem<Instance>,
  example: Example<Instance>,
  solution: readonly number[],
) {
  const { instance, dictionary } = example;
  const game = playUntilHit(dictionary, solution);
  const seen = mirrorOf(problem.setFamilyOf(instance), game);
  const picture: Picture = {
    dictionary,
    marks: { left: game.words, found: game.mask },
    scene: problem.scene(example, seen),
    legend: gameLegend(problem.wording, seen),
  };
  return { game, missed: solution.slice(0, game.misses), hit: game.turns[game.turns.length - 1], picture };
}
