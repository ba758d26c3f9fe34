/** The long calls into the core. Each takes one plain input and may report progress. */
import type { Bounds } from '../core/bounds';
import { adversarialFamily } from '../core/counterexamples/adversarial-family';
import { dominate } from '../core/graph/domination';
import type { Graph } from '../core/graph/graph';
import { bestGuess, rateReplies } from '../core/hangman/advice';
import type { Dictionary } from '../core/hangman/dictionary';
import type { Game } from '../core/hangman/game';
import type { TieRule } from '../core/hangman/greedy';
import { playOut } from '../core/hangman/playout';
import { solve } from '../core/hangman/solver';
import { countProperEncodings, encodingCensus, type Census } from '../core/reductions/census';
import { solverFor } from './solvers';
import { readGraph } from './reading';
import { readWordList } from '../core/formats/read-words';

type Report<Progress> = (progress: Progress) => void;

export interface FamilyValues {
  readonly at: number;
  readonly greedy: Bounds;
  readonly optimal: Bounds;
}

/** Repeats a search with ever more time, reporting each unfinished answer. The solver keeps what it proved. */
function refine<T>(search: (timeLimit: number) => T, isFinal: (answer: T) => boolean, report: Report<T>): T {
  for (let seconds = 0.6; ; seconds *= 1.5) {
    const answer = search(seconds);
    if (isFinal(answer)) return answer;
    report(answer);
  }
}

export const tasks = {
  readGraph,
  readWordList,

  dominate: (graph: Graph, onProgress: Report<Bounds>) => dominate(graph, { onProgress }),

  solve: (dictionary: Dictionary, onProgress: Report<Bounds>) =>
    solverFor(dictionary).value(undefined, { onProgress }),

  bestGuess: (game: Game, report: Report<ReturnType<typeof bestGuess>>) =>
    refine(
      (timeLimit) => bestGuess(solverFor(game.dictionary), game, { timeLimit }),
      (advice) => advice.exact,
      report,
    ),

  rateReplies: (
    { game, guess }: { game: Game; guess: number },
    report: Report<ReturnType<typeof rateReplies>>,
  ) =>
    refine(
      (timeLimit) => rateReplies(solverFor(game.dictionary), game, guess, { timeLimit }),
      (families) => families.every((family) => family.value.exact),
      report,
    ),

  playToTheEnd: ({ dictionary, guesses }: { dictionary: Dictionary; guesses: readonly number[] }) =>
    playOut(solverFor(dictionary), dictionary, guesses, { finish: true }),

  duel: ({
    dictionary,
    guesses,
    ties,
  }: {
    dictionary: Dictionary;
    guesses: readonly number[];
    ties: TieRule;
  }) => ({
    greedy: playOut(solverFor(dictionary), dictionary, guesses, { ties }),
    optimal: playOut(solverFor(dictionary), dictionary, guesses),
  }),

  countProperEncodings: (graph: Graph) => countProperEncodings(graph, 3),

  encodingCensus: (graph: Graph, onProgress: Report<Census>) =>
    encodingCensus(graph, { timeLimit: 10, onProgress }),

  familyValues: (ms: readonly number[], report: Report<FamilyValues[]>) => {
    const values: FamilyValues[] = [];
    for (const m of ms) {
      const dictionary = adversarialFamily(m);
      const greedy = solve(dictionary, { setter: 'greedy', ties: 'any' });
      values.push({ at: m, greedy, optimal: solve(dictionary) });
      report([...values]);
    }
    return values;
  },
};

export type TaskName = keyof typeof tasks;
export type Input<Name extends TaskName> = Parameters<(typeof tasks)[Name]>[0];
export type Output<Name extends TaskName> = ReturnType<(typeof tasks)[Name]>;
export type Progress<Name extends TaskName> =
  Parameters<(typeof tasks)[Name]>[1] extends Report<infer P> ? P : never;
