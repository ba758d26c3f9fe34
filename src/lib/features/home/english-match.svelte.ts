import { familiesOf } from '$lib/core/hangman/families';
import { hasGuessed, winner } from '$lib/core/hangman/game';
import { greedyOrder, greedyTrace } from '$lib/core/hangman/greedy';
import { OPENING } from '$lib/core/hangman/opening-terms';
import { latinDictionary } from '$lib/core/words/dictionary';
import { EVERYDAY_WORDS_OF_FOUR_LETTERS } from '$lib/core/words/four-letter-list';

/** Hangman on everyday words against the greedy setter, with settings under which no guesser can win. */
export class EnglishMatch {
  readonly dictionary = latinDictionary(EVERYDAY_WORDS_OF_FOUR_LETTERS.split(' '));
  readonly d = OPENING.d;
  #guesses = $state.raw<readonly number[]>([]);

  readonly #trace = $derived(greedyTrace(this.dictionary, this.#guesses));
  readonly game = $derived(this.#trace[this.#guesses.length]);
  readonly isOver = $derived(winner(this.game, this.d) !== undefined);

  /** For each guess, the groups of words that the setter chose between. The one that it kept comes first. */
  readonly choices = $derived(
    this.#guesses.map((guess, turn) => ({
      guess,
      families: greedyOrder(familiesOf(this.dictionary, this.#trace[turn].words, guess)),
      before: this.#trace[turn],
      after: this.#trace[turn + 1],
    })),
  );

  guess(symbol: number): void {
    if (!this.isOver && !hasGuessed(this.game, symbol)) this.#guesses = [...this.#guesses, symbol];
  }

  restart(): void {
    this.#guesses = [];
  }
}
