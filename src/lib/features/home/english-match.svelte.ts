import { familiesOf } from '$lib/core/hangman/families';
import { hasGuessed, winner } from '$lib/core/hangman/game';
import { greedyOrder, greedyTrace } from '$lib/core/hangman/greedy';
import { englishDictionary } from '$lib/core/words/english';
import { OPENING } from '$lib/features/greedy';

/** Hangman on everyday words against the greedy setter, with settings under which no guesser can win. */
export class EnglishMatch {
  readonly dictionary = englishDictionary(OPENING.list, OPENING.length);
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
