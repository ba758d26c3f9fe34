/** Whole games played by the solver, as traces for pages to step through. */
import { bestGuess, rateReplies, type RatedFamily } from './advice.ts';
import type { Dictionary } from '../words/dictionary.ts';
import { newGame, play, winner, type Game, type Turn } from './game.ts';
import { answerOf, solverAgainst, type Heuristic } from './opponent.ts';
import type { HangmanSolver } from './solver.ts';

/** A turn with every answer that the setter had, each valued under optimal play. */
export interface RatedTurn extends Turn {
  readonly families: readonly RatedFamily[];
}

const isSpelled = (game: Game) => winner(game, Infinity) === 'guesser';

/**
 * Answers `guesses` in order, stopping once the word is spelled. The setter is optimal unless another is
 * given. With `finish`, a perfect guesser carries on after the last guess.
 */
export function playOut(
  optimal: HangmanSolver,
  dictionary: Dictionary,
  guesses: readonly number[],
  { setter, finish = false }: { setter?: Heuristic; finish?: boolean } = {},
): RatedTurn[] {
  const heuristic = setter && solverAgainst(dictionary, setter);
  const turns: RatedTurn[] = [];
  let game = newGame(dictionary);
  while (!isSpelled(game) && (finish || turns.length < guesses.length)) {
    const guess = guesses[turns.length] ?? bestGuess(optimal, game).guess;
    const families = rateReplies(optimal, game, guess);
    const { positions } = heuristic ? answerOf(heuristic, guess, families) : families[0];
    turns.push({ guess, positions, families });
    game = play(game, { guess, positions });
  }
  return turns;
}

/** `setter` and the optimal one answer the same guesses. A perfect guesser carries on until both words are spelled. */
export function playDuel(
  solver: HangmanSolver,
  dictionary: Dictionary,
  opening: readonly number[],
  setter: Heuristic,
) {
  const extended = (guesses: readonly number[], turns: readonly Turn[]) => [
    ...guesses,
    ...turns.slice(guesses.length).map(({ guess }) => guess),
  ];
  const optimal = playOut(solver, dictionary, opening, { finish: true });
  const heuristic = playOut(solver, dictionary, extended(opening, optimal), { setter, finish: true });
  return { heuristic, optimal, guesses: extended(extended(opening, optimal), heuristic) };
}
