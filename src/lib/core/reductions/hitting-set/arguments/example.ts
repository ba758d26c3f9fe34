/** What the arguments about one family of sets share. */
import type { Illustration, Solved } from '../../argument.ts';
import { playUntilHit } from '../../guesses.ts';
import { gameLegend, solutionLegend } from '../looks.ts';
import { marksOf, mirrorOf } from '../mirror.ts';
import type { SetProblem } from '../problem.ts';

type Picture = Pick<Illustration, 'dictionary' | 'scene' | 'legend' | 'marks'>;

/** Some elements, and the sets that they touch. */
export function choicePicture<Instance>(
  problem: SetProblem<Instance>,
  example: Solved<Instance>,
  chosen: readonly number[],
): Picture {
  const { instance, dictionary } = example;
  const scene = problem.scene(example, marksOf(problem.setFamilyOf(instance), dictionary, chosen));
  return { dictionary, scene, legend: solutionLegend(problem.wording), marks: { guessed: chosen } };
}

/** Guesses that all miss, and the set whose word the setter claims. */
export function missesPicture<Instance>(
  problem: SetProblem<Instance>,
  example: Solved<Instance>,
  missed: readonly number[],
  survivor?: number,
): Picture {
  const { instance, dictionary } = example;
  const marks = { ...marksOf(problem.setFamilyOf(instance), dictionary, missed), survivor };
  return { dictionary, scene: problem.scene(example, marks), legend: gameLegend(problem.wording) };
}

/** The guesser plays a smallest solution, and the setter puts off the hit for as long as it can. */
export function playedOut<Instance>(problem: SetProblem<Instance>, example: Solved<Instance>) {
  const { instance, dictionary, smallest } = example;
  const game = playUntilHit(dictionary, smallest);
  const picture: Picture = {
    dictionary,
    marks: { left: game.words, found: game.mask },
    scene: problem.scene(example, mirrorOf(problem.setFamilyOf(instance), game)),
    legend: gameLegend(problem.wording),
  };
  return { game, missed: smallest.slice(0, game.misses), hit: game.turns[game.turns.length - 1], picture };
}
