/** Whole games played by the solver, as traces for pages to step through. */
import { bestGuess, rateReplies, type RatedFamily } from './advice.ts';
import type { Dictionary } from '../words/dictionary.ts';
import { newGame, play, winner, type Game, type Turn } from './game.ts';
import type { Ties } from './greedy.ts';
import { answerOf, solverAgainst } from './opponent.ts';
import type { HangmanSolver } from './solver.ts';

/** A turn with every answer that the setter had, each valued under optimal play. */
export interface RatedTurn extends Turn {
  readonly families: readonly RatedFamily[];
}

const isSpelled = (game: Game) => winner(game, Infinity) === 'guesser';

/**
 * Answers `guesses` in order, stopping once the word is spelled. The setter is greedy if given a tie rule, and
 * otherwise optimal. With `finish`, a perfect guesser carries on after the last guess.
 */
export function playOut(
  optimal: HangmanSolver,
  dictionary: Dictionary,
  guesses: readonly number[],
  { ties, finish = false }: { ties?: Ties; finish?: boolean } = {},
): RatedTurn[] {
  const greedy = ties && solverAgainst(dictionary, ties);
  const turns: RatedTurn[] = [];
  let game = newGame(dictionary);
  while (!isSpelled(game) && (finish || turns.length < guesses.length)) {
    const guess = guesses[turns.length] ?? bestGuess(optimal, game).guess;
    const families = rateReplies(optimal, game, guess);
    const { positions } = greedy ? answerOf(greedy, families) : families[0];
    turns.push({ guess, positions, families });
    game = play(game, { guess, positions });
  }
  return turns;
}

/** Greedy and the optimal setter answer the same guesses. A perfect guesser carries on until both words are spelled. */
export function playDuel(
  solver: HangmanSolver,
  dictionary: Dictionary,
  opening: readonly number[],
  ties: Ties,
) {
  const extended = (guesses: readonly number[], turns: readonly Turn[]) => [
    ...guesses,
    ...turns.slice(guesses.length).map(({ guess }) => guess),
  ];
  const optimal = playOut(solver, dictionary, opening, { finish: true });
  const greedy = playOut(solver, dictionary, extended(opening, optimal), { ties, finish: true });
  return { greedy, optimal, guesses: extended(extended(opening, optimal), greedy) };
}
