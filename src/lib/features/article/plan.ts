/** A perfect guesser's whole plan. It tries every guess at every turn, so it suits only a short list. */
import { least, max } from 'd3';
import { familiesOf, isMiss } from '$lib/core/hangman/families';
import { newGame, play, type Game } from '$lib/core/hangman/game';
import { HangmanSolver } from '$lib/core/hangman/solver';
import { optimalValue } from '$lib/core/hangman/value';
import { dictionaryOf } from '$lib/core/words/dictionary';

export interface Plan {
  readonly game: Game;
  /** Absent once one word is left. */
  readonly guess?: number;
  /** A plan for each answer to the guess, the miss last. */
  readonly branches: readonly Plan[];
}

export function bestPlan(game: Game, solver = new HangmanSolver(game.dictionary)): Plan {
  const { dictionary, words } = game;
  const options = [...dictionary.symbols.keys()]
    .map((guess) => ({ guess, families: familiesOf(dictionary, words, guess) }))
    .filter(({ families }) => families.length > 1);
  const best = least(options, ({ families }) =>
    max(families, (family) => Number(isMiss(family)) + solver.value(family.words).upper),
  );
  if (!best) return { game, branches: [] };
  const { guess, families } = best;
  const branches = families
    .toSorted((a, b) => Number(isMiss(a)) - Number(isMiss(b)))
    .map(({ positions }) => bestPlan(play(game, { guess, positions }), solver));
  return { game, guess, branches };
}

/** The games at the ends of its branches, one for each word. */
export const finalGames = ({ game, branches }: Plan): Game[] =>
  branches.length === 0 ? [game] : branches.flatMap(finalGames);

/** The article's example of a plan, with its dictionary and that dictionary's value. */
export function fiveWords() {
  const dictionary = dictionaryOf(['fun', 'run', 'sun', 'rat', 'sat']);
  return { dictionary, plan: bestPlan(newGame(dictionary)), W: optimalValue(dictionary) };
}
