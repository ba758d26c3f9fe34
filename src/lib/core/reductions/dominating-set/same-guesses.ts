/**
 * Plays the same guesses against the optimal setter on several dictionaries made from one graph, and finds where a
 * game stops matching the graph.
 */
import { dominate } from '../../graph/domination.ts';
import type { Graph } from '../../graph/graph.ts';
import { bestGuess, rateReplies } from '../../hangman/advice.ts';
import { isMiss } from '../../hangman/families.ts';
import { newGame, play, type Game, type Turn } from '../../hangman/game.ts';
import { HangmanSolver } from '../../hangman/solver.ts';
import type { Dictionary } from '../../words/dictionary.ts';

export interface SameGuesses {
  readonly gamma: number;
  readonly guesses: readonly number[];
  /** For each dictionary, its W and its game. A game stops once a hit has identified the word. */
  readonly sides: readonly { readonly value: number; readonly turns: readonly Turn[] }[];
}

const isNamed = (game: Game) => game.words.length === 1 && !game.turns.every(isMiss);

/** The guesses are `opening`, or else a smallest dominating set. Then a perfect guesser finishes each game in turn. */
export function playSameGuesses(
  graph: Graph,
  wordings: readonly Dictionary[],
  opening?: readonly number[],
): SameGuesses {
  const { set } = dominate(graph);
  const solvers = wordings.map((words) => new HangmanSolver(words));
  let games = solvers.map(({ dictionary }) => newGame(dictionary));
  const guesses: number[] = [];
  while (!games.every(isNamed)) {
    const open = games.findIndex((game) => !isNamed(game));
    const guess = (opening ?? set)[guesses.length] ?? bestGuess(solvers[open], games[open]).guess;
    guesses.push(guess);
    games = games.map((game, i) =>
      isNamed(game)
        ? game
        : play(game, { guess, positions: rateReplies(solvers[i], game, guess)[0].positions }),
    );
  }
  const sides = games.map(({ turns }, i) => ({ value: solvers[i].value().lower, turns }));
  return { gamma: set.length, guesses, sides };
}

/** The turn, counted from 1, at which the game stops matching the graph, because its first hit leaves several words. */
export function crackIn(trace: readonly Game[]): number | undefined {
  const turn = trace.findIndex((game) => !game.turns.every(isMiss) && game.words.length > 1);
  return turn < 0 ? undefined : turn;
}
