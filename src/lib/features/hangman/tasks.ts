import type { Bounds } from '$lib/core/bounds';
import {
  bestGuess,
  isShareRated,
  mergeRatings,
  rateReplies,
  type RatedFamily,
} from '$lib/core/hangman/advice';
import { valuesByLength, type LengthValues } from '$lib/core/hangman/by-length';
import type { Dictionary } from '$lib/core/words/dictionary';
import { familiesOf, type Family } from '$lib/core/hangman/families';
import type { Game } from '$lib/core/hangman/game';
import { rateTree, type TreePath } from '$lib/core/hangman/game-tree';
import type { TieRule } from '$lib/core/hangman/greedy';
import {
  isRule,
  solverAgainst,
  type Heuristic,
  type Opponent,
  type RuleSource,
} from '$lib/core/hangman/opponent';
import { withOpponent } from '$lib/core/rules/setters/with-opponent';
import { playDuel, playOut } from '$lib/core/hangman/playout';
import { reviewGame, type ReviewedTurn } from '$lib/core/hangman/review';
import { HangmanSolver, type Share } from '$lib/core/hangman/solver';
import { refine } from '$lib/kit/query/refine';
import { defineTasks, type Report } from '$lib/kit/query/task';
import { keepLast } from '$lib/kit/query/keep-last';
import { unpack, type PackedDictionary } from '$lib/core/words/formats/packed';

interface Script {
  dictionary: Dictionary;
  guesses: readonly number[];
}

interface Position {
  game: Game;
  /** The default is the optimal setter. */
  opponent?: Opponent<RuleSource>;
}

export interface RepliesQuestion extends Position {
  guess: number;
  share?: Share;
}

export interface LengthsQuestion {
  dictionaries: readonly PackedDictionary[];
  ties: TieRule;
  chosen: number;
  known?: readonly LengthValues[];
}

const lastSolver = keepLast(solverAgainst);

/**
 * Use this cached solver only for values. Which of two equally good guesses it finds depends on its earlier
 * searches. A rule's solver is not kept, since its sandbox closes with the task.
 */
const solverFor = (dictionary: Dictionary, opponent: Opponent) =>
  (isRule(opponent) ? solverAgainst : lastSolver)(dictionary, opponent);

/** This limit admits Theorem 1's dictionary at the largest m. */
const isSmall = ({ words, symbols }: Dictionary) =>
  words.length <= 250 && words.length * words[0].length <= 2000 && symbols.length <= 128;

/** A rule never runs on the page. */
const isEasy = ({ game, opponent }: Position) => !isRule(opponent) && isSmall(game.dictionary);

export const hangmanTasks = defineTasks(
  'hangman',
  {
    solve: (dictionary: Dictionary, onProgress: Report<Bounds>) =>
      solverFor(dictionary, 'optimal').value(undefined, { onProgress }),

    bestGuess: ({ game, opponent }: Position, report: Report<ReturnType<typeof bestGuess>>) =>
      withOpponent(opponent, (setter) => {
        const solver = solverAgainst(game.dictionary, setter);
        return refine(
          (timeLimit) => bestGuess(solver, game, { timeLimit }),
          (advice) => advice.exact,
          report,
        );
      }),

    rateReplies: (
      { game, opponent = 'optimal', guess, share }: RepliesQuestion,
      report: Report<ReturnType<typeof rateReplies>>,
    ) =>
      withOpponent(opponent, (setter) => {
        const solver = solverFor(game.dictionary, setter);
        // Each round of the search starts from loose bounds. Merging keeps the bounds on screen from widening again.
        let known: RatedFamily[] | undefined;
        const add = (replies: RatedFamily[]) => (known = known ? mergeRatings([known, replies]) : replies);
        const onRated = (replies: RatedFamily[]) => report(add(replies));
        return refine(
          (timeLimit) => add(rateReplies(solver, game, guess, { timeLimit, share, onRated })),
          (replies) => isShareRated(replies, share),
          report,
        );
      }),

    /** The family that a user's setter keeps for each of some guesses. */
    ruleAnswers: ({ rule, asked }: { rule: RuleSource; asked: readonly { game: Game; guess: number }[] }) =>
      withOpponent<never, Family[]>(rule, (setter) =>
        asked.map(({ game: { dictionary, words }, guess }) =>
          setter.answer(dictionary, guess, familiesOf(dictionary, words, guess)),
        ),
      ),

    playToTheEnd: ({ dictionary, guesses }: Script) =>
      playOut(new HangmanSolver(dictionary), dictionary, guesses, { finish: true }),

    duel: ({ dictionary, guesses, opponent }: Script & { opponent: Heuristic<RuleSource> }) =>
      withOpponent(opponent, (setter) =>
        playDuel(new HangmanSolver(dictionary), dictionary, guesses, setter),
      ),

    review: ({ game, opponent }: Position, report: Report<ReviewedTurn[]>) =>
      withOpponent(opponent, (setter) => {
        const solver = solverAgainst(game.dictionary, setter);
        return refine(
          (timeLimit) => reviewGame(solver, game.turns, timeLimit),
          (review) =>
            review.every(
              ({ value, guessLost, answerLost }) => value.exact && guessLost.exact && answerLost.exact,
            ),
          report,
        );
      }),

    rateTree: (
      { game, opponent = 'optimal', path }: Position & { path: TreePath },
      report: Report<Record<string, Bounds>>,
    ) =>
      withOpponent(opponent, (setter) => {
        const [solver, planner] = [
          solverFor(game.dictionary, setter),
          solverAgainst(game.dictionary, setter),
        ];
        return refine(
          (timeLimit) => rateTree(solver, game, path, timeLimit, planner),
          (values) => Object.values(values).every(({ exact }) => exact),
          report,
        );
      }),

    valuesByLength: (
      { dictionaries, ties, chosen, known }: LengthsQuestion,
      onProgress: Report<LengthValues[]>,
    ) => valuesByLength(dictionaries.map(unpack), ties, { chosen, known, onProgress }),
  },
  {
    solve: isSmall,
    bestGuess: isEasy,
    rateReplies: isEasy,
    playToTheEnd: ({ dictionary }) => isSmall(dictionary),
    duel: ({ dictionary, opponent }) => !isRule(opponent) && isSmall(dictionary),
    review: isEasy,
    rateTree: isEasy,
  },
);
