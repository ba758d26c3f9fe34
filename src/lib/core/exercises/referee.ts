/**
 * Perfect play on a small dictionary. Only values are taken from the solver, and ties are settled here, so that
 * instances and saved games stay the same however the solver searches.
 */
import { greatest, sort } from 'd3-array';
import { rateReplies, type RatedFamily } from '../hangman/advice.ts';
import type { Dictionary } from '../words/dictionary.ts';
import { familiesOf, isMiss } from '../hangman/families.ts';
import { newGame, play, type Game } from '../hangman/game.ts';
import { greedyOrder } from '../hangman/greedy.ts';
import { HangmanSolver } from '../hangman/solver.ts';

export class Referee {
  readonly start: Game;
  readonly #solver: HangmanSolver;
  #greedy?: Referee;

  constructor(
    readonly dictionary: Dictionary,
    readonly setter: 'optimal' | 'greedy' = 'optimal',
  ) {
    this.start = newGame(dictionary);
    this.#solver = new HangmanSolver(dictionary, { setter, ties: 'alphabetical' });
  }

  /** The misses that the game ends with, if it is played perfectly from here. */
  outcome(game = this.start): number {
    return game.misses + this.#solver.value(game.words).lower;
  }

  /** The setter's possible answers to a guess, with their values, largest family first. */
  replies(game: Game, guess: number): RatedFamily[] {
    return greedyOrder(rateReplies(this.#solver, game, guess));
  }

  /** The game after the setter has answered. Of equally good answers, the optimal setter takes the largest. */
  answered(game: Game, guess: number): Game {
    const replies = this.replies(game, guess);
    const best = this.setter === 'optimal' ? greatest(replies, ({ value }) => value.lower) : undefined;
    return play(game, { guess, positions: (best ?? replies[0]).positions });
  }

  /** The guesses that tell some words apart. */
  guesses({ words }: Game): number[] {
    return [...this.dictionary.symbols.keys()].filter(
      (guess) => familiesOf(this.dictionary, words, guess).length > 1,
    );
  }

  /** The guesses that keep the game to `most` misses. */
  guessesWithin(game: Game, most: number): number[] {
    return this.guesses(game).filter((guess) => this.outcome(this.answered(game, guess)) <= most);
  }

  /**
   * Picks a best guess. Among equals, it prefers the one that does best against greedy, and then against a setter who
   * answers with a miss.
   */
  bestGuess(game: Game): number {
    const greedy = (this.#greedy ??=
      this.setter === 'greedy' ? this : new Referee(this.dictionary, 'greedy'));
    const againstGreedy = (guess: number) => greedy.outcome(greedy.answered(game, guess));
    const worthOfMiss = (guess: number) => this.replies(game, guess).find(isMiss)?.value.lower ?? 0;
    return sort(this.guessesWithin(game, this.outcome(game)), againstGreedy, worthOfMiss)[0];
  }

  /** Plays until one word is left, which costs no more misses. */
  playOut(game = this.start): Game {
    return game.words.length === 1 ? game : this.playOut(this.answered(game, this.bestGuess(game)));
  }
}
