import * as v from 'valibot';
import { gameTrace, hasGuessed } from '$lib/core/hangman/game';
import { Index } from '$lib/core/saved/parts';
import type { Dictionary } from '$lib/core/words/dictionary';
import { hangmanTasks } from '$lib/features/hangman';
import { Query } from '$lib/kit/query/query.svelte';
import { field, saved } from '$lib/kit/saving/saved';
import type { Timeline } from '$lib/kit/timeline/timeline';

/** A game against the optimal setter. A perfect guesser makes every guess after the user's own. */
export class LineOfPlay implements Timeline {
  /** The user's guesses are kept by label, since a rule's symbols are not known until it has run. */
  ownGuesses = $state.raw<readonly string[]>([]);
  #step = $state(0);

  readonly played = new Query(hangmanTasks.playToTheEnd, () => {
    const dictionary = this.words();
    if (!dictionary) return undefined;
    const guesses = this.ownGuesses.map((label) => dictionary.symbols.indexOf(label));
    return { dictionary, guesses: guesses.filter((guess, i) => guess >= 0 && guesses.indexOf(guess) === i) };
  });

  /** It stops when one word is left, since the guesser need not miss again. */
  readonly trace = $derived.by(() => {
    const dictionary = this.words();
    const trace = dictionary ? gameTrace(dictionary, this.played.result ?? []) : [];
    const end = trace.findIndex(({ words }) => words.length === 1);
    return end < 0 ? trace : trace.slice(0, end + 1);
  });
  readonly game = $derived(this.trace.at(this.step));

  readonly saved = saved(this, {
    ownGuesses: v.array(v.string()),
    step: field(
      Index,
      () => this.#step,
      (step) => (this.#step = step),
    ),
  });

  constructor(private readonly words: () => Dictionary | undefined) {}

  get last(): number {
    return Math.max(0, this.trace.length - 1);
  }
  get step(): number {
    return Math.min(this.#step, this.last);
  }
  set step(step: number) {
    this.#step = step;
  }

  /** Makes a guess at the current step, and drops the guesses that came after it. */
  guess(symbol: number): void {
    const { game } = this;
    if (!game || this.step === this.last || hasGuessed(game, symbol)) return;
    const guesses = [...game.turns.map(({ guess }) => guess), symbol];
    this.ownGuesses = guesses.map((guess) => game.dictionary.symbols[guess]);
    this.#step = guesses.length;
  }

  restart(): void {
    [this.ownGuesses, this.#step] = [[], 0];
  }
}
