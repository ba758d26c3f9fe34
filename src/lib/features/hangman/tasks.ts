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
import type { Game } from '$lib/core/hangman/game';
import { rateTree, type TreePath } from '$lib/core/hangman/game-tree';
import type { TieRule, Ties } from '$lib/core/hangman/greedy';
import { solverAgainst, type Opponent } from '$lib/core/hangman/opponent';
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
  opponent?: Opponent;
}

export interface RepliesQuestion extends Position {
  guess: number;
  share?: Share;
}

export interface LengthsQuestion {
  dictionaries: readonly PackedDictionary[];
  ties: TieRule;
  first: number;
}

/**
 * Use this cached solver only for values. Which of two equally good guesses it finds depends on its earlier
 * searches.
 */
const solverFor = keepLast(solverAgainst);

/** This limit admits Theorem 1's dictionary at the largest m. */
const isSmall = ({ words, symbols }: Dictionary) =>
  words.length <= 250 && words.length * words[0].length <= 2000 && symbols.length <= 128;

export const hangmanTasks = defineTasks(
  'hangman',
  {
    solve: (dictionary: Dictionary, onProgress: Report<Bounds>) =>
      solverFor(dictionary, 'optimal').value(undefined, { onProgress }),

    bestGuess: ({ game, opponent }: Position, report: Report<ReturnType<typeof bestGuess>>) => {
      const solver = solverAgainst(game.dictionary, opponent);
      return refine(
        (timeLimit) => bestGuess(solver, game, { timeLimit }),
        (advice) => advice.exact,
        report,
      );
    },

    rateReplies: (
      { game, opponent = 'optimal', guess, share }: RepliesQuestion,
      report: Report<ReturnType<typeof rateReplies>>,
    ) => {
      const solver = solverFor(game.dictionary, opponent);
      // Each round of the search starts from loose bounds. Merging keeps the bounds on screen from widening again.
      let known: RatedFamily[] | undefined;
      const add = (replies: RatedFamily[]) => (known = known ? mergeRatings([known, replies]) : replies);
      const onRated = (replies: RatedFamily[]) => report(add(replies));
      return refine(
        (timeLimit) => add(rateReplies(solver, game, guess, { timeLimit, share, onRated })),
        (replies) => isShareRated(replies, share),
        report,
      );
    },

    playToTheEnd: ({ dictionary, guesses }: Script) =>
      playOut(new HangmanSolver(dictionary), dictionary, guesses, { finish: true }),

    duel: ({ dictionary, guesses, ties }: Script & { ties: Ties }) =>
      playDuel(new HangmanSolver(dictionary), dictionary, guesses, ties),

    review: ({ game, opponent }: Position, report: Report<ReviewedTurn[]>) => {
      const solver = solverAgainst(game.dictionary, opponent);
      return refine(
        (timeLimit) => reviewGame(solver, game.turns, timeLimit),
        (review) =>
          review.every(
            ({ value, guessLost, answerLost }) => value.exact && guessLost.exact && answerLost.exact,
          ),
        report,
      );
    },

    rateTree: (
      { game, opponent = 'optimal', path }: Position & { path: TreePath },
      report: Report<Record<string, Bounds>>,
    ) => {
      const planner = solverAgainst(game.dictionary, opponent);
      return refine(
        (timeLimit) => rateTree(solverFor(game.dictionary, opponent), game, path, timeLimit, planner),
        (values) => Object.values(values).every(({ exact }) => exact),
        report,
      );
    },

    valuesByLength: ({ dictionaries, ties, first }: LengthsQuestion, report: Report<LengthValues[]>) => {
      let values: LengthValues[] = [];
      for (values of valuesByLength(dictionaries.map(unpack), ties, first)) report(values);
      return values;
    },
  },
  {
    solve: isSmall,
    bestGuess: ({ game }) => isSmall(game.dictionary),
    rateReplies: ({ game }) => isSmall(game.dictionary),
    playToTheEnd: ({ dictionary }) => isSmall(dictionary),
    duel: ({ dictionary }) => isSmall(dictionary),
    review: ({ game }) => isSmall(game.dictionary),
    rateTree: ({ game }) => isSmall(game.dictionary),
  },
);
